"""Sparing the garbage collector and the numerical libraries needless work."""

import atexit
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

# There is no point in a last collection, when the whole process is about to be freed.
atexit.register(gc.freeze)


def without_idle_threads() -> None:
    """NumPy starts threads for linear algebra, which spin though we do none."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@contextmanager
def loading() -> Iterator[None]:
    """Imports make many objects and no garbage, so the collector is told to pass them over."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if enabled:
            gc.enable()


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work that keeps most of its objects until it ends, such as making an article."""
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
