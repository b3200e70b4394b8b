"""Environments in which an outside policy drives chosen creatures. See docs/guide/rl.md."""

try:
    from alife.rl.batched import BatchedEnvironment as batched_env
    from alife.rl.environment import Environment as parallel_env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'alife.rl needs {error.name}: in a clone of alife, run pip install ".[rl]"') from error

__all__ = ["batched_env", "parallel_env"]
