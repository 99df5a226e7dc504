"""Each option of the lab on a small and a large input. `build` starts from an empty cache."""

import itertools
import shutil
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import scipy.io
from commands import LABREPORT, run
from measure import Job

from labreport.project.init import init

STUDENT = Path(__file__).parents[1] / "tests/exercise/students/textbook.py"
OPTIONS = {
    "a `signal` and random inputs": ["signal:exp(-x)*cos(7*x)", "inputs:random"],
    "`basis: gaussian`": ["basis:gaussian"],
    "`basis: fourier`": ["basis:fourier"],
    "three `step-sizes` and a `descent-penalty`": [
        "step-sizes:0.0001,0.001,0.01",
        "descent-penalty:0.1",
    ],
}
ROWS = (150, 40_000)


def built(project, *settings):
    shutil.rmtree(project / ".labreport", ignore_errors=True)
    run(*LABREPORT, "build", project, *(f"-P{each}" for each in settings))


def table(rows, seed=0):
    rng = np.random.default_rng([rows, seed])
    frame = pd.DataFrame(rng.normal(size=(rows, 6)).round(4), columns=list("abcdef"))
    return frame.assign(y=(frame.a - frame.b * frame.c + rng.normal(size=rows)).round(4))


def save_arff(frame, path):
    attributes = "".join(f"@attribute {name} numeric\n" for name in frame)
    rows = frame.to_csv(header=False, index=False)
    path.write_text(f"@relation made\n{attributes}@data\n{rows}", "utf-8")


WRITERS = {
    "xlsx": lambda frame, path: frame.to_excel(path, index=False),
    "mat": lambda frame, path: scipy.io.savemat(path, {"X": frame.iloc[:, :6], "y": frame[["y"]]}),
    "npy": lambda frame, path: np.save(path, frame),
    "arff": save_arff,
}


def timed(name, action, rounds=1):
    return Job(name, action, processes=True, rounds=rounds)


def of_the_signal(project):
    yield Job(
        "`build`, 200 comparison draws",
        lambda: built(project, "comparison-draws:200"),
        {"15 draws": lambda: built(project, "comparison-draws:15")},
        target="0.5×",
        processes=True,
    )
    for (name, settings), points in itertools.product(OPTIONS.items(), (14, 3000)):
        yield timed(
            f"`build`, {name}, {points:,} points",
            lambda settings=(*settings, f"points:{points}"): built(project, *settings),
        )


def of_files(project):
    for rows in ROWS:
        for seed, part in enumerate(["train", "validation", "test"]):
            table(rows, seed).to_csv(project / f"{part}.csv", index=False)
        given = ["data:train.csv", "target:y", "validation:validation.csv", "test:test.csv"]
        yield timed(
            f"`build`, three given sets of {rows:,}×6, degrees 1 and 2",
            lambda given=given: built(project, *given, "degrees:1,2"),
        )
    for (suffix, save), rows in itertools.product(WRITERS.items(), ROWS):
        save(table(rows), path := project / f"{rows}.{suffix}")
        target = "7" if suffix == "npy" else "y"
        yield timed(
            f"`fit`, {rows:,}×6 as {suffix}",
            lambda path=path, target=target: run(*LABREPORT, "fit", path, "--target", target),
            rounds=3,
        )


def of_own_code(report):
    shutil.copy(STUDENT, report.parent / "solvers.py")
    seeds, text = itertools.count(), report.read_text("utf-8")
    for points in 14, 3000:
        report.write_text(text.replace("  points: 10\n", f"  points: {points}\n"), "utf-8")
        yield timed(
            f"`render` of a finished exercise, new seed, {points:,} points",
            lambda: run(*LABREPORT, "render", report.parent, "--seed", next(seeds)),
        )
        run(*LABREPORT, "build", report.parent)
        script = "import labreport; dict(labreport.load().results)"
        yield timed(
            f"`labreport.load()` and all its results, in a new Python, {points:,} points",
            lambda script=script: run(sys.executable, "-c", script, cwd=report.parent),
        )


def jobs(folder):
    project = init(folder / "options", "en").parent
    yield from of_the_signal(project)
    yield from of_files(project)
    yield from of_own_code(init(folder / "solved", "en", exercise=True))
