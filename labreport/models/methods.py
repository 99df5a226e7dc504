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
from labreport.fits.splits import Splits, cross_validation, split
from labreport.models.basis import Basis
from labreport.models.features import Features
from labreport.progress import progress

# What tuning holds out: a validation set, the folds that a seed draws, or with None each row.
Held = Sample | Seed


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
    penalty: float | None = None  # None is chosen on held-out rows
    held: Held = None

    def on_share(self, share: float) -> Self:
        """λ weighs against a sum over rows, so fewer rows get a smaller one."""
        return replace(self, penalty=self.penalty and self.penalty * share)


@dataclass(frozen=True)
class Ridge(_Penalised):
    """The usual form standardises and frees w₀. PRML's penalises every raw weight."""

    standardised: bool = True

    @property
    def ln_penalties(self) -> Array:
        return ridge.LN_PENALTIES if self.standardised else polynomial.LN_PENALTIES

    def fit(self, sample: Sample, basis: Basis) -> Fit:
        features, penalty = basis.on(sample.x), self.penalty
        if self.standardised and (self.held is None or penalty is not None):
            return features.restored(fit_ridge(features.transform(sample.x), sample.t, penalty))
        if penalty is None and self.standardised:
            [penalty] = ridge.penalties_by_splits(held_out_splits(sample, features, self.held))
        elif penalty is None:
            penalties = np.exp(self.ln_penalties)
            penalty = penalties[first_lowest(self.errors(sample, basis, penalties), sample.t)]
        return self.path(sample, basis, [float(penalty)])[0]

    def path(self, sample: Sample, basis: Basis, penalties: Iterable[float]) -> list[Fit]:
        if not self.standardised:
            return list(map(basis.raw_fits(sample).fit, penalties))
        features = basis.on(sample.x)
        spectrum = Spectrum.of(features.standardised(sample))
        return [features.restored(spectrum.fit(each)) for each in penalties]

    def errors(self, sample: Sample, basis: Basis, penalties: Array) -> Array:
        """The mean squared error at each penalty, on the validation set or by leave-one-out."""
        if isinstance(self.held, Sample):
            return np.square(list(map(self.held.error, self.path(sample, basis, penalties))))
        if self.standardised:
            data = basis.on(sample.x).standardised(sample)
            return ridge.leave_one_out(Spectrum.of(data), penalties) * data.unit**2
        misses = map(basis.raw_fits(sample).left_out, penalties)
        return np.array([np.mean(each**2) for each in misses])

    def spreads(self, sample: Sample, basis: Basis, penalties: Array, x: Array) -> Array:
        """The mean variance of the predictions at x for each penalty, if the noise's is 1."""
        if not self.standardised:
            return np.array([basis.raw_fits(sample).smoother.spread(x, p) for p in penalties])
        features = basis.on(sample.x)
        spectrum = Spectrum.of(data := features.standardised(sample))
        reach = np.mean(((features.transform(x) - data.mean) / data.scale @ spectrum.axes) ** 2, 0)
        gains = spectrum.values / (spectrum.values**2 + penalties[:, None])
        return np.asarray(1 / len(sample) + gains**2 @ reach)


@dataclass(frozen=True)
class Lasso(_Penalised):
    held: Held = 0
    # Finds the weights at the chosen λ from (Z, t, λ), in place of reading them off the path.
    solver: Callable[[Array, Array, float], Array] | None = None

    def fit(self, sample: Sample, basis: Basis) -> Fit:
        features = basis.on(sample.x)
        if self.penalty is None:
            return features.restored(self.search(sample, basis).fit)
        return features.restored(fit_lasso(features.transform(sample.x), sample.t, self.penalty))

    def search(self, sample: Sample, basis: Basis) -> LassoSearch:
        """The search for λ, whose fit is one to the basis's features."""
        splits = held_out_splits(sample, basis.on(sample.x), self.held)
        [data], [search] = splits.data, search_lasso(splits)
        if self.solver is None:
            return search
        weights = self.solver(data.Z, data.y, float(search.penalties[search.chosen]))
        return replace(search, fit=data.fit(weights, search.fit.penalty, code=(self.solver,)))

    def weight_path(self, sample: Sample, basis: Basis, search: LassoSearch) -> tuple[Array, Array]:
        """Penalties of the search, and a row of standardised weights for each."""
        return search.penalties, search.path.at(search.penalties[None])[0]


@dataclass(frozen=True)
class EarlyStopping(Method):
    """Bagged: the average of descents that each stop on the rows that their resample left out."""

    rng: Seed = 0
    resamples: int = early_stopping.RESAMPLES

    def fit(self, sample: Sample, basis: Basis) -> Fit:
        return basis.on(sample.x).restored(self.runs(sample, basis).average())

    def runs(self, sample: Sample, basis: Basis) -> early_stopping.StoppedRuns:
        data = basis.on(sample.x).standardised(sample, early_stopping.MINIMUM_ROWS)
        return early_stopping.bag([data], [self.rng], self.resamples)[0]


def held_out_splits(sample: Sample, features: Features, held: Held) -> Splits:
    """The sample's folds, or its one split against a validation set."""
    data = [features.standardised(sample, 3)]
    if not isinstance(held, Sample):
        return cross_validation(data, [held])
    uses = np.arange(len(sample) + len(held)) < len(sample)
    splits = split([features.standardised(sample + held)], [uses[None].astype(np.uint8)])
    return replace(splits, data=data)
