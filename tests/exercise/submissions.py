"""Right and wrong solvers: three students' files, and edits to them."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from labreport.exercise import child, judge

STUDENTS = Path(__file__).with_name("students")


class Submission(NamedTuple):
    function: str
    mistake: str = ""  # empty if it is right
    old: str = ""
    new: str = ""
    student: str = "textbook"

    def __str__(self):
        return f"{self.function} of {self.student}: {' '.join(self.new.split())[:50]}"

    def code(self):
        code = (STUDENTS / f"{self.student}.py").read_text("utf-8")
        assert not self.old or code.count(self.old) == 1, self.old
        return code.replace(self.old, self.new)

    @functools.cache  # noqa: B019
    def solver(self):
        exec(self.code(), names := {})
        return names[self.function]

    def verdict(self, seed):
        """Without a process of its own, which would take most of the time."""
        with np.errstate(all="ignore"):
            asked = judge.calls(seed, self.function)
            outcomes = [child.attempt(self.solver(), call.arguments, STUDENTS) for call in asked]
        return judge.verdict(seed, self.function, outcomes)


def edits(function, *rows):
    return [Submission(function, *row) for row in rows]


INVERSE = "np.linalg.inv(Phi.T @ Phi) @ Phi.T @ t"
PENALTY = "penalty * np.eye(Phi.shape[1])"
SHRINK = "max(abs(rho) - penalty, 0)"
ETA = "1 / np.linalg.eigvalsh(Phi.T @ Phi).max()"
LR = "1 / np.linalg.norm(Z, 2) ** 2"
SPLIT = "out, rows = np.split(np.random.default_rng(0).permutation(rows), [len(rows) // 5 + 1])"
FIT = "early_stopping(Z[rows], t[rows] - level, Z[out], t[out] - level)"

RIGHT = [
    *(
        Submission(function, student=student)
        for student in ("textbook", "factorising", "iterating")
        for function in judge.PARAMETERS
    ),
    *edits("least_squares", ("", INVERSE, "np.linalg.pinv(Phi) @ t")),
    *edits(
        "gradient_descent",
        ("", ETA, "1 / np.trace(Phi.T @ Phi)"),
        ("", ETA, "1.9 / np.linalg.norm(Phi, 2) ** 2"),
        ("", ETA, "0.01 / np.linalg.norm(Phi, 2) ** 2"),
    ),
    *edits(
        "early_stopping",
        ("", LR, "2 / np.linalg.eigvalsh(Z.T @ Z)[[0, -1]].sum()"),
        ("", LR, "3 / np.linalg.norm(Z, 2) ** 2"),
        ("", LR, "0.01 / np.linalg.norm(Z, 2) ** 2"),
        ("", LR, "1 / (np.abs(Z.T @ Z).sum(axis=1).max() + 1)"),
    ),
]
WRONG = [
    *edits(
        "least_squares",
        ("reversed", INVERSE, f"({INVERSE})[::-1]"),
        ("column by column", INVERSE, "Phi.T @ t / np.diag(Phi.T @ Phi)"),
        ("different", INVERSE, "1 / (Phi.T @ Phi) @ Phi.T @ t"),
        ("shape", INVERSE, f"{INVERSE}.reshape(-1, 1)"),
        ("exception", INVERSE, "np.linalg.solve(Phi, t)"),
    ),
    *edits(
        "ridge",
        ("half penalty", PENALTY, f"0.5 * {PENALTY}"),
        ("double penalty", PENALTY, f"2 * {PENALTY}"),
        ("every entry", PENALTY, "penalty"),
        ("free intercept", PENALTY, "np.diag([0] + [penalty] * (Phi.shape[1] - 1))"),
        ("penalty times rows", PENALTY, f"len(t) * {PENALTY}"),
        ("exponential penalty", PENALTY, "np.exp(penalty) * np.eye(Phi.shape[1])"),
        ("subtracted penalty", f"+ {PENALTY}", f"- {PENALTY}"),
        ("squared penalty", "penalty**0.5", "penalty", "factorising"),
        ("changed", "t.copy()", "t", "iterating"),
    ),
    *edits(
        "lasso",
        ("half penalty", SHRINK, "max(abs(rho) - penalty / 2, 0)"),
        ("double penalty", SHRINK, "max(abs(rho) - 2 * penalty, 0)"),
        ("penalty times rows", SHRINK, "max(abs(rho) - n * penalty, 0)"),
        ("negative weights", f"np.sign(rho) * {SHRINK}", "max(rho - penalty, 0)"),
        ("unconverged", "old = w.copy()", "old = w"),
        ("ridge instead", f"np.sign(rho) * {SHRINK} / n", "rho / (n + penalty)"),
    ),
    *edits(
        "gradient_descent",
        ("fixed step", ETA, "1e-4"),
        ("fixed step", ETA, "0.01"),
        ("long step", ETA, "1 / np.linalg.eigvalsh(Phi.T @ Phi / len(t)).max()"),
        ("long step", ETA, "1 / np.linalg.norm(Phi, 2)"),
        ("short step", "(Phi @ w - t)", "(Phi @ w - t) / len(t)"),
        ("uphill", "w -= eta", "w += eta"),
        ("one step fewer", "_ in range(iterations)", "_ in range(1, iterations)"),
        ("start", "w = np.zeros(Phi.shape[1])", "w = np.ones(Phi.shape[1])"),
        ("zero over zero", "norm(g) < 1e-9", "False", "factorising"),
    ),
    *edits(
        "conjugate_gradient",
        ("steepest descent", "p = r + rs_new / rs_old * p", "p = r"),
        ("conjugate", "p = r + rs_new", "p = r - rs_new"),
        ("iterations ignored", "_step in range(iterations)", "_step in range(100)"),
        ("one step more", "_step in range(iterations)", "_step in range(iterations + 1)"),
        ("zero over zero", "np.sqrt(rs_new) < 1e-10", "False"),
    ),
    *edits(
        "early_stopping",
        ("fixed step", LR, "1e-4"),
        ("fixed step", LR, "0.01 / len(t)"),
        ("no progress", LR, "1 / np.linalg.eigvalsh(Z.T @ Z / len(t)).max()"),
        ("no momentum", "0.9 * v - lr", "-lr"),
        ("iterate 0", "t_stop @ t_stop, 0", "np.inf, 0"),
        ("last iterate", "w.copy(), error, 0", "w, error, 0"),
        ("last iterate", "return best", "return w"),
        ("worse iterate", "path[best + 1]", "path[min(best + 2, 1001)]", "factorising"),
        ("first rise", "waited >= 50", "waited"),
        ("first rise, worse iterate", "waited += 1", "return w"),
        ("patience", "waited >= 50", "waited >= 10"),
        ("patience", "waited >= 50", "False"),
        ("not the best", "error, 0", "error, waited"),
        ("cap", "range(1000):\n        v", "range(500):\n        v"),
        ("training rows", "    lr = 1", "    Z_stop, t_stop = Z, t\n    lr = 1"),
    ),
    *edits(
        "bagging",
        ("unscaled", "Z = (X - mu) / sigma", "Z = X - mu"),
        ("scaling kept", "w = w / sigma", "pass"),
        ("scaling kept", "w = w / sigma", "w = w * sigma"),
        ("intercept", "level - mu @ w", "level"),
        ("shape", "np.r_[level - mu @ w, w]", "w"),
        ("constant column", "sigma[sigma == 0] = 1", "pass"),
        ("in-bag rows", "out = np.setdiff1d(np.arange(len(t)), rows)", SPLIT),
        ("intercept", "np.r_[level - mu @ w, w]", "np.r_[w, level - mu @ w]"),
        ("repeats", "        out = ", "        rows = np.unique(rows)\n        out = "),
        (
            "all rows",
            "X[rows].mean(axis=0), X[rows].std(axis=0), t[rows].mean()",
            "X.mean(axis=0), X.std(axis=0), t.mean()",
        ),
        ("average", "np.mean(fits, axis=0)", "np.median(fits, axis=0)"),
        # A cap from a pilot run, which is the first resample's.
        ("average", FIT, f"{FIT} * (not fits or fits[0][1:].any())"),
    ),
]
