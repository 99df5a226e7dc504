"""A method fits a sample in a basis. Whatever it tunes, it tunes on that sample alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from labreport.data.sample import Sample
from labreport.fits import early_stopping, fit_lasso, fit_ridge, polynomial, ridge
from labreport.fits.fit import Fit, first_lowest
from labreport.fits.inputs import Array, Seed
from labreport.fits.lasso import LassoSearch, search_lasso
from labreport.fits.spectrum import Spectrum
from labreport.models.basis import Basis, Powers
from labreport.progress import progress


class Method(ABC):
    @abstractmethod
    def fit(self, sample: Sample, basis: Basis) -> Fit:
        """The model, with its weights and predictions in the data's own units."""

    def on_share(self, share: float) -> Self:
        """The same method for a share of the rows."""
        return self

    def held_out(self, sample: Sample, basis: Basis, folds: Array) -> Array:
        """Each row as predicted by a fit, tuning included, to the rows of the other folds."""
        predicted = np.empty(len(sample))
        for used in progress(folds > 0, "Cross-validating"):
            fit = self.on_share(used.mean()).fit(sample.take(used), basis)
            predicted[~used] = fit.curve(sample.x[~used])
        return predicted


@dataclass(frozen=True)
class _Penalised(Method):
    penalty: float | None = None  # None is chosen by cross-validation

    def on_share(self, share: float) -> Self:
        """λ weighs against a sum over rows, so fewer rows get a smaller one."""
        return replace(self, penalty=self.penalty and self.penalty * share)


@dataclass(frozen=True)
class Ridge(_Penalised):
    """The usual form standardises and frees w₀. PRML's penalises every weight of raw powers."""

    standardised: bool = True
    folds: Seed = None  # draws the folds that choose λ, in place of leave-one-out

    @property
    def ln_penalties(self) -> Array:
        return ridge.LN_PENALTIES if self.standardised else polynomial.LN_PENALTIES

    def fit(self, sample: Sample, basis: Basis) -> Fit:
        if self.standardised and self.folds is None:
            features = basis.on(sample.x)
            return features.restored(
                fit_ridge(features.transform(sample.x), sample.t, self.penalty)
            )
        penalty = self._chosen(sample, basis) if self.penalty is None else self.penalty
        return self.path(sample, basis, [penalty])[0]

    def path(self, sample: Sample, basis: Basis, penalties: Iterable[float]) -> list[Fit]:
        if not self.standardised:
            return [sample.polynomials.fit(_degree(basis), each) for each in penalties]
        features = basis.on(sample.x)
        spectrum = Spectrum.of(features.standardised(sample))
        return [features.restored(spectrum.fit(each)) for each in penalties]

    def leave_one_out(self, sample: Sample, basis: Basis, penalties: Array) -> Array:
        """The mean squared error at each penalty."""
        if self.standardised:
            data = basis.on(sample.x).standardised(sample)
            return ridge.leave_one_out(Spectrum.of(data), penalties) * data.unit**2
        misses = [sample.polynomials.left_out(_degree(basis), each) for each in penalties]
        return np.asarray(np.mean(np.square(misses), axis=1))

    def _chosen(self, sample: Sample, basis: Basis) -> float:
        if self.standardised:
            return ridge.penalty_by_folds(basis.on(sample.x).standardised(sample), self.folds)
        penalties = np.exp(self.ln_penalties)
        return float(
            penalties[first_lowest(self.leave_one_out(sample, basis, penalties), sample.t)]
        )


@dataclass(frozen=True)
class Lasso(_Penalised):
    folds: Seed = 0
    # Finds the weights at the chosen λ from (Z, t, λ), in place of reading them off the path.
    solver: Callable[[Array, Array, float], Array] | None = None

    def fit(self, sample: Sample, basis: Basis) -> Fit:
        features = basis.on(sample.x)
        if self.penalty is None:
            return features.restored(self.search(sample, basis).fit)
        return features.restored(fit_lasso(features.transform(sample.x), sample.t, self.penalty))

    def search(self, sample: Sample, basis: Basis) -> LassoSearch:
        """The search for λ, whose fit is one to the basis's features."""
        data = basis.on(sample.x).standardised(sample, 3)
        search = search_lasso(data, self.folds)
        if self.solver is None:
            return search
        weights = self.solver(data.Z, data.y, float(search.penalties[search.chosen]))
        return replace(search, fit=data.fit(weights, search.fit.penalty, code=(self.solver,)))


@dataclass(frozen=True)
class EarlyStopping(Method):
    """Bagged: the average of descents that each stop on the rows that their resample left out."""

    rng: Seed = 0
    resamples: int = early_stopping.RESAMPLES

    def fit(self, sample: Sample, basis: Basis) -> Fit:
        return basis.on(sample.x).restored(self.runs(sample, basis).average())

    def runs(self, sample: Sample, basis: Basis) -> early_stopping.StoppedRuns:
        data = basis.on(sample.x).standardised(sample, early_stopping.MINIMUM_ROWS)
        return early_stopping.bag(data, self.rng, self.resamples)


def _degree(basis: Basis) -> int:
    assert isinstance(basis, Powers), "PRML's form is that of a polynomial in one input"
    return basis.degree
