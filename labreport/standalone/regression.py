"""One fit of a file's measurements, scored in sample and by cross-validation."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from labreport.data.problem import sample_of
from labreport.data.reading import Measurements
from labreport.errors import LabError
from labreport.fits.early_stopping import MINIMUM_ROWS
from labreport.fits.fit import Fit, root_mean_square
from labreport.fits.inputs import Array
from labreport.fits.splits import folds
from labreport.models.basis import MOST_TERMS, Basis, Powers
from labreport.models.least_squares import LeastSquares, Projection
from labreport.standalone.request import Request

MOST_VALUES = 100_000_000


@dataclass(frozen=True)
class Score:
    r2: float | None  # None if the target never varies
    rmse: float

    @classmethod
    def of(cls, y: Array, predicted: Array) -> Self:
        rmse = root_mean_square(y - predicted)
        spread = root_mean_square(y - y[0] - np.mean(y - y[0]))
        return cls(1 - min(rmse / spread, 1e150) ** 2 if spread else None, rmse)


@dataclass(frozen=True)
class Regression:
    data: Measurements
    request: Request
    terms: list[str]
    fit: Fit
    standard_errors: Array | None
    fitted: Array
    in_sample: Score
    cross_validated: Score | None  # None if a fold would have too few rows to fit
    folds: int
    copies: int  # rows that repeat an earlier one

    @property
    def is_shortest(self) -> bool:
        """Whether there are more weights than the rows can settle."""
        return bool(self.request.degree and self.fit.collinear)


def regress(data: Measurements, request: Request) -> Regression:
    sample, basis, method = sample_of(data), request.basis, request.chosen_method
    if request.degree > 1 and data.indicators:
        basis = Powers(request.degree, indicators=data.indicators) if sample.x.ndim > 1 else Basis()
    terms, rows = ["intercept", *basis.terms(data.features)], len(sample)
    if len(terms) - 1 > MOST_TERMS or rows * (len(terms) - 1) > MOST_VALUES:
        raise LabError(
            f"{len(terms) - 1:,} terms on {rows:,} rows are past the limit of {MOST_TERMS:,} terms "
            f"and {MOST_VALUES:,} values. Use fewer features or a lower --degree."
        )
    uses, projection = folds(sample.groups, request.seed), None
    if rows < max(len(terms), MINIMUM_ROWS) and data.rows_dropped > rows:
        raise LabError(f"Only {rows} rows are usable. {data.why_few_rows()}")
    if method == LeastSquares() and sample.different_rows >= len(terms):
        if request.degree > 1 and sample.x.ndim > 1:  # powers can hide what plain columns show
            _require_one_answer(data, 1, Projection(sample, Basis()))
        projection = Projection(sample, basis)
        _require_one_answer(data, request.degree, projection)
    fit, score = method.fit(sample, basis), None
    if uses.sum(axis=1).min() >= (len(terms) if method == LeastSquares() else MINIMUM_ROWS):
        held_out = projection.held_out(uses) if projection else method.held_out(sample, basis, uses)
        score = Score.of(sample.t, held_out)
    errors, fitted = projection.standard_errors(fit) if projection else None, fit.curve(sample.x)
    if errors is not None and not np.isfinite(errors).all():
        raise LabError("The standard errors are too large to hold. Rescale or lower --degree.")
    return Regression(
        data, request, terms, fit, errors, fitted, Score.of(sample.t, fitted), score,
        len(uses), rows - sample.different_rows,
    )  # fmt: skip


def _require_one_answer(data: Measurements, degree: int, projection: Projection) -> None:
    dependent = projection.spectrum.dependent_columns() if degree else ()
    powers = [1 if j in data.indicators else degree for j in range(len(data.features))]
    owners = np.repeat(range(len(powers)), powers)
    involved = {data.features[owners[k]]: owners[k] for k in dependent}
    for name, j in involved.items():
        if (distinct := len(np.unique(data.X[:, j]))) <= powers[j]:
            raise LabError(
                f"Column '{name}' has only {distinct} different values, too few for degree "
                f"{degree}. Lower --degree, leave the column out, or use --method ridge."
            )
    if names := ", ".join(f"'{name}'" for name in involved):
        raise LabError(
            (f"Columns {names}" if degree == 1 else f"The powers of {names} up to {degree}")
            + " are collinear: one follows from the others, so least squares has no single "
            "answer. Leave a column out with --features, or use --method ridge."
        )
