"""Other processes to do the work: on this machine, or on a Dask cluster. Both are an `Executor`."""

import logging
import math
import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from alife.core.errors import AlifeError

CONNECTING = 8  # seconds that a scheduler has to answer
MOMENT = 0.1  # seconds
MOST_LOCAL = 61 if os.name == "nt" else 1024  # Python's limit on Windows

Result = TypeVar("Result")


class Lost(AlifeError):
    """The workers have gone."""


def cores() -> int:
    import psutil

    process = psutil.Process()
    return len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1


@contextmanager
def hire(workers: int, scheduler: str | None = None) -> Iterator[Executor | None]:
    """None if this process is to do the work itself. Whatever is unfinished at the end is abandoned."""
    if scheduler is None and workers <= 1:
        yield None
    else:
        with _pool(workers) if scheduler is None else _cluster(scheduler) as executor:
            yield executor


def share_out(executor: Executor | None, job: Callable[..., Result], *arguments: Iterable[Any]) -> Iterator[Result]:
    """As `map`."""
    with minding_workers():
        if executor is None:
            yield from map(job, *arguments)
            return
        tasks = deque(executor.submit(job, *each) for each in zip(*arguments, strict=False))
        try:
            while tasks:
                yield _result_of(tasks.popleft())
        finally:
            for task in tasks:
                task.cancel()


def _result_of(task: Future[Result], seconds: float = math.inf) -> Result:
    """It waits a moment at a time, since on Windows Ctrl-C does not end a wait for a lock."""
    deadline = time.monotonic() + seconds
    while not task.done() and time.monotonic() < deadline:
        wait([task], timeout=MOMENT)
    return task.result(0)


@contextmanager
def minding_workers() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise Lost("a worker process was killed, perhaps for want of memory") from error
    except CancelledError as error:
        raise Lost("lost touch with the scheduler") from error


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    context = multiprocessing.get_context("spawn")
    leash, held = context.Pipe(duplex=False)
    with ProcessPoolExecutor(min(workers, MOST_LOCAL), context, _stay_on, (leash,)) as pool, leash:
        try:
            for _ in range(workers):  # they load the simulation while this process does
                pool.submit(_load)
            if os.name == "nt":
                threading.Thread(target=_keep_awake, args=(pool,), daemon=True).start()
            yield pool
        except BaseException:
            held.close()
            raise
        pool.shutdown(wait=False, cancel_futures=True)
        held.close()


def _keep_awake(pool: Executor) -> None:
    """Wine 8 can lose the empty message that wakes a pool, which then sleeps until its next task. So give it some."""
    with suppress(RuntimeError):  # it has shut down, or broken
        while True:
            time.sleep(5 * MOMENT)
            pool.submit(int)


def _load() -> None:
    import alife.world.simulation  # noqa: F401


def _stay_on(leash: Any) -> None:
    """A worker leaves Ctrl-C to its parent, and ends as soon as the parent lets go or is killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            leash.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        import dask
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise AlifeError('--scheduler needs Dask: install alife again from its clone, as ".[cluster]"') from error
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    with dask.config.set({"distributed.admin.large-graph-warning-threshold": "8 GB"}):  # a task holds its island
        try:
            client = _within(CONNECTING + 2, lambda: Client(address, timeout=CONNECTING, set_as_default=False))
        except (OSError, ValueError, AssertionError) as error:
            raise AlifeError(f"cannot reach a Dask scheduler at {address}") from error
        try:
            yield client.get_executor(pure=False)
        except (KilledWorker, ImportError) as error:
            raise Lost(f"the workers of {address} could not do the work: {str(error).splitlines()[0]}") from error
        finally:
            client.close()


def _within(seconds: float, work: Callable[[], Result]) -> Result:
    """Dask's own timeout does not cover a port that takes the call and then says nothing."""
    outcome = Future[Result]()

    def attempt() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return _result_of(outcome, seconds)
