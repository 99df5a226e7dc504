"""A report's numbers are the student's, or gaps. Nothing here starts Quarto or draws."""

import csv
import inspect
import math
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from studying import stored_results

from labreport.fits.lasso import lasso
from labreport.project.compute import applicable
from labreport.settings import Settings
from labreport.studies import study
from labreport.studies.common.lab import prepare
from labreport.studies.common.running import record, run_study

STUDENTS = Path(__file__).with_name("students")
COMPLEX = (STUDENTS / "factorising.py").read_text("utf-8")  # fails on nearly dependent columns
SLOW = COMPLEX.replace("eigvals(", "eigvalsh(")  # whose lasso stops short on powers
RIGHT = f"{SLOW}\nArray = np.ndarray\n{inspect.getsource(lasso)}"
SOLVED = ["comparison", "degree", "lasso", "ridge", "size", "descents", "stopping"]


def lab_of(folder, code, **settings):
    (folder / "solvers.py").write_text(code, "utf-8")
    given = {"exercise": "true", "resamples": "10"} | settings
    lab = prepare(Settings.from_text({k.replace("_", "-"): v for k, v in given.items()}), folder)
    names = [name for name in applicable(lab) if name in SOLVED]
    return replace(lab, recorded=record(lab, names, folder / "solvers.py", checked=False)), names


def write_table(folder, name, rows, seed):
    rng = np.random.default_rng(seed)
    year, size = rng.integers(1990, 2020, rows), rng.normal(80, 20, rows).round(1)
    price = (3 * size + 0.1 * (year - 2000) ** 2 + rng.normal(0, 9, rows)).round(1)
    table = np.column_stack([year, size, price]).tolist()
    with (folder / name).open("w", newline="") as file:
        csv.writer(file).writerows([["year", "size", "price"], *table, *table[:3]])


FILE = {"data": "a.csv", "target": "price"}
CASES = {
    "sine": {},
    "runge": {"signal": "1/(1+25*x^2)", "domain": "-1,1", "inputs": "random", "degrees": "0,2,6"},
    "gaussian": {"basis": "gaussian", "ridge_form": "standardised", "degrees": "1,5"},
    "years": FILE | {"features": "year", "degrees": "1,4", "test": "none"},
    "table": FILE | {"validation": "b.csv"},
    "products": FILE | {"degrees": "1,2", "ridge_form": "prml", "ln_penalties": "0"},
}


@pytest.fixture
def folder(tmp_path):
    write_table(tmp_path, "a.csv", 40, 1)
    write_table(tmp_path, "b.csv", 15, 2)
    return tmp_path


@pytest.mark.parametrize("case", CASES)
def test_right_solvers_give_the_packages_numbers(folder, case):
    lab, names = lab_of(folder, RIGHT, **CASES[case])
    theirs, ours = stored_results(lab, names), stored_results(replace(lab, recorded=None), names)
    for name in names:
        run = run_study(name, lab)
        assert run.solvers == study(name).SOLVERS
        assert not any(e.has_gap for e in study(name).exhibits(run.result, lab, defaultdict(str)))
    for key in theirs.get("degree", {}).get("coefficients", ()):
        mine, exact = (each["degree"]["coefficients"][key] for each in (theirs, ours))
        assert mine == pytest.approx(exact, rel=1e-4)
    assert theirs["ridge"]["chosen"] == ours["ridge"]["chosen"]
    assert theirs["ridge"]["train_rms"] == pytest.approx(ours["ridge"]["train_rms"], 1e-3, 1e-6)
    assert theirs["lasso"]["ln_penalty"] == ours["lasso"]["ln_penalty"]
    assert theirs["lasso"]["train_rms"] == pytest.approx(ours["lasso"]["train_rms"])
    for kind in "single", "bagged":
        mine, exact = (each["stopping"][kind]["train_rms"] for each in (theirs, ours))
        assert mine == pytest.approx(exact, rel=0.1)  # the student chooses the step


@pytest.mark.parametrize("case", ["sine", "years", "table"])
def test_unwritten_solvers_leave_a_gap_in_every_exhibit(folder, case):
    stubs = Path(__file__).parents[2] / "templates/exercise/en/solvers.txt"
    lab, names = lab_of(folder, stubs.read_text("utf-8"), **CASES[case])
    for name in names:
        run = run_study(name, lab)
        assert run.gaps == study(name).SOLVERS
        assert all(e.has_gap for e in study(name).exhibits(run.result, lab, defaultdict(str)))
    # All that is left is what the settings fix, and the choices with the errors behind them.
    left = {key for key, value in leaves(stored_results(lab, names)) if isinstance(value, float)}
    assert left <= {
        "validation_rms", "validation_rms_path", "ends_share", "ln_penalties", "ln_penalty",
        "chosen", "strongest", "noise", "correlation",
    }  # fmt: skip


def leaves(value, key=""):
    if isinstance(value, dict):
        for name, each in value.items():
            yield from leaves(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from leaves(each, key)
    else:
        yield key, value


def test_a_wrong_solver_is_shown_and_nonsense_is_a_gap_only_where_it_occurs(folder):
    code = """
import numpy as np

def ridge(Phi, t, penalty):
    return np.linalg.solve(Phi.T @ Phi + penalty / 2 * np.eye(Phi.shape[1]), Phi.T @ t)

def least_squares(Phi, t):
    w = np.linalg.lstsq(Phi, t)[0]
    return {2: w * np.nan, 3: w[1:], 4: w * 1e300, 5: "w"}[len(w)] if 1 < len(w) < 6 else w
"""
    lab, names = lab_of(folder, code)
    results, Phi = stored_results(lab, names), np.vander(lab.train.x, increasing=True)
    half = np.linalg.solve(Phi.T @ Phi + np.eye(10) / 2, Phi.T @ lab.train.t)
    assert results["ridge"]["coefficients"]["0"] == pytest.approx(half)
    assert results["ridge"]["train_rms"]["0"] == pytest.approx(
        math.dist(Phi @ half, lab.train.t) / 10**0.5
    )
    assert [m for m, e in enumerate(results["degree"]["test_rms"]) if e is None] == [1, 2, 3, 4]
    assert set(results["ridge"]["verdicts"].values()) == {None}
    # The other functions are not in the file, so they are the package's.
    ours = stored_results(replace(lab, recorded=None), ["lasso", "stopping"])
    assert results["lasso"]["coefficients"] == ours["lasso"]["coefficients"]
    assert results["stopping"] == ours["stopping"]
    assert run_study("lasso", lab).solvers == ()
