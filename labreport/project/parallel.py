"""Work spread over the processor's cores, with results that do not depend on how many."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_job: Callable[[Any], Any]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(
    job: Callable[[Item], Outcome],
    items: Sequence[Item],
    workers: int | None = None,
    chunk: int = 1,
    reads_data: bool = False,
) -> Iterator[Outcome]:
    """The outcomes in order. Each worker receives the job, and the data bound to it, once."""
    if (count := min(workers or cores(), len(items))) <= 1:
        with threadpool_limits(1):
            yield from map(job, items)
        return
    with _pool(job, count, reads_data) as pool:
        yield from pool.map(_run, items, chunksize=chunk)


@contextmanager
def submitting(
    job: Callable[[Item], Outcome], most: int
) -> Iterator[Callable[[Item], Future[Outcome]]]:
    """For items that become known as others finish. At most `most` can keep the cores busy."""

    def at_once(item: Item) -> Future[Outcome]:
        future = Future[Outcome]()
        with threadpool_limits(1):
            future.set_result(job(item))
        return future

    if (count := min(cores(), most)) <= 1:
        yield at_once
        return
    with _pool(job, count) as pool:
        yield lambda item: pool.submit(_run, item)


@contextmanager
def _pool(
    job: Callable[[Any], Any], count: int, reads_data: bool = False
) -> Iterator[ProcessPoolExecutor]:
    # Polars hangs in the fork of a process that has used it.
    method = "spawn" if reads_data and "polars" in sys.modules else None
    context, count = multiprocessing.get_context(method), min(count, 60)  # Windows allows no more
    pool = ProcessPoolExecutor(count, context, initializer=_start, initargs=(job,))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _start(job: Callable[[Any], Any]) -> None:
    global _job
    _job = job
    threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker without a traceback
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    # An orphan would wait for work for ever, holding the locks that it inherited.
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(item: Any) -> Any:
    return _job(item)
