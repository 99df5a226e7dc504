"""Settings and files at the edge of what a report accepts."""

from pathlib import Path

import numpy as np
import openpyxl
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
    }


TABLES = awkward_tables()
CASES = {
    name: QUICK | settings
    for name, settings in (
        SINES
        | {"cooling": {"data": "cooling.csv", "target": "temperature"}}
        | {"houses": {"data": "houses.csv", "target": "price"}}
        | {name: {"data": name, "target": "target"} for name in ("untidy.csv", "gaps.xlsx")}
        | {name: {"data": f"{name}.csv", "target": "target"} for name in TABLES}
    ).items()
}


def make_project(folder, language="en"):
    """A new project that holds the file of every case."""
    init(folder, language)
    for example in EXAMPLES.glob("*.csv"):
        (folder / example.name).write_bytes(example.read_bytes())
    for name, columns in TABLES.items():
        header = ",".join([*(f"f{k}" for k in range(1, len(columns))), "target"])
        table = np.column_stack(columns)
        np.savetxt(folder / f"{name}.csv", table, "%g", ",", header=header, comments="")
    rows = [f"{n},plot {n % 3},7,{n * 7 % 19},{n * 5 % 13}" for n in range(1, 31)]
    lines = ["Readings", "No.,site,year,x,target", *rows]
    (folder / "untidy.csv").write_text("\n".join(lines), "utf-8")
    workbook = openpyxl.Workbook()
    workbook.active.append(["a", "b", "site", "target"])
    for n in range(30):
        workbook.active.append([n * 7 % 19 or None, n * 3 % 11, f"plot {n % 3}", n * 5 % 13])
    workbook.create_sheet("Notes")
    workbook.save(folder / "gaps.xlsx")
    return folder
