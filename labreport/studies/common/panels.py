"""Panels and table columns that several studies share."""

from collections.abc import Sequence

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.numbers import column, textbook_column
from labreport.exhibits.plots import Axis, Mark, Panel, padded
from labreport.exhibits.tables import Table, from_columns
from labreport.exhibits.text import figure_text, markdown_text
from labreport.fits.fit import Array
from labreport.studies.common.lab import Lab, Words

RMS = r"$E_\mathrm{RMS}$"
LN_PENALTY = r"$\ln\,\lambda$"
NAMED_PATHS = 6
MOST_ROWS = 20  # of features in a table or a figure
ERROR_RANGE = 2  # an error axis ends at this multiple of the error of a constant


def curve_panel(
    lab: Lab, words: Words, marks: Sequence[Mark], title: str = "", sample: Sample | None = None
) -> Panel:
    """Curves over the training points and, where there is one, the true curve."""
    points = lab.train if sample is None else sample
    data = [Mark("points", points.x, points.t, words["points"])]
    if lab.file:
        x, t = Axis(figure_text(lab.file.features[0])), figure_text(lab.file.target)
        return Panel([*data, *marks], x, Axis(t, padded(lab.train.t, share=0.15)), title)
    truth = Mark("truth", lab.grid, lab.sine.signal(lab.grid), words["truth"])
    reach = 1 + 3 * lab.sine.deviation
    limits = padded([-reach, reach], lab.train.t, share=0.03)
    return Panel([*data, truth, *marks], Axis("$x$"), Axis("$t$", limits), title)


def grid_columns(panels: int) -> int:
    return 2 if panels == 4 else min(3, panels)


def error_panel(lab: Lab, x: Axis, marks: Sequence[Mark]) -> Panel:
    """Errors on an axis from 0, cut off where large ones would flatten the rest."""
    errors = np.concatenate([np.ravel(mark.y) for mark in marks])
    constant = max(lab.test.rms(lab.train.t.mean()), lab.train.t.std())
    top = min(errors[np.isfinite(errors)].max(), ERROR_RANGE * constant) or 1
    return Panel(marks, x, Axis(RMS, (-0.04 * top, 1.08 * top)))


def path_panel(
    lab: Lab, words: Words, chosen: float, at: Array, weights: Array, named: Array
) -> Panel:
    """Standardised weights (penalty, feature), with the first few features in `named` labelled."""
    names, labelled = feature_names(lab, figure=True), sorted(named[:NAMED_PATHS])
    marks = [Mark("series", at, weights[:, j], names[j], k) for k, j in enumerate(labelled)]
    if len(others := np.delete(weights.T, labelled, axis=0)):
        marks.append(Mark("faint", at, others, words["other weights"]))
    marks.append(Mark("choice", chosen, label=words["chosen"]))
    return Panel(marks, Axis(LN_PENALTY), Axis(words["standardised weight"]))


def feature_names(lab: Lab, figure: bool = False) -> list[str]:
    if lab.file and lab.kind == "table":
        names = list(map(figure_text if figure else markdown_text, lab.file.features))
        alike = len(set(names)) < len(names)  # once shortened
        return [f"{k}: {name}" for k, name in enumerate(names, 1)] if alike else names
    return ["$u$", *(f"$u^{{{power}}}$" for power in range(2, lab.highest + 1))]


def weight_table(
    name: str, lab: Lab, words: Words, fits: Sequence[tuple[str, Sequence[float], float, float]]
) -> Table:
    """A column for each (heading, weights, training error, test error)."""
    count = lab.highest + 1
    names = [f"$w_{{{power}}}$" for power in range(count)]
    columns = [("", [*names, f"{words['train']} {RMS}", f"{words['test']} {RMS}"])]
    for heading, weights, train, test in fits:
        cells = weight_cells(lab, weights) + [""] * (count - len(weights))
        columns.append((heading, [*cells, lab.error(train), lab.error(test)]))
    return from_columns(name, columns, verified=True)


def weight_cells(lab: Lab, weights: Sequence[float]) -> list[str]:
    # Far from 0, or in a file's units, a weight that prints as 0.00 can still shape the curve.
    near_zero = not lab.file and max(map(abs, lab.settings.domain)) <= 2
    return textbook_column(weights) if near_zero else column(weights)
