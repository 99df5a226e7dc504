"""Gradient descent and conjugate gradient against the closed form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from labreport.exhibits.numbers import Number, shortest
from labreport.exhibits.plots import Axis, Mark, Panel, Plot
from labreport.exhibits.tables import Cell, Name, Table
from labreport.fits.inputs import Array
from labreport.models.iterative import (
    CAP,
    Objective,
    Solver,
    Trace,
    by_conjugate_gradient,
    by_descent,
)
from labreport.studies.common.lab import Lab, Words
from labreport.studies.common.panels import curve_panel, grid_columns
from labreport.studies.common.results import Drawn, Exact, Relative, Unstored

GRADIENT_TOLERANCE = 1e-6
MOST_PANELS = 3  # of fitted curves, for the highest degrees
METHODS = ("descent", "conjugate")
Race = Literal["descent stalls", "conjugate wins", "both stall", "inconclusive"]


@dataclass(frozen=True)
class Verdicts:
    race: Race
    gradient: Literal["agrees", "inconclusive"]
    penalty: Literal["none", "added"]
    rank: Literal["full", "deficient"]
    steps: Literal["stable", "mixed", "diverge"] | None


@dataclass(frozen=True)
class Step:
    size: Exact[float]
    iterations: int | None
    diverged: bool
    trace: Drawn[Trace]
    curve: Drawn[Array | None]


@dataclass(frozen=True)
class Run:
    degree: int
    condition: Exact[float]  # rounded to the two digits that are printed
    descent: int | None  # iterations, or None if the tolerance was not met
    conjugate: int | None
    step_limit: Relative[float]
    steps: list[Step]  # gradient descent with each step size of the settings
    traces: Drawn[list[Trace]]  # by method
    curves: Drawn[list[Array | None]]  # by method, where it stopped
    closed_form: Drawn[Array]


@dataclass(frozen=True)
class Result:
    cap: int
    tolerance: Exact[float]
    tolerance_digits: Unstored[int]
    runs: list[Run]
    gradient_mismatch: Exact[float]
    verdicts: Verdicts


def applies(lab: Lab) -> bool:
    return lab.problem.has_one_input


def run(lab: Lab) -> Result:
    return race(lab, by_descent, by_conjugate_gradient)


def race(lab: Lab, descent: Solver, conjugate: Solver) -> Result:
    """The study, with these two as the source of the iterates."""
    penalty, tolerance = lab.settings.descent_penalty, lab.settings.tolerance
    objectives = {m: Objective(lab.train, lab.basis_of(m), penalty) for m in lab.degrees if m}
    runs = [_run(lab, m, objective, (descent, conjugate)) for m, objective in objectives.items()]
    last, diverged = objectives[lab.highest], [step.diverged for step in runs[-1].steps]
    w = lab.train.t.std() * lab.stream("gradient").normal(size=lab.highest + 1) + 1
    mismatch = last.gradient_mismatch(w)
    if not lab.is_exact:  # it is all rounding error, which then depends on the processor
        mismatch = round(mismatch, 8)
    steps: Literal["stable", "mixed", "diverge"] = (
        "diverge" if all(diverged) else "mixed" if any(diverged) else "stable"
    )
    verdicts = Verdicts(
        race=_judge(runs[-1]),
        gradient="agrees" if mismatch < GRADIENT_TOLERANCE else "inconclusive",
        penalty="added" if penalty else "none",
        rank="full" if last.is_determined else "deficient",
        steps=steps if diverged else None,
    )
    digits = len(Decimal(repr(tolerance)).as_tuple().digits)
    return Result(CAP, tolerance, digits, runs, mismatch, verdicts)


def _run(lab: Lab, degree: int, objective: Objective, solvers: Sequence[Solver]) -> Run:
    def curve(trace: Trace) -> Array | None:
        return None if trace.diverged else objective.curve(trace.weights, lab.grid)

    steps, tolerance = [], lab.settings.tolerance
    for size in lab.settings.step_sizes:
        trace = objective.follow(by_descent(objective, size), tolerance)
        # Just past the limit, the error may take longer than the cap to rise.
        if trace.count is None and size > objective.step_limit * (1 + 1e-12):
            trace = replace(trace, diverged=True)
        steps.append(Step(size, trace.count, trace.diverged, trace, curve(trace)))
    traces = [objective.follow(solver(objective), tolerance) for solver in solvers]
    return Run(
        degree=degree,
        condition=float(f"{objective.condition:.2g}"),
        descent=traces[0].count,
        conjugate=traces[1].count,
        step_limit=objective.step_limit,
        steps=steps,
        traces=traces,
        curves=list(map(curve, traces)),
        closed_form=objective.best_curve(lab.grid),
    )


def _judge(last: Run) -> Race:
    if last.descent is None:
        return "both stall" if last.conjugate is None else "descent stalls"
    faster = last.conjugate is not None and last.conjugate < last.descent
    return "conjugate wins" if faster else "inconclusive"


def exhibits(result: Result, lab: Lab, words: Words) -> Iterator[Plot | Table]:
    def progress(traces: dict[str, Trace], title: str = "") -> Panel:
        marks = [
            Mark("series", trace.iterations + 1, trace.excess, label, k)
            for k, (label, trace) in enumerate(traces.items())
        ]
        top = 1e3 if any(trace.diverged for trace in traces.values()) else 3
        x = Axis(f"{words['iteration']} + 1", (1, 1.2 * CAP), "log")
        return Panel(marks, x, Axis(words["excess"], (result.tolerance, top), "log"), title)

    def fitted(each: Run, curves: dict[str, Array | None], title: str = "") -> Panel:
        marks = [
            Mark("series", lab.grid, curve, label, k)
            for k, (label, curve) in enumerate(curves.items())
            if curve is not None
        ]
        closed = Mark("reference", lab.grid, each.closed_form, words["closed form"])
        return curve_panel(lab, words, [closed, *marks], title)

    def outcome(trace: Trace) -> Cell:
        if trace.count is not None:
            return Number(trace.count)
        return words["diverges"] if trace.diverged else Name(f"> {CAP}")

    runs, names = {f"$M = {r.degree}$": r for r in result.runs}, [words[name] for name in METHODS]
    panels = [progress({m: runs[m].traces[k] for m in runs}, name) for k, name in enumerate(names)]
    yield Plot("convergence", panels, panel_height=1.25)
    rows: list[list[Cell]] = [
        [m, Number.significant(each.condition, 2), *map(outcome, each.traces)]
        for m, each in runs.items()
    ]
    yield Table("iterations", ["", words["condition"], *names], rows)
    panels = [
        fitted(each, dict(zip(names, each.curves, strict=True)), m)
        for m, each in list(runs.items())[-MOST_PANELS:]
    ]
    yield Plot("iterated-fits", panels, grid_columns(len(panels)), panel_height=1.1)
    last = result.runs[-1]
    if steps := {rf"$\eta$ = {shortest(step.size)}": step for step in last.steps}:
        left = progress({label: step.trace for label, step in steps.items()})
        right = fitted(last, {label: step.curve for label, step in steps.items()})
        yield Plot("step-sizes", [left, right])
        rows = [
            [m, Number.significant(each.step_limit), *(outcome(step.trace) for step in each.steps)]
            for m, each in runs.items()
        ]
        yield Table("step-iterations", ["", words["step limit"], *steps], rows)
