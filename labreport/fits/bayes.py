"""Bayesian linear regression (PRML sections 3.3 to 3.5), along the principal axes of the design."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from labreport.fits.inputs import Array

SEARCH_STEP = 0.25  # in ln λ
LEVEL = 1e-6  # log evidences that differ by less are a tie
LEAST_NOISE = 1e-8  # of the targets' size; much less would be float64's own rounding


def log_evidence(s: Array, y: Array, rest: float, N: int, alpha: Array, beta: Array) -> Array:
    """PRML eq. 3.86, from Φ = U diag(s) Vᵀ, y = Uᵀt and rest = ‖t − Uy‖²."""
    shrink = np.hypot(1, s * np.sqrt(beta / alpha))  # prior width / posterior width
    misfit = beta * (rest + np.sum((y / shrink) ** 2, axis=0))
    return np.asarray((N * np.log(beta / (2 * np.pi)) - misfit) / 2 - np.log(shrink).sum(axis=0))


def predictive_variance(s: Array, z: Array, alpha: float, beta: float) -> Array:
    """1/β + φᵀSφ, where each row of z is Vᵀφ(x)."""
    return np.asarray(1 / beta + np.sum((z / np.hypot(alpha**0.5, beta**0.5 * s)) ** 2, axis=1))


@dataclass(frozen=True)
class Model:
    """A design and its targets, for any prior precision α and noise precision β."""

    values: Array  # the singular values that are not zero
    targets: Array  # along the left singular vectors
    rest: float  # the sum of squares that no weights can fit
    rows: int
    # Vᵀφ for each input. Any further columns are directions that the data do not reach.
    along_axes: Callable[[Array], Array]
    free_level: bool = False  # w₀ has a flat prior, so it is integrated out and takes up one row

    def log_evidence(self, alpha: Array | float, beta: Array | float) -> Array:
        """One for each pair of precisions."""
        s, y, rows = self.values[:, None], self.targets[:, None], self.rows - self.free_level
        return log_evidence(s, y, self.rest, rows, np.asarray(alpha), np.asarray(beta))

    def deviations(self, x: Array, alphas: Sequence[float], beta: float) -> list[Array]:
        """Of a new target at each x, for each α. With α = 0 the data must reach every direction."""
        z = self.along_axes(x)
        s = np.pad(self.values, (0, z.shape[1] - len(self.values)))
        level = self.free_level / (self.rows * beta)
        return [np.sqrt(level + predictive_variance(s, z, alpha, beta)) for alpha in alphas]

    @property
    def rank(self) -> int:
        return len(self.values) + self.free_level

    @property
    def mean_square(self) -> float:
        """Of the targets, or 1 if they are all zero."""
        return float(self.rest + self.targets @ self.targets) / self.rows or 1.0

    def noise_variance(self, most_weights: int) -> float:
        """‖t − Φm‖² / (N − γ), PRML eq. 3.95, at the least λ with at most this γ."""
        removed = 0 * self.values
        if self.rank > most_weights:
            ends = 2 * np.log([self.values.min(), self.values.max()]) + np.array([-30, 30])
            left = self.rank - most_weights
            removed = self._removed(_bisect(lambda ln: self._removed(ln).sum() < left, *ends))
        squares = self.rest + np.sum((removed * self.targets) ** 2)
        return float(squares / (self.rows - min(self.rank, most_weights)))

    def peak(self, beta: float, grid: Array) -> float:
        """The ln λ of highest evidence, between the ends of a falling grid. A tie takes an end."""

        def is_rising(ln_penalty: float) -> bool:
            removed = self._removed(ln_penalty)  # γ > α‖m‖², PRML eq. 3.92
            return bool((1 - removed) @ (1 - beta * removed * self.targets**2) > 0)

        heights = self.log_evidence(beta * np.exp(grid), beta)
        for end in 0, -1:
            if heights[end] > heights.max() - LEVEL:
                return float(grid[end])
        return _bisect(is_rising, grid[heights.argmax() + 1], grid[heights.argmax() - 1])

    def _removed(self, ln_penalty: float) -> Array:
        """λ / (s² + λ): the share of each of the targets that ridge leaves unfitted."""
        return np.asarray(np.hypot(1, self.values * math.exp(-ln_penalty / 2)) ** -2)


@dataclass(frozen=True)
class Precisions:
    alpha: float
    beta: float
    noise_model: int | None = None  # the position of the one whose residuals gave β
    at_limit: bool = False  # there is no noise to measure, or no peak inside the search


def estimate(
    models: Sequence[Model], for_noise: Sequence[Model], different_rows: int, ln_penalties: Array
) -> Precisions:
    """β from residuals, and then the α that gives any of the growing models the highest evidence.

    β is not tuned on the evidence too. With a few points and raw powers that usually calls all of
    the signal noise, and with a fit through every point it can run off to infinity.
    Both are rounded as they are printed, so that a reader can recompute all the rest.
    """
    half, size = different_rows // 2, models[-1].mean_square
    source = next((k for k, model in enumerate(for_noise) if model.rank >= half), len(models) - 1)
    variance, least = for_noise[source].noise_variance(half), LEAST_NOISE**2 * size
    beta = _rounded(1 / max(variance, least))
    # Faint noise calls for a smaller λ than ridge ever tries.
    low = ln_penalties.min() - max(0, math.log(beta * size))
    grid = np.arange(ln_penalties.max(), low, -SEARCH_STEP)
    peaks = [model.peak(beta, grid) for model in models]
    heights = np.array(
        [m.log_evidence(beta * math.exp(ln), beta) for m, ln in zip(models, peaks, strict=True)]
    )
    best = peaks[int((heights > heights.max() - LEVEL).argmax())]
    at_limit = variance < least or best in (grid[0], grid[-1])
    return Precisions(_rounded(beta * math.exp(best)), beta, source, at_limit)


def _rounded(value: float) -> float:
    return float(f"{value:.3g}")


def _bisect(is_below: Callable[[float], bool], low: float, high: float) -> float:
    while high - low > 1e-9:
        middle = (low + high) / 2
        low, high = (middle, high) if is_below(middle) else (low, middle)
    return float(high)
