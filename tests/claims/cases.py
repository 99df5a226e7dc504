"""Settings and files at the edge of what a report accepts."""

from pathlib import Path

import numpy as np
import openpyxl
import scipy.io
from claims.bases import BASES
from claims.report import QUICK

from labreport.project.init import init

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"

SINES = {
    "no noise": {"noise-level": "0"},
    "faint noise": {"noise-level": "0.002"},
    "huge noise": {"noise-level": "1e6"},
    "3 points": {"points": "3"},
    "4 points": {"points": "4"},
    "5 points": {"points": "5"},
    "10,000 points": {"points": "10000"},
    "degree 1": {"degrees": "0,1"},
    "degree 20 on 21 points": {"degrees": "0,1,3,20", "points": "21"},
    "degree 20 on 40 points": {"degrees": "0,1,3,20", "points": "40"},
    "classroom": {
        "domain": "0,2", "noise": "uniform", "noise-level": "0.5", "ridge-degrees": "4,9",
    },
    "3 points without noise": {"points": "3", "noise-level": "0"},
    "bishop": {"data": "bishop"},
    "years": {"domain": "1990,2020"},
}  # fmt: skip
SIGNALS = {
    "Runge": {
        "signal": "1/(1+25*x^2)", "domain": "-1,1", "inputs": "random", "noise-level": "0.05",
    },
    "a kink": {"signal": "abs(x-0.3)", "domain": "-1,1", "points": "15", "noise-level": "0.1"},
    "large and far": {
        "signal": "1e7+1e5*sin((x-2000)/5)", "domain": "1990,2020", "noise-level": "3e4",
    },
}  # fmt: skip
# The appendix that checks the solver depends on neither the basis nor the signal.
VARIANTS = {
    name: QUICK | {"omit": "textbook"} | settings
    for name, settings in ({name: {"basis": name} for name in BASES} | SIGNALS).items()
}
SLOW = ("10,000 points", "degree 20 on 21 points", "degree 20 on 40 points")


def awkward_tables():
    """By name. The last column is the target."""
    rng = np.random.default_rng(0)
    x, noise = np.arange(1, 31) * 1.5, rng.normal(size=30).round(2)
    a, b = rng.integers(0, 50, (2, 30))
    wide = rng.normal(size=(10, 25)).round(2)
    switch = rng.integers(0, 2, 30)
    return {
        "7 rows": [x[:7], x[:7] + noise[:7]],
        "7 rows of 2 features": [a[:7], b[:7], a[:7] + noise[:7]],
        "a 0-1 feature": [switch, 3 * switch + noise],
        "repeated inputs": [a % 4, (a % 4) ** 2 + noise],
        "collinear columns": [a, b, a + b, a - 2 * b + noise],
        "more features than rows": [*wide.T, wide[:, 0] + noise[:10]],
        "an exact line": [x, 2 * x + 1],
        "an exact plane": [a, b, 2 * a - b + 1],
        "pure noise": [a, b, noise],
        "3 rows": [x[:3], noise[:3]],
        "6 rows": [x[:6], x[:6] + noise[:6]],
        "4 rows of 2 features": [a[:4], b[:4], noise[:4]],
        "a saddle": [a, b, (a - 25) * (b - 25) / 100 + noise],
    }


def table(name, **settings):
    return {"data": f"{name}.csv", "target": "target"} | settings


