"""How long work tells of its progress, and hears that it should stop."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[float, str], None]  # is told the share done, and a remark


def part_of(progress: Progress, start: float, size: float) -> Progress:
    """For one step of a longer job."""
    return lambda share, remark: progress(start + size * share, remark)


@contextmanager
def catching_interrupt() -> Iterator[threading.Event]:
    """An event that Ctrl-C sets, as does the signal with which a batch system ends a job."""
    stop = threading.Event()
    handlers = {number: signal.signal(number, lambda *_: stop.set()) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
