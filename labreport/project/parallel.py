"""Work spread over the processor's cores, with results that do not depend on how many."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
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
    count = min(workers or cores(), len(items), 60)  # Windows allows no more
    if count <= 1:
        with threadpool_limits(1):
            yield from map(job, items)
        return
    # Polars hangs in the fork of a process that has used it.
    method = "spawn" if reads_data and "polars" in sys.modules else None
    context = multiprocessing.get_context(method)
    pool = ProcessPoolExecutor(count, context, initializer=_start, initargs=(job,))
    try:
        yield from pool.map(_run, items, chunksize=chunk)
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
