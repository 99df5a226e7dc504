"""Whole commands against the notebook and the script that they replace."""

import itertools
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from measure import Job
from numpy.testing import assert_allclose

from labreport.project import quarto
from labreport.project.init import init

PEERS = Path(__file__).parent / "peers"
LABREPORT = [sys.executable, "-m", "labreport"]
WARM = ["--execute-daemon", "60", "--cache"]  # as a practised user runs a notebook
DIFFERENT_HAND_INS = 8  # copied to make 200: verify shares no work between zips


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, **options
    ).stdout


def renders(folder):
    project, notebook = init(folder / "ours", "en").parent, folder / "notebook"
    notebook.mkdir()
    shutil.copy(PEERS / "notebook.qmd", notebook)
    found, edits = quarto.find(), itertools.count()
    environment = found.environment | {"QUARTO_PYTHON": sys.executable}

    def theirs(seeds, *to):
        # The parameter cell is edited, because -P would need papermill as well.
        source = (
            (PEERS / "notebook.qmd").read_text("utf-8").replace("seed = 1", f"seed = {next(seeds)}")
        )
        (notebook / "notebook.qmd").write_text(f"{source}\nEdit {next(edits)}.\n", "utf-8")
        run(found.program, "render", "notebook.qmd", *to, *WARM, cwd=notebook, env=environment)
        return json.loads((notebook / "answers.json").read_bytes())

    def ours(command, seeds):
        with (project / "report.qmd").open("a", encoding="utf-8") as report:
            report.write("Edited.\n")
        run(*command, "-P", f"seed:{next(seeds)}", cwd=project, env=environment)
        return json.loads((project / "_output/results.json").read_bytes())["degree"]["test_rms"]

    both, pdf = [*LABREPORT, "render"], [*LABREPORT, "render", "--to", "pdf"]
    typst = ["--to", "typst"]
    by_quarto = [found.program, "render"]
    for k, (name, command, to, new_seed, target) in enumerate([
        ("`labreport render`, new seed", both, [], True, "5×"),
        ("`labreport render --to pdf`, new seed", pdf, typst, True, "3×"),
        ("`labreport render --to pdf`, prose edit", pdf, typst, False, "2×"),
        ("`quarto render --to typst`, prose edit", [*by_quarto, *typst], typst, False, ""),
        ("`quarto render`, new seed", by_quarto, [], True, ""),
    ]):  # fmt: skip
        our_seeds, their_seeds = (itertools.count(100 * k, new_seed) for _ in range(2))
        yield Job(
            name,
            lambda command=command, seeds=our_seeds: ours(command, seeds),
            {"notebook": lambda to=to, seeds=their_seeds: theirs(seeds, *to)},
            lambda ours, theirs: assert_allclose(ours, theirs, rtol=1e-5),
            target,
            processes=True,
        )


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


def batches(folder):
    project, zips = init(folder / "class", "en").parent, folder / "zips"
    sweep = [*LABREPORT, "sweep", project, "--seeds", "0:1000"]
    yield Job(
        "`labreport sweep`, 1,000 seeds",
        lambda: run(*sweep),
        target="a minute",
        processes=True,
        rounds=1,
    )
    zips.mkdir()
    for seed in range(DIFFERENT_HAND_INS):
        run(*LABREPORT, "pack", project, "--seed", seed)
        for copy in range(200 // DIFFERENT_HAND_INS):
            shutil.copy(project / "_output/report.zip", zips / f"{seed}-{copy}.zip")
    verify = [*LABREPORT, "verify", zips]
    yield Job(
        "`labreport verify`, 200 hand-ins",
        lambda: run(*verify),
        target="a minute",
        processes=True,
        rounds=1,
    )


def jobs(folder):
    yield fit(folder, 400, 5, "3×")
    yield fit(folder, 100_000, 5, "")
    yield fit(folder, 1_000_000, 5, "2×")
    yield fit(folder, 30_000, 40, "")
    numpy = {"`import numpy`": lambda: run(sys.executable, "-c", "import numpy")}
    yield Job(
        "`labreport --help`", lambda: run(*LABREPORT, "--help"), numpy, target="1×", processes=True
    )
