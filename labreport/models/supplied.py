"""The methods with their weights from someone else's solvers. Every choice stays the package's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from labreport.data.sample import Sample
from labreport.fits.descent import dot
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.lasso import LassoSearch
from labreport.fits.scaling import Standardised
from labreport.fits.splits import bootstrap
from labreport.models.basis import Basis
from labreport.models.least_squares import LeastSquares
from labreport.models.methods import EarlyStopping, Lasso, Method, Ridge

# Takes the arguments of its namesake in solvers.py, and gives NaN where that gave no weights.
Solver = Callable[..., Array]
Solvers = Mapping[str, Solver]
M = TypeVar("M", bound=Method)

PATH_STRIDE = 8  # coordinate descent in plain Python is too slow for every penalty


class Gap(Fit):
    """Stands for a fit that no solver gave. All its weights and predictions are NaN."""

    def __post_init__(self) -> None:
        pass


def fitted(build: Callable[[Array], Fit], weights: Array) -> Fit:
    """The fit with these weights, or a gap of its shape."""
    if not np.isnan(weights).any():
        return build(weights)
    fit = build(np.zeros_like(weights))
    scaled = None if fit.standardised is None else fit.standardised * np.nan
    return Gap(fit.coefficients * np.nan, lambda x: fit.curve(x) * np.nan, standardised=scaled)


def _linear(design: Callable[[Array], Array], weights: Array, penalty: float | None = None) -> Fit:
    # Huge weights cancel, so only sums in a fixed order repeat on another processor.
    return fitted(lambda w: Fit(w, lambda x: dot(design(x), w), penalty), weights)


def _on_varying(solver: Solver, data: Standardised, penalty: float) -> Array:
    """A constant column cannot be standardised, so the solver is not shown it."""
    weights = np.zeros(len(data.varies))
    if data.varies.any():
        weights[data.varies] = solver(data.Z[:, data.varies], data.y, penalty)
    return weights


@dataclass(frozen=True)
class _Supplied:
    supplied: Solver = field(kw_only=True)


@dataclass(frozen=True)
class _LeastSquares(_Supplied, LeastSquares):
    def fit(self, sample: Sample, basis: Basis) -> Fit:
        features = basis.on(sample.x)
        fit = _linear(features.columns, self.supplied(features.columns(sample.x), sample.t))
        return replace(fit, coefficients=features.in_data_units(fit.coefficients))


@dataclass(frozen=True)
class _Ridge(_Supplied, Ridge):
    @property
    def _chooser(self) -> Ridge:
        return Ridge(self.penalty, self.held, self.standardised)

    def fit(self, sample: Sample, basis: Basis) -> Fit:
        return self.path(sample, basis, [self._chooser.fit(sample, basis).penalty or 0.0])[0]

    def errors(self, sample: Sample, basis: Basis, penalties: Array) -> Array:
        return self._chooser.errors(sample, basis, penalties)

    def path(self, sample: Sample, basis: Basis, penalties: Iterable[float]) -> list[Fit]:
        features = basis.on(sample.x)
        if self.standardised:
            data = features.standardised(sample)
            weights = (self.supplied(data.Z, data.y, each) for each in penalties)
            return [features.restored(fitted(data.fit, each)) for each in weights]
        from_raw = features.from_data_units(np.eye(features.columns(sample.x[:1]).shape[1]))

        def raw_design(x: Array) -> Array:
            columns = features.columns(x)
            return np.column_stack([dot(columns, each) for each in from_raw.T])

        Phi = raw_design(sample.x)
        return [_linear(raw_design, self.supplied(Phi, sample.t, p), p) for p in penalties]


@dataclass(frozen=True)
class _Lasso(_Supplied, Lasso):
    def search(self, sample: Sample, basis: Basis) -> LassoSearch:
        search = Lasso(self.penalty, self.held).search(sample, basis)
        data = basis.on(sample.x).standardised(sample)
        weights = _on_varying(self.supplied, data, float(search.penalties[search.chosen]))
        return replace(search, fit=fitted(data.fit, weights))

    def weight_path(self, sample: Sample, basis: Basis, search: LassoSearch) -> tuple[Array, Array]:
        data = basis.on(sample.x).standardised(sample)
        penalties = search.penalties[
            sorted({*range(0, len(search.penalties), PATH_STRIDE), search.chosen})
        ]
        return penalties, np.array(
            [_on_varying(self.supplied, data, p) for p in penalties.tolist()]
        )


@dataclass(frozen=True)
class _Bagging(_Supplied, EarlyStopping):
    def fit(self, sample: Sample, basis: Basis) -> Fit:
        features = basis.on(sample.x)
        uses = bootstrap(features.standardised(sample).rows.groups, self.rng, self.resamples)
        rows = np.array(list(map(_row_numbers, uses)))
        fit = _linear(features.design, self.supplied(features.transform(sample.x), sample.t, rows))
        return replace(fit, coefficients=features.in_data_units(fit.coefficients))


def _row_numbers(uses: Array) -> Array:
    """N of them. Copies are drawn together, so the repeats are stretched to make up that count."""
    drawn = np.flatnonzero(uses)
    repeats, wanted = np.repeat(drawn, uses[drawn] - 1), len(uses) - len(drawn)
    return np.sort(np.append(drawn, repeats[np.arange(wanted) * len(repeats) // wanted]))


_KINDS: dict[type[Method], tuple[str, Callable[..., Any]]] = {
    LeastSquares: ("least_squares", _LeastSquares),
    Ridge: ("ridge", _Ridge),
    Lasso: ("lasso", _Lasso),
    EarlyStopping: ("bagging", _Bagging),
}


def solved_by(method: M, solvers: Solvers) -> M:
    """The same method with its weights from these solvers, if its own is among them."""
    function, kind = _KINDS.get(type(method), ("", type(method)))
    return kind(**vars(method), supplied=solvers[function]) if function in solvers else method
