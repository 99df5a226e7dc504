"""The lasso, with its penalty chosen by cross-validation."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labreport.fits.fit import Array, Fit, Seed, checked_penalty, first_lowest
from labreport.fits.homotopy import Paths, lasso_paths
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.scaling import Standardised
from labreport.fits.splits import folds, split, unsplit

FOLDS = 10
SHARES = np.array([10 ** (-k / 20) for k in range(81)])  # of the largest useful penalty


@dataclass(frozen=True)
class LassoSearch:
    """The path on all rows, and the cross-validated error at each penalty tried."""

    path: Paths
    penalties: Array
    errors: Array
    chosen: int
    weights: Array  # standardised, at the chosen penalty
    fit: Fit


def search_lasso(data: Standardised, rng: Seed) -> LassoSearch:
    rows = len(data.y)
    every_row = np.ones((1, rows), dtype=np.uint8)
    splits = split(data, np.vstack([every_row, folds(rows, FOLDS, np.random.default_rng(rng))]))
    penalties = (np.abs(splits.training.zy[0]).max() or 1.0) * SHARES
    # λ weighs against a sum over rows, so a fold with fewer rows gets a smaller one.
    by_split = penalties * (splits.training.rows / rows)
    paths = lasso_paths(splits.training, by_split[:, -1:])
    weights = paths.at(by_split)
    errors = splits.held_out.sum_of_squares(weights).sum(axis=0).clip(0) / rows
    chosen = first_lowest(errors, float(errors[0]))
    fit = data.fit(weights[0, chosen], float(penalties[chosen]))
    path = Paths(paths.penalties[:1], paths.weights[:1])
    return LassoSearch(path, penalties, errors, chosen, weights[0, chosen], fit)


def fit_lasso(X: ArrayLike, y: ArrayLike, penalty: float | None = None, rng: Seed = 0) -> Fit:
    """Minimise ½‖y − w₀ − Zw‖² + λ‖w‖₁, where Z is X standardised.

    Without a penalty, λ is chosen by ten-fold cross-validation, with folds shuffled by `rng`.
    """
    if penalty is None:
        return search_lasso(Standardised.of(X, y, minimum_rows=3), rng).fit
    penalty = checked_penalty(penalty)
    if penalty == 0:
        return penalised_least_squares(X, y, penalty)
    data = Standardised.of(X, y)
    return data.fit(lasso_paths(unsplit(data), np.array([[penalty]])).weights[0, -1], penalty)
