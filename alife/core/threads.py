"""Threads that share out a job. They are quicker to set going than an executor's, which a tick does five times."""

from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from threading import Thread

Job = Callable[[int], int]  # given the number of its thread
Answers = SimpleQueue[int | BaseException]


def share_out(job: Job, threads: int) -> int:
    """Run a job on this thread and on the others at once, and total what it returns."""
    answers: Answers = SimpleQueue()
    for thread in range(1, threads):
        _inbox(thread).put((job, answers))
    try:
        total = job(0)
    finally:
        others = [answers.get() for _ in range(1, threads)]
    for answer in others:
        if isinstance(answer, BaseException):
            raise answer
        total += answer
    return total


@cache
def _inbox(thread: int) -> SimpleQueue[tuple[Job, Answers]]:
    """Starts a thread, which serves every world in the process."""
    inbox: SimpleQueue[tuple[Job, Answers]] = SimpleQueue()

    def do(job: Job, answers: Answers) -> None:
        """Apart from `serve`, so that an idle thread does not keep its last world in memory."""
        try:
            answers.put(job(thread))
        except BaseException as error:
            answers.put(error)

    def serve() -> None:
        while True:
            do(*inbox.get())

    Thread(target=serve, name=f"alife-{thread}", daemon=True).start()
    return inbox
