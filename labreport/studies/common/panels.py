"""Panels and table columns that several studies share."""

import string
from collections.abc import Sequence

import numpy as np

from labreport.data.sample import Sample
from labreport.exhibits.numbers import Number, column, textbook_column
from labreport.exhibits.plots import Axis, Mark, Panel, padded
from labreport.exhibits.tables import Cell, Name, Table, from_columns
from labreport.exhibits.text import figure_text
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.studies.common.lab import Lab, Words

RMS = r"$E_\mathrm{RMS}$"
LN_PENALTY = r"$\ln\,\lambda$"
NAMED_PATHS = 6
MOST_ROWS = 20  # of features in a table or a figure
ALWAYS_DRAWN = ("choice", "train", "series")  # another error may have no set to be measured on
ERROR_RANGE = 2  # an error axis ends at this multiple of the error of a constant


def curve_panel(
    lab: Lab, words: Words, marks: Sequence[Mark], title: str = "", sample: Sample | None = None
) -> Panel:
    """Curves over the training points and, where there is one, the true curve."""
    points = lab.train if sample is None else sample
    data, limits = (
        [Mark("points", points.x, points.t, words["points"])],
        padded(lab.train.t, share=0.15),
    )
    if truth := lab.problem.truth:
        signal, reach = truth.signal(lab.grid), 3 * truth.deviation
        data.append(Mark("truth", lab.grid, signal, words["truth"]))
        limits = padded(signal - reach, signal + reach, lab.train.t, share=0.03)
    x, t = (_axis_label(name) for name in (*lab.problem.inputs, lab.problem.target))
    return Panel([*data, *marks], Axis(x), Axis(t, limits), title)


def fit_panel(
    lab: Lab, words: Words, curve: Array, title: str, sample: Sample | None = None
) -> Panel:
    return curve_panel(lab, words, [Mark("fit", lab.grid, curve, words["fit"])], title, sample)


def observed_panel(sample: Sample, predicted: Array, words: Words, label: str, title: str) -> Panel:
    """Predictions against observations, where there is no one input to draw a curve along."""
    limits = padded(sample.t, share=0.15)
    marks = [
        Mark("points", sample.t, predicted, label),
        Mark("truth", limits, limits, words["equal"]),
    ]
    x, y = (Axis(words[name], limits) for name in ("observed value", "predicted value"))
    return Panel(marks, x, y, title)


def degree_axis(lab: Lab, words: Words) -> Axis:
    name = "degree" if lab.basis.name == "polynomial" else "functions"
    return Axis(f"{words[name]} $M$", scale="whole")


def _axis_label(name: str) -> str:
    return f"${name}$" if len(name) == 1 and name in string.ascii_letters else figure_text(name)


def grid_columns(panels: int) -> int:
    return 2 if panels == 4 else min(3, panels)


def error_panel(lab: Lab, x: Axis, marks: Sequence[Mark]) -> Panel:
    """Errors on an axis from 0, cut off where large ones would flatten the rest."""
    marks = [mark for mark in marks if mark.role in ALWAYS_DRAWN or np.isfinite(mark.y).any()]
    errors = np.concatenate([np.ravel(mark.y) for mark in marks])
    constant = np.fmax(lab.test.rms(lab.train.t.mean()), lab.train.t.std())
    top = min(errors[np.isfinite(errors)].max(initial=0), ERROR_RANGE * constant) or 1
    return Panel(marks, x, Axis(RMS, (-0.04 * top, 1.08 * top)))


def path_panel(
    lab: Lab, words: Words, chosen: float, at: Array, weights: Array, named: Array
) -> Panel:
    """Standardised weights (penalty, feature), with the first few features in `named` labelled."""
    names, labelled = feature_labels(lab), sorted(named[:NAMED_PATHS])
    marks = [Mark("series", at, weights[:, j], names[j], k) for k, j in enumerate(labelled)]
    if len(others := np.delete(weights.T, labelled, axis=0)):
        marks.append(Mark("faint", at, others, words["other weights"]))
    marks.append(Mark("choice", chosen, label=words["chosen"]))
    return Panel(marks, Axis(LN_PENALTY), Axis(words["standardised weight"]))


def standardised_weights(lab: Lab, fits: Sequence[Fit]) -> Array:
    """A row for each fit, in the units of the flexible model's standardised features."""
    features = lab.basis.on(lab.train.x)
    scale = features.standardised(lab.train).scale
    return np.array(
        [
            features.from_data_units(fit.coefficients)[1:] * scale
            if fit.standardised is None
            else fit.standardised
            for fit in fits
        ]
    )


def feature_names(lab: Lab) -> list[Cell]:
    """The flexible model's features, for a table."""
    if not lab.problem.has_one_input:
        return list(map(Name, lab.basis.terms(lab.problem.inputs)))
    if lab.basis.name != "polynomial":
        return [rf"$\phi_{{{k + 1}}}$" for k in range(lab.highest)]
    return ["$u$", *(f"$u^{{{power}}}$" for power in range(2, lab.highest + 1))]


def feature_labels(lab: Lab) -> list[str]:
    """The same for a figure, numbered if they are alike once shortened."""
    names = [figure_text(n.name) if isinstance(n, Name) else str(n) for n in feature_names(lab)]
    alike = len(set(names)) < len(names)
    return [f"{k}: {name}" for k, name in enumerate(names, 1)] if alike else names


def weight_table(
    name: str,
    lab: Lab,
    words: Words,
    fits: Sequence[tuple[str, int, Sequence[float], float, float]],
) -> Table:
    """A column for each (heading, degree, weights, training error, test error)."""

    def terms(degree: int) -> list[Cell]:
        if lab.problem.has_one_input:
            return [f"$w_{{{power}}}$" for power in range(degree + 1)]
        return [words["intercept"], *map(Name, lab.basis_of(degree).terms(lab.problem.inputs))]

    names = terms(lab.highest)[: MOST_ROWS + 1]
    sets = ["train", "test"][: 1 + lab.problem.has_test_set]
    columns: list[tuple[Cell, Sequence[Cell]]] = [
        ("", [*names, *(f"{words[s]} {RMS}" for s in sets)])
    ]
    for heading, degree, weights, *errors in fits:
        cells: dict[Cell, Cell] = dict(zip(terms(degree), weight_cells(lab, weights), strict=True))
        shown = [cells.get(each, "") for each in names]
        columns.append((heading, [*shown, *map(lab.error, errors[: len(sets)])]))
    return from_columns(name, columns, verified=True)


def weight_cells(lab: Lab, weights: Sequence[float]) -> list[Number]:
    # Far from 0, or in a file's units, a weight that prints as 0.00 can still shape the curve.
    near_zero = lab.problem.has_true_curve and np.abs(lab.train.x).max() <= 2
    return textbook_column(weights) if near_zero else column(weights)
