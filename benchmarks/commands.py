"""Commands that need no Quarto, against the script that `fit` replaces."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from measure import Job
from numpy.testing import assert_allclose

from labreport.project.init import init

PEERS = Path(__file__).parent / "peers"
LABREPORT = [sys.executable, "-m", "labreport"]


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, **options
    ).stdout


def fit(folder, rows, features, target):
    rng, path = np.random.default_rng(rows), folder / f"{rows}.csv"
    X = rng.normal(50, 10, (rows, features))
    y = X @ rng.normal(size=features) + rng.normal(size=rows)
    header = ",".join([*(f"x{k}" for k in range(features)), "y"])
    np.savetxt(path, np.column_stack([X, y]), "%.4f", ",", header=header, comments="")

    def agree(ours, theirs):
        for key in "coefficients", "standard_errors", "r2":
            assert_allclose(ours[key], theirs[key], rtol=1e-6)

    return Job(
        f"`labreport fit`, {rows:,}×{features}",
        lambda: json.loads(run(*LABREPORT, "fit", path, "--target", "y", "--json")),
        {"script": lambda: json.loads(run(sys.executable, PEERS / "fit_script.py", path))},
        agree,
        target,
        processes=True,
        rounds=5,
    )


def jobs(folder):
    yield fit(folder, 400, 5, "3×")
    yield fit(folder, 100_000, 5, "")
    yield fit(folder, 1_000_000, 5, "2×")
    yield fit(folder, 30_000, 40, "")
    sweep = [*LABREPORT, "sweep", init(folder / "swept", "en").parent, "--seeds", "0:1000"]
    yield Job("`labreport sweep`, 1,000 seeds", lambda: run(*sweep), processes=True, rounds=1)
    numpy = {"`import numpy`": lambda: run(sys.executable, "-c", "import numpy")}
    yield Job(
        "`labreport --help`", lambda: run(*LABREPORT, "--help"), numpy, target="1×", processes=True
    )
