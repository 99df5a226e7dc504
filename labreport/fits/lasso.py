"""The lasso, with its penalty chosen by cross-validation."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labreport.errors import LabError
from labreport.fits.fit import Fit, first_lowest
from labreport.fits.homotopy import Paths, lasso_paths
from labreport.fits.inputs import Array, Seed, checked_penalty
from labreport.fits.least_squares import penalised_least_squares
from labreport.fits.scaling import Standardised
from labreport.fits.splits import Splits, cross_validation, unsplit

SHARES = np.array([10 ** (-k / 20) for k in range(81)])  # of the largest useful penalty


def lasso(Z: Array, t: Array, penalty: float) -> Array:
    """Let in the feature that pulls hardest, then solve for the non-zero weights. Repeat."""
    A, b, w, share = Z.T @ Z, Z.T @ t, np.zeros(Z.shape[1]), 1.0
    for _ in range(100 * len(w)):
        pull, signs = b - A @ w, np.sign(w)  # pull = Zᵀ(t − Zw)
        if share == 1:  # each non-zero weight has pull = λ sign(w)
            if abs(pull[j := np.argmax(abs(pull))]) <= penalty * (1 + 1e-7):
                return w
            signs[j] = np.sign(pull[j])
        on = np.flatnonzero(signs)
        block = A[np.ix_(on, on)] + 1e-14 * len(t) * np.eye(len(on))  # never singular
        step = np.linalg.solve(block, pull[on] - penalty * signs[on])
        reach = np.divide(-w[on], step, out=np.full(len(on), 2.0), where=signs[on] * step < 0)
        share = reach.min(initial=1)  # stop short where a weight reaches zero
        w[on] = np.where(reach > share, w[on] + share * step, 0)
    raise LabError("The lasso is lost in rounding error. Drop the nearly collinear features.")


@dataclass(frozen=True)
class LassoSearch:
    """The path on all rows, and the cross-validated error at each penalty tried."""

    path: Paths
    penalties: Array
    errors: Array
    folds: int
    chosen: int
    fit: Fit


def search_lasso(splits: Splits) -> list[LassoSearch]:
    """One for each data set."""
    largest = np.abs(splits.by_data(splits.training.zy)[:, 0]).max(axis=2)
    penalties = np.where(largest, largest, 1) * SHARES
    by_split = splits.shared_out(penalties)
    paths = lasso_paths(splits.training, by_split[:, -1:])
    weights = paths.at(by_split)
    errors, by_data, searches = splits.errors(weights), splits.by_data(weights), []
    for k, data in enumerate(splits.data):
        chosen, count = first_lowest(errors[k], data.y), by_data.shape[1]
        fit = data.fit(by_data[k, 0, chosen], float(penalties[k, chosen]) * data.unit)
        path = paths.take(k * count)
        searches.append(LassoSearch(path, penalties[k], errors[k], count - 1, chosen, fit))
    return searches


def fit_lasso(X: ArrayLike, y: ArrayLike, penalty: float | None = None, rng: Seed = 0) -> Fit:
    """Minimise ½‖y − w₀ − Zw‖² + λ‖w‖₁, where Z is X standardised.

    Without a penalty, λ is chosen by ten-fold cross-validation, with folds shuffled by `rng`.
    """
    if penalty is None:
        data = Standardised.of(X, y, minimum_rows=3)
        return search_lasso(cross_validation([data], [rng]))[0].fit
    penalty = checked_penalty(penalty)
    if penalty == 0:
        return penalised_least_squares(X, y, penalty)
    data = Standardised.of(X, y)
    final = np.array([[min(penalty / data.unit, 1e300)]])
    return data.fit(lasso_paths(unsplit([data]), final).at(final)[0, 0], penalty)
