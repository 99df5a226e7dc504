"""Batches of sums of squares ‖y − Zw‖², which a solver advances together."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

import numpy as np

from labreport.fits.fit import row_blocks
from labreport.fits.inputs import Array

SMALL = 40  # up to this size, ten products of matrices cost less than their eigenvalues
SQUARINGS = 5  # so many cannot underflow
ROUNDING = 1e-14


class Problems(ABC):
    """Weights have shape (batch, any, features). ZᵀZw is `back(image(w))`."""

    rows: Array  # (batch, 1)
    zy: Array  # (batch, 1, features)
    yy: Array  # (batch, 1)

    @abstractmethod
    def take(self, chosen: Array) -> Self:
        """The problems at these positions."""

    @abstractmethod
    def image(self, w: Array) -> Array:
        """Zw if Z is wide, and else ZᵀZw, which is then the shorter."""

    @abstractmethod
    def back(self, image: Array) -> Array: ...

    @abstractmethod
    def column(self, features: Array) -> Array:
        """The image (batch, length) of one feature in each problem."""

    @abstractmethod
    def sum_of_squares(self, w: Array) -> Array: ...

    @abstractmethod
    def _square(self) -> Array:
        """The smaller of ZᵀZ and ZZᵀ."""

    @abstractmethod
    def _axes(self) -> tuple[Array, Array]:
        """The eigenvalues and eigenvectors of ZᵀZ."""

    def gradient(self, w: Array) -> Array:
        """The gradient of ½‖y − Zw‖²."""
        return np.asarray(self.back(self.image(w)) - self.zy)

    def ridge(self, penalties: Array) -> Array:
        """The weights (batch, any, features) at penalties (batch, any)."""
        squares, axes = self._axes()
        real = squares > ROUNDING * squares.max(axis=1, keepdims=True)
        along = self.zy @ axes * real[:, None]
        return np.asarray(along / (squares.clip(0)[:, None] + penalties[..., None]) @ axes.mT)

    def curvature(self) -> Array:
        """The largest eigenvalue of ZᵀZ, and 1 where every feature is constant."""
        A = self._square()
        parts = [largest_eigenvalues(A[part]) for part in row_blocks(len(A), 3 * A[0].size, 1)]
        return np.asarray(np.maximum(np.concatenate(parts), 1)[:, None, None])


@dataclass(frozen=True)
class Tall(Problems):
    gram: Array  # ZᵀZ
    zy: Array
    yy: Array
    rows: Array

    def take(self, chosen: Array) -> "Tall":
        return Tall(self.gram[chosen], self.zy[chosen], self.yy[chosen], self.rows[chosen])

    def image(self, w: Array) -> Array:
        return np.asarray(w @ self.gram)

    def back(self, image: Array) -> Array:
        return image

    def column(self, features: Array) -> Array:
        return np.asarray(self.gram[np.arange(len(features)), features])

    def sum_of_squares(self, w: Array) -> Array:
        return np.asarray(self.yy + np.vecdot(self.image(w), w) - 2 * (w @ self.zy.mT)[..., 0])

    def _square(self) -> Array:
        return self.gram

    def _axes(self) -> tuple[Array, Array]:
        return np.linalg.eigh(self.gram)


class Wide(Problems):
    """Z = rootsᵀ × (X − mean) × inverse is never formed, so the problems can share one X.

    X is (rows, features), or one such for each problem. The rest are (batch, 1, any). `roots` are
    those of how often each row counts, and y has been multiplied by them.
    """

    def __init__(self, X: Array, mean: Array, inverse: Array, roots: Array, y: Array) -> None:
        self.X, self.mean, self.inverse, self.roots, self.y = X, mean, inverse, roots, y
        self.rows, self.zy = np.vecdot(roots, roots).round(), self.back(y)
        self.yy = np.vecdot(y, y)

    def take(self, chosen: Array) -> "Wide":
        own = (each[chosen] for each in (self.mean, self.inverse, self.roots, self.y))
        return Wide(self.X if self.X.ndim == 2 else self.X[chosen], *own)

    def image(self, w: Array) -> Array:
        w = w * self.inverse
        return np.asarray((_times(w, self.X.mT) - w @ self.mean.mT) * self.roots)

    def back(self, image: Array) -> Array:
        # The mean drops out for training rows, which are centred. No others need this.
        return np.asarray(_times(image * self.roots, self.X) * self.inverse)

    def column(self, features: Array) -> Array:
        each = np.arange(len(features))
        values = self.X.T[features] if self.X.ndim == 2 else self.X[each, :, features]
        mean, inverse = self.mean[each, :, features], self.inverse[each, :, features]
        return np.asarray((values - mean) * inverse * self.roots[:, 0])

    def sum_of_squares(self, w: Array) -> Array:
        misses = self.image(w) - self.y
        return np.asarray(np.vecdot(misses, misses))

    def _square(self) -> Array:
        return np.array([Z @ Z.T for Z in map(self._formed, range(len(self.y)))])

    def _axes(self) -> tuple[Array, Array]:
        Z = np.array(list(map(self._formed, range(len(self.y)))))
        axes, values, _ = np.linalg.svd(Z.mT, full_matrices=False)
        return values**2, axes

    def _formed(self, k: int) -> Array:
        X = self.X if self.X.ndim == 2 else self.X[k]
        return np.asarray((X - self.mean[k]) * self.inverse[k] * self.roots[k].T)


def _times(vectors: Array, X: Array) -> Array:
    """With a shared X, one product of matrices serves the whole batch."""
    if X.ndim > 2:
        return np.asarray(vectors @ X)
    return np.asarray(vectors.reshape(-1, len(X)) @ X).reshape(*vectors.shape[:2], -1)


def largest_eigenvalues(A: Array) -> Array:
    """Of positive semi-definite matrices. A high power of one keeps only its leading direction."""
    largest, unsure, power = np.empty(len(A)), np.arange(len(A)), A
    for _ in range(2 if A.shape[1] <= SMALL else 0):
        power = power / np.einsum("bii->b", power).clip(1e-300)[:, None, None]
        for _ in range(SQUARINGS):
            power = power @ power
        trace, flat = np.einsum("bii->b", power).clip(1e-150), power.reshape(len(A), -1)
        largest[unsure] = np.vecdot(flat, A.reshape(len(A), -1)) / trace
        # The squares of its entries add up to the square of its trace only at rank one.
        mixed = np.vecdot(flat, flat) < (1 - ROUNDING) * trace**2
        if not mixed.any():
            return largest
        if not mixed.all():
            unsure, power, A = unsure[mixed], power[mixed], A[mixed]
    largest[unsure] = np.linalg.eigvalsh(A)[:, -1]
    return largest
