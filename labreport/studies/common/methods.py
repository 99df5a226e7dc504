"""The four methods on one problem, each tuned on the training rows alone."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from labreport.data.sample import Sample
from labreport.data.streams import stream
from labreport.data.synthetic import MANY_FEATURES
from labreport.fits import CollinearityWarning, Fit, fit_least_squares, fit_polynomial, fit_ridge
from labreport.fits.early_stopping import StoppedRuns, bag
from labreport.fits.fit import Array
from labreport.fits.lasso import LassoSearch, search_lasso
from labreport.fits.scaling import Standardised
from labreport.settings import Settings

METHODS = ("least_squares", "ridge", "lasso", "early_stopping")
FEATURE_DECIMALS = 3  # of the errors on the many-feature problem


@dataclass(frozen=True)
class Methods:
    """With a degree, the features are the powers of u, which is x mapped onto [0, 1]."""

    train: Sample
    test: Sample
    degree: int | None
    settings: Settings
    name: str  # of its random streams

    def features(self, x: Array) -> Array:
        if self.degree is None:
            return x
        u = (x - self.train.x.min()) / np.ptp(self.train.x)
        return np.vander(u, self.degree + 1, increasing=True)[:, 1:]

    @cached_property
    def data(self) -> Standardised:
        return Standardised.of(self.features(self.train.x), self.train.t)

    @cached_property
    def least_squares(self) -> Fit:
        if self.degree is not None:
            return fit_polynomial(self.train.x, self.train.t, self.degree)
        with warnings.catch_warnings(action="ignore", category=CollinearityWarning):
            return fit_least_squares(self.train.x, self.train.t)  # the report names the columns

    @cached_property
    def ridge(self) -> Fit:
        return fit_ridge(self.features(self.train.x), self.train.t)

    @cached_property
    def lasso(self) -> LassoSearch:
        return search_lasso(self.data, stream(self.settings.seed, f"{self.name} folds"))

    @cached_property
    def bagged(self) -> StoppedRuns:
        rng = stream(self.settings.seed, f"{self.name} bootstrap")
        return bag(self.data, rng, self.settings.resamples)

    def fit(self, method: str) -> Fit:
        fits: dict[str, Callable[[], Fit]] = {
            "least_squares": lambda: self.least_squares,
            "ridge": lambda: self.ridge,
            "lasso": lambda: self.lasso.fit,
            "early_stopping": lambda: self.bagged.average(),
        }
        return fits[method]()

    def predict(self, method: str, x: Array) -> Array:
        return self.fit(method).predict(x if method == "least_squares" else self.features(x))

    def test_rms(self, method: str) -> float:
        return self.test.rms(self.predict(method, self.test.x))


def many_feature_problem(settings: Settings, name: str) -> Methods:
    rng = stream(settings.seed, name)
    train = MANY_FEATURES.sample(MANY_FEATURES.rows, rng)
    test = MANY_FEATURES.sample(MANY_FEATURES.test_rows, rng)
    return Methods(train, test, None, settings, name)
