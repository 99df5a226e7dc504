"""The lasso's non-zero weights, and the linear algebra that follows them along the path."""

import numpy as np

from labreport.fits.inputs import Array
from labreport.fits.problems import Problems, Wide

ACCURATE = 1e-10  # of the penalty: a solution that misses by more is refined once
DEPENDENT = 1e-14  # a column whose new direction is this short adds nothing that ZᵀZ can resolve


class ActiveSets:
    """For each problem, its active features in slots, and a basis V with VᵀV = (Z_AᵀZ_A)⁻¹.

    A weight that joins fills a row and a column of V and one that leaves clears them, so a step
    costs a few matrix-vector products and not a new factorisation.
    """

    def __init__(self, problems: Problems) -> None:
        batch, _, features = problems.zy.shape
        slots, length = (
            min(features, int(problems.rows.max())),
            problems.image(problems.zy).shape[2],
        )
        self._problems, self.rows = problems, problems.rows
        self._basis, self._images = (
            np.zeros((batch, slots, slots)),
            np.zeros((batch, slots, length)),
        )
        self._starts, self._used = features * np.arange(batch)[:, None], 1
        self.members, self.signs = np.full((batch, slots), -1), np.zeros((batch, slots))
        self.weights, self.correlation = np.zeros((batch, slots)), problems.zy[:, 0]
        self.redundant = np.zeros((batch, features), dtype=bool)
        self._locate()

    def solve(self, penalties: Array) -> tuple[Array, Array]:
        """Weights and correlations Zᵀ(y − Zw) at these penalties, if the signs were to hold."""
        zy = self._problems.zy[:, 0]
        wanted = zy.take(self._flat) - penalties * self.signs
        weights = self._inverse(wanted)
        correlation = zy - self._problems.back(self._image(weights))[:, 0]
        missed = (correlation.take(self._flat) - penalties * self.signs) * self.filled
        if (np.abs(missed) > ACCURATE * penalties).any():
            weights += self._inverse(missed)
            correlation = zy - self._problems.back(self._image(weights))[:, 0]
        return weights, correlation

    def move(self, share: Array, weights: Array, correlation: Array) -> None:
        """Go this share of the way to a solution. The correlations are overwritten."""
        self.weights = (1 - share) * self.weights + share * weights
        correlation -= self.correlation
        correlation *= share
        self.correlation = self.correlation + correlation

    def toggle(self, moving: Array, features: Array, signs: Array) -> None:
        """In each moving problem, let its feature leave if active, or join with its sign."""
        leaving, slots = np.nonzero((self.members == features[:, None]) & moving[:, None])
        moving[leaving] = False
        if len(joining := np.flatnonzero(moving)):
            self._join(joining, features, signs)
        if len(leaving):
            self._leave(leaving, slots)
        self._locate()

    def _locate(self) -> None:
        self.filled, self._flat = self.members >= 0, self._starts + self.members
        self.places = self._flat[self.filled]

    def _inverse(self, vectors: Array) -> Array:
        basis = self._basis[:, : self._used]
        return np.asarray(vectors[:, None] @ basis.mT @ basis)[:, 0]

    def _image(self, weights: Array) -> Array:
        return np.asarray(weights[:, None, : self._used] @ self._images[:, : self._used])

    def _join(self, batch: Array, features: Array, signs: Array) -> None:
        # The new row of V is the part of the feature that the active ones cannot stand in for.
        column, is_wide = self._problems.column(features), isinstance(self._problems, Wide)
        products = np.matvec(self._images, column) if is_wide else column.take(self._flat)
        direction = -self._inverse(products)
        image = self._image(direction)[:, 0] + column
        if is_wide:
            length = np.vecdot(image, image)
        else:
            length = np.vecdot(image.take(self._flat), direction)
            length += image.take(self._starts[:, 0] + features)
        rounding = self.rows[:, 0] * (1 + np.vecdot(direction, direction))
        slots = self.filled.argmin(axis=1)[batch]
        new = (length > DEPENDENT * rounding)[batch] & ~self.filled[batch, slots]
        self.redundant[batch, features[batch]] = ~new
        batch, slots = batch[new], slots[new]
        direction[batch, slots] = 1
        self._basis[batch, slots] = direction[batch] / np.sqrt(length[batch, None])
        self._images[batch, slots] = column[batch]
        self.members[batch, slots], self.signs[batch, slots] = features[batch], signs[batch]
        self._used = slots.max(initial=self._used - 1) + 1

    def _leave(self, batch: Array, slots: Array) -> None:
        # A reflection gathers the slot's column into the slot's row, which is then cleared.
        basis, each = self._basis[batch, : self._used], np.arange(len(batch))
        mirror = basis[each, :, slots]
        mirror[each, slots] += np.copysign(np.sqrt(np.vecdot(mirror, mirror)), mirror[each, slots])
        along = np.vecmat(mirror, basis) * (2 / np.vecdot(mirror, mirror))[:, None]
        basis -= np.einsum("bi,bj->bij", mirror, along)
        basis[each, slots] = basis[each, :, slots] = 0
        self._basis[batch, : self._used] = basis
        self.members[batch, slots], self.signs[batch, slots] = -1, 0
        self.redundant[batch] = False
