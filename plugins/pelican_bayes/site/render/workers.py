"""Sharing work among processes."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from threading import Thread
from types import ModuleType
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

# A process is worth starting for about so many articles.
BATCH = 12
# Each process holds its own matplotlib.
MOST_PROCESSES = 4
# Tasks for each worker, so that it has some left when this process is slow over one of its own.
_QUEUED = 4


def shared_map(work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """The results in order. This process works too, whenever the workers have enough to do."""
    workers, done = min(_cores(), MOST_PROCESSES, len(tasks) // BATCH) - 1, 0
    if workers > 0:
        # Not forked: Pelican's spinner and the preview's server are threads, whose locks a fork
        # would copy while they are held, and open files would be shared, position and all.
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(workers, context, initializer=_die_with_parent)
        try:
            # A worker can be killed, for want of memory say. Its work is then done here.
            with suppress(BrokenExecutor), _switching_often():
                for result in _take_turns(pool, workers, work, tasks):
                    done += 1
                    yield result
        finally:
            pool.shutdown(cancel_futures=True)
    yield from map(work, tasks[done:])


def _take_turns(
    pool: Executor, workers: int, work: Callable[[Task], Result], tasks: Sequence[Task]
) -> Iterator[Result]:
    futures: deque[Future[Result]] = deque()
    for index, task in enumerate(tasks):
        # Fewer are queued near the end, so that all finish together.
        wanted = workers * min(_QUEUED, len(tasks) - index)
        if sum(not future.done() for future in futures) < wanted:
            with _without_main():
                futures.append(pool.submit(work, task))
        else:
            futures.append(Future())
            futures[-1].set_result(work(task))
        while futures and futures[0].done():
            yield futures.popleft().result()
    yield from (future.result() for future in futures)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def _switching_often() -> Iterator[None]:
    """A worker waits while a thread here takes its result, and that thread waits for its turn."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)


@contextmanager
def _without_main() -> Iterator[None]:
    """Each worker would run the main program again, which may be a script that builds the site."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _die_with_parent() -> None:
    """A worker whose build is killed would otherwise wait for work for ever."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
