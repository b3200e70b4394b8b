"""Keeps compiled kernels on disk, each under a hash of all that it was built from.

numba's own cache misses a change in a callee that lives in another file, and is tied to the source's path.
"""

import hashlib
import os
import pickle
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np
import platformdirs
import zstandard
from numba.core import caching, compiler, registry, serialize, sigutils

KEPT_FILES = 600  # the most recently used; one version of alife needs about 35
_COMPILER = ("kernels.py", "compiler.py", "intrinsics.py", "bundles.py")


def cache_folder() -> Path:
    return Path(os.environ.get("ALIFE_CACHE") or platformdirs.user_cache_path("alife")) / "kernels"


class KernelCache(caching.NullCache):
    """One function's machine code. Files are written and read whole, so any number of processes can share them."""

    def __init__(self, function: FunctionType) -> None:
        self.function = function
        self._names: dict[Any, str] = {}

    def path(self, signature: Any) -> Path:
        arguments, _ = sigutils.normalize_signature(signature)
        if arguments not in self._names:
            self._names[arguments] = self._name(arguments)
        return cache_folder() / self._names[arguments]

    def _name(self, arguments: tuple[Any, ...]) -> str:
        parts = (
            (sys.version_info[:2], numba.__version__, np.__version__, numba.config.BOUNDSCHECK),
            registry.cpu_target.target_context.codegen().magic_tuple(),
            [Path(__file__).with_name(name).read_bytes() for name in _COMPILER],
            [str(argument) for argument in arguments],
            list(ingredients(self.function, set())),
        )
        return f"{self.function.__name__}-{hashlib.sha256(repr(parts).encode()).hexdigest()[:24]}.zst"

    def load_overload(self, signature: Any, context: Any) -> Any:
        path = self.path(signature)
        try:
            payload = pickle.loads(zstandard.decompress(path.read_bytes()))
        except (OSError, zstandard.ZstdError):
            return None
        with suppress(OSError):
            os.utime(path)
        return compiler.CompileResult._rebuild(context, *payload)

    def save_overload(self, signature: Any, result: Any) -> None:
        """Where the folder cannot be written, the next run compiles again."""
        if result.library.has_dynamic_globals:
            return  # it holds addresses that are good in this process alone
        path = self.path(signature)
        packed = zstandard.ZstdCompressor(write_checksum=True).compress(serialize.dumps(result._reduce()))
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f"{uuid.uuid4().hex}.zst")
            draft.write_bytes(packed)
            draft.replace(path)
            for stale in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-KEPT_FILES]:
                stale.unlink()


@contextmanager
def claim(path: Path, patience: float) -> Iterator[bool]:
    """Whether this process should compile a file's kernel: not if another is still at it after `patience` seconds."""
    import filelock  # slow to import, and needed only on a first run

    with ExitStack() as held:
        mine = True
        try:
            held.enter_context(filelock.FileLock(path.with_suffix(".lock"), patience))
        except filelock.Timeout:
            mine = False
        except OSError:
            pass  # the folder cannot be written, so nothing can be shared
        yield mine


def ingredients(value: Any, seen: set[FunctionType]) -> Iterator[Any]:
    """A function's code, with every function and constant that it refers to, but no path or line number."""
    value = getattr(value, "py_func", value)
    if isinstance(value, FunctionType):
        yield value.__module__, value.__qualname__
        if value not in seen:
            seen.add(value)
            yield from ingredients((value.__code__, value.__defaults__), seen)
            yield from ingredients(tuple(cell.cell_contents for cell in value.__closure__ or ()), seen)
            for name in (names := _names(value.__code__)):
                found = value.__globals__.get(name)
                if isinstance(found, ModuleType) and found.__name__.startswith("alife."):
                    found = tuple(vars(found).get(attribute) for attribute in names)
                yield from ingredients(found, seen)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names
        yield from ingredients(value.co_consts, seen)
    elif isinstance(value, tuple):
        yield len(value), getattr(value, "_fields", None)
        for item in value:
            yield from ingredients(item, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    else:
        yield type(value).__name__, getattr(value, "__name__", None) or repr(value)


def _names(code: CodeType) -> list[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return [*code.co_names, *(name for constant in inner for name in _names(constant))]
