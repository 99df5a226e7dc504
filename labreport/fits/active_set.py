"""The lasso's non-zero weights, and the linear algebra that follows them along the path."""

import numpy as np

from labreport.fits.inputs import Array
from labreport.fits.splits import Problems

ACCURATE = 1e-10  # of the penalty: a solution that misses by more is refined once
DEPENDENT = 1e-14  # a column whose new direction is this short adds nothing that ZᵀZ can resolve


class ActiveSets:
    """For each problem, the signs of its active weights and a basis V with VᵀV = (Z_AᵀZ_A)⁻¹.

    A weight that joins adds a row to V and one that leaves removes a row, so a step costs
    a few matrix-vector products and not a new factorisation.
    """

    def __init__(self, problems: Problems) -> None:
        batch, _, features = problems.zy.shape
        self._problems = problems
        self._basis = np.zeros((batch, min(features, int(problems.rows.max())), features))
        self._size = np.zeros(batch, dtype=int)
        self.signs = np.zeros((batch, 1, features))
        self.redundant = np.zeros((batch, features), dtype=bool)

    def solve(self, penalties: Array) -> tuple[Array, Array]:
        """Weights and correlations Zᵀ(y − Zw) at each penalty, if the signs were to hold."""
        pull = penalties * self.signs
        weights = self._inverse(self._problems.zy - pull)
        gradient = self._problems.gradient(weights)
        missed = (gradient + pull) * self.signs
        if (np.abs(missed) > ACCURATE * penalties).any():
            weights -= self._inverse(gradient + pull)
            gradient = self._problems.gradient(weights)
        return weights, -gradient

    def toggle(self, moving: Array, features: Array, signs: Array) -> None:
        """In each moving problem, let its feature leave if active, or join with its sign."""
        active = self.signs[np.arange(len(features)), 0, features] != 0
        if len(leaving := np.flatnonzero(moving & active)):
            self._leave(leaving, features[leaving])
        if len(joining := np.flatnonzero(moving & ~active)):
            self._join(joining, features, signs)

    def _inverse(self, vectors: Array) -> Array:
        basis = self._basis[:, : self._size.max()]
        return np.asarray(vectors @ basis.mT @ basis)

    def _join(self, batch: Array, features: Array, signs: Array) -> None:
        # The new row of V is the part of the feature that the active ones cannot stand in for.
        direction, features = -self._inverse(self._problems.gram_rows(features)), features[batch]
        direction[batch, 0, features] = 1
        length = np.vecdot(self._problems.gram(direction), direction)[batch, 0]
        rounding = (self._problems.rows * np.vecdot(direction, direction))[batch, 0]
        new = length > DEPENDENT * rounding
        self.redundant[batch, features] = ~new
        batch, features = batch[new], features[new]
        self._basis[batch, self._size[batch]] = direction[batch, 0] / np.sqrt(length[new, None])
        self._size[batch] += 1
        self.signs[batch, 0, features] = signs[batch, 0, features]

    def _leave(self, batch: Array, features: Array) -> None:
        # A reflection gathers the feature's column into the last row, which is then dropped.
        self._size[batch] -= 1
        basis, last, each = self._basis[batch], self._size[batch], np.arange(len(batch))
        mirror = basis[each, :, features]
        mirror[each, last] += np.copysign(np.linalg.norm(mirror, axis=1), mirror[each, last])
        mirror /= np.linalg.norm(mirror, axis=1, keepdims=True)
        basis -= 2 * mirror[:, :, None] * (mirror[:, None] @ basis)
        basis[each, last] = basis[each, :, features] = 0
        self._basis[batch] = basis
        self.signs[batch, 0, features] = 0
        self.redundant[batch] = False
