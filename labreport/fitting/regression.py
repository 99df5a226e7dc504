"""One fit of a file's measurements, scored in sample and by cross-validation."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from labreport.data.reading import Measurements
from labreport.errors import LabError
from labreport.fits.early_stopping import MINIMUM_ROWS
from labreport.fits.fit import Array
from labreport.fits.splits import folds
from labreport.fitting.model import Model
from labreport.fitting.ordinary import fit_mean, fit_ordinary
from labreport.fitting.regularised import fit_regularised
from labreport.fitting.request import Request
from labreport.progress import progress

FOLDS = 10
MOST_TERMS = 2_000
MOST_VALUES = 100_000_000


@dataclass(frozen=True)
class Score:
    r2: float | None  # None if the target never varies
    rmse: float

    @classmethod
    def of(cls, y: Array, predicted: Array) -> Self:
        # Dividing by the largest miss keeps a wild extrapolation from overflowing when squared.
        largest = float(np.abs(y - predicted).max()) or 1.0
        rmse = largest * float(np.sqrt(np.mean(((y - predicted) / largest) ** 2)))
        spread = float((y - y[0]).std())
        return cls(1 - min(rmse / spread, 1e150) ** 2 if spread else None, rmse)


@dataclass(frozen=True)
class Regression:
    data: Measurements
    request: Request
    terms: list[str]
    model: Model
    fitted: Array
    in_sample: Score
    cross_validated: Score | None  # None if a fold would have too few rows to fit
    folds: int


def regress(data: Measurements, request: Request) -> Regression:
    powers = ["" if k == 1 else f"^{k}" for k in range(1, request.degree + 1)]
    terms = ["intercept", *(name + power for name in data.features for power in powers)]
    rows = len(data.y)
    if len(terms) - 1 > MOST_TERMS or rows * (len(terms) - 1) > MOST_VALUES:
        raise LabError(
            f"{len(terms) - 1:,} terms on {rows:,} rows are past the limit of {MOST_TERMS:,} terms "
            f"and {MOST_VALUES:,} values. Use fewer features or a lower --degree."
        )
    if request.degree == 0:
        model, fewest = fit_mean(data.y), 1
    elif request.method == "least-squares":
        model, fewest = fit_ordinary(data, request.degree), len(terms)
    else:
        model, fewest = fit_regularised(data, request), MINIMUM_ROWS
    fitted = model.predict(data.X)
    held_out = folds(rows, FOLDS, np.random.default_rng(request.seed)) == 0
    score = None
    if rows - held_out[0].sum() >= fewest:
        predicted = np.empty(rows)
        for held in progress(held_out, "Cross-validating"):
            predicted[held] = model.predict_held_out(held)
        score = Score.of(data.y, predicted)
    in_sample = Score.of(data.y, fitted)
    return Regression(data, request, terms, model, fitted, in_sample, score, len(held_out))
