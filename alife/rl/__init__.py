"""A PettingZoo environment, in which an outside policy drives chosen creatures. See docs/rl.md."""

try:
    from alife.rl.environment import Environment as parallel_env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'alife.rl needs {error.name}: install the extra, as in pip install ".[rl]"') from error

__all__ = ["parallel_env"]
