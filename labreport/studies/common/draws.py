"""The compared methods on many draws of one problem, with all the draws advancing together."""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from labreport.fits.early_stopping import bag
from labreport.fits.inputs import Array
from labreport.fits.lasso import search_lasso
from labreport.fits.ridge import penalties_by_splits
from labreport.fits.spectrum import Spectrum
from labreport.fits.splits import cross_validation
from labreport.models.basis import Basis
from labreport.models.resampling import least_squares_at
from labreport.studies.common.methods import METHODS, Methods

BATCH_VALUES = 2_000_000
TUNING = 100  # the folds take about as much memory as this many resamples


def errors_together(draws: Iterable[Methods]) -> Array:
    """A row for each draw, with each method's `test_rms`. The draws share their features."""
    errors, rest = [], iter(draws)
    for first in rest:
        problem, fits = first.problem, first.early_stopping.resamples + TUNING
        features = len(first.basis.terms(problem.inputs))
        values = fits * (features**2 + len(problem.train)) + len(problem.test)
        errors += _batch([first, *islice(rest, BATCH_VALUES // values)])
    return np.array(errors)


def _batch(draws: Sequence[Methods]) -> list[list[float]]:
    basis, resamples = draws[0].basis, draws[0].early_stopping.resamples
    features = basis.on(draws[0].problem.train.x)
    data = [features.standardised(each.problem.train) for each in draws]
    splits = cross_validation(data, [each.folds for each in draws])
    penalties, searches = penalties_by_splits(splits), search_lasso(splits)
    runs = bag(data, [each.early_stopping.rng for each in draws], resamples)
    errors = []
    for k, problem in enumerate(each.problem for each in draws):
        spectrum, X = Spectrum.of(data[k]), features.transform(problem.test.x)
        if basis == Basis():
            plain = spectrum.fit(0).curve(X)
        else:
            plain = least_squares_at(problem.train, basis, problem.test.x)
        fits = {
            "ridge": spectrum.fit(penalties[k]),
            "lasso": searches[k].fit,
            "early_stopping": runs[k].average(),
        }
        predicted = {"least_squares": plain} | {name: fit.curve(X) for name, fit in fits.items()}
        known = {name: problem.test.rms(each) for name, each in predicted.items()}
        # A method with no batched form here is fitted draw by draw.
        errors.append([known[m] if m in known else draws[k].test_rms(m) for m in METHODS])
    return errors