TABLES = awkward_tables()
SHORT = {"omit": "optimisers,repeated-comparison,textbook"}  # where these add nothing new
GIVEN = table("train", validation="validation.csv", test="test.csv")
# Other signals, bases, forms of ridge and sets.
PROBLEMS = {name: SHORT | each for name, each in SIGNALS.items()} | {
    "Runge without noise": SHORT | SIGNALS["Runge"] | {"noise-level": "0"},
    "Gaussians": {"basis": "gaussian", "omit": "textbook"},
    "Gaussians of years": SHORT | {"basis": "gaussian", "domain": "1990,2020"},
    "cosines, standardised": SHORT | {"basis": "fourier", "ridge-form": "standardised"},
    "random inputs, overlaid": SHORT | {"inputs": "random", "overlay": "true"},
    "more powers than points": SHORT | {"points": "5", "degrees": "1,4,7"},
    "more Gaussians than points": SHORT | {"points": "5", "degrees": "1,7", "basis": "gaussian"},
    "more cosines than rows": table("6 rows", degrees="2,8", basis="fourier", **SHORT),
    "PRML's ridge on a file": table("repeated inputs", **{"ridge-form": "prml"}),
    "interactions": table("a saddle", degrees="1,2,3"),
    "interactions, PRML's ridge": table("a saddle", degrees="1,2", **{"ridge-form": "prml"}),
    "more products than rows": table("7 rows of 2 features", degrees="1,3"),
    "Gaussians of 2 features": table("a saddle", degrees="1,3", basis="gaussian"),
    "no test set": table("a saddle", test="none"),
    "short steps": table("6 rows", degrees="2,8", **{"step-sizes": "0.01,0.05"}),
    "long steps": table("6 rows", basis="fourier", **{"step-sizes": "1,2"}),
    "steps and a penalty": table("6 rows", **{"step-sizes": "0.01,1,2", "descent-penalty": "0.5"}),
    "too many rows to resample": table("2100 rows", test="none", degrees="1,2", **SHORT),
    "given sets": GIVEN,
    "given sets, cosines": GIVEN | SHORT | {"basis": "fourier", "ridge-form": "prml"},
    "only a validation set": GIVEN | {"test": "", "degrees": "1,3"},
    "validation and a drawn test set": GIVEN | {"test": "random", "degrees": "1,3"},
    "marked sets": table("marked", split="set"),
    "products of indicators": table("marked", features="site,x", degrees="1,2"),
    "sets as variables": {"data": "sets.mat", "target": "y", "degrees": "1,3"},
    "targets apart": table("x", test="x2.xlsx", **{"target-file": "t.csv,t2.csv"}),
}
CASES = {
    name: QUICK | settings
    for name, settings in (
        SINES
        | {"cooling": {"data": "cooling.csv", "target": "temperature"}}
        | {"houses": {"data": "houses.csv", "target": "price"}}
        | {name: {"data": name, "target": "target"} for name in ("untidy.csv", "gaps.xlsx")}
        | {name: table(name) for name in TABLES}
        | PROBLEMS
    ).items()
}


def make_project(folder, language="en"):
    """A new project that holds the file of every case."""
    init(folder, language)
    for example in EXAMPLES.glob("*.csv"):
        (folder / example.name).write_bytes(example.read_bytes())
    for name, columns in TABLES.items():
        header = ",".join([*(f"f{k}" for k in range(1, len(columns))), "target"])
        rows = np.column_stack(columns)
        np.savetxt(folder / f"{name}.csv", rows, "%g", ",", header=header, comments="")
    rows = [f"{n},plot {n % 3},7,{n * 7 % 19},{n * 5 % 13}" for n in range(1, 31)]
    lines = ["Readings", "No.,site,year,x,target", *rows]
    (folder / "untidy.csv").write_text("\n".join(lines), "utf-8")
    workbook = openpyxl.Workbook()
    workbook.active.append(["a", "b", "site", "target"])
    for n in range(30):
        workbook.active.append([n * 7 % 19 or None, n * 3 % 11, f"plot {n}", n * 5 % 13])
    workbook.create_sheet("Notes")
    workbook.save(folder / "gaps.xlsx")
    many = (f"{n % 97},{n * n % 89 + n / 100}" for n in range(2100))
    (folder / "2100 rows.csv").write_text("\n".join(["x,target", *many]), "utf-8")
    write_given_sets(folder)
    return folder


def write_given_sets(folder):
    def write(name, *lines):
        (folder / name).write_text("\n".join(map(str, lines)), "utf-8")

    rng = np.random.default_rng(1)
    x = rng.uniform(0, 6, 45).round(2)
    t = (np.sin(x) + 0.3 * rng.normal(size=45)).round(3)
    rows = [f"{one},{other}" for one, other in zip(x, t, strict=True)]
    write("train.csv", "x,target", *rows[:15])
    write("validation.csv", "x,target", *rows[15:23], rows[15])
    write("test.csv", "Held back", "x,target", *rows[23:], *rows[:2])
    marked = (
        f"{'test' if n % 4 == 0 else 'train'},{'ABC'[n % 3]},2020-03-{n * 11 % 28 + 1:02},{row}"
        for n, row in enumerate(rows)
    )
    write("marked.csv", "set,site,day,x,target", *marked)
    parts = {"": slice(15), "val": slice(15, 23), "test": slice(23, None)}
    variables = {n + k: v[part, None] for k, part in parts.items() for n, v in (("X", x), ("y", t))}
    scipy.io.savemat(folder / "sets.mat", variables)
    write("x.csv", "x,square", *(f"{each},{each**2}" for each in x[:20]))
    write("t.csv", "target", *t[:20])
    write("t2.csv", "target", *t[20:])
    workbook = openpyxl.Workbook()
    for row in ("x", "square"), *((each, each**2) for each in x[20:]):
        workbook.active.append(row)
    workbook.create_sheet("Notes")
    workbook.save(folder / "x2.xlsx")
