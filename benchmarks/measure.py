"""Times rivals in turn, and measures their memory in a run of its own."""

import contextlib
import statistics
import threading
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass, field

import psutil

SECONDS_PER_JOB = 3
FEWEST_ROUNDS, MOST_ROUNDS = 3, 200


@dataclass
class Job:
    """`agree` receives our answer and a peer's, and raises if they differ."""

    name: str
    ours: Callable
    peers: dict[str, Callable] = field(default_factory=dict)
    agree: Callable = lambda ours, theirs: None
    target: str = ""
    processes: bool = False
    rounds: int = FEWEST_ROUNDS
    pause: float = 0  # seconds before each run, which are not timed


def row(job):
    """A Markdown row against the fastest peer, from the median of alternating runs."""
    rivals = {"ours": job.ours, **job.peers}
    warmed = {name: _with_peak(run, job.processes) for name, run in rivals.items()}
    for name in job.peers:
        job.agree(warmed["ours"][0], warmed[name][0])
    times, start = {name: [] for name in rivals}, time.perf_counter()
    for done in range(MOST_ROUNDS):
        if done >= job.rounds and time.perf_counter() - start > SECONDS_PER_JOB:
            break
        for name, run in rivals.items():
            time.sleep(job.pause)
            before = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - before)
    median = {name: statistics.median(each) for name, each in times.items()}
    shown = {name: f"{_duration(median[name])}, {warmed[name][1] / 1e6:.1f} MB" for name in rivals}
    cells = [job.name, shown["ours"], "", "", job.target]
    if peer := min(job.peers, key=median.get, default=None):
        ratio = median[peer] / median["ours"]
        cells[2:4] = f"{peer}: {shown[peer]}", f"{ratio:.{1 if ratio >= 0.1 else 2}f}×"
    return f"| {' | '.join(cells)} |"


def _duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def _with_peak(run, processes):
    if not processes:
        run()  # imports are not the job's memory
        tracemalloc.start()
        answer, peak = run(), tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return answer, peak
    samples, finished = [0], threading.Event()

    def watch():
        while not finished.wait(0.02):
            with contextlib.suppress(psutil.Error):
                usages = [each.memory_full_info() for each in psutil.Process().children(True)]
                samples.append(sum(getattr(each, "pss", each.rss) for each in usages))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        return run(), max(samples)
    finally:
        finished.set()
        watcher.join()
