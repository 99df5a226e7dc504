"""The exact lasso path, which is a straight line between one knot and the next."""

from dataclasses import dataclass

import numpy as np

from labreport.errors import LabError
from labreport.fits.active_set import ActiveSets
from labreport.fits.inputs import Array
from labreport.fits.splits import Problems

TOLERANCE = 1e-9  # of the final penalty: how far a condition may be missed without an event
ROUNDING = 1e-13  # of the first penalty: what is finer than this is noise
KNOTS_PER_FEATURE = 100  # real paths have two or three


@dataclass(frozen=True)
class Paths:
    """Penalties (batch, knots), falling, and the weights (batch, knots, features) there."""

    penalties: Array
    weights: Array

    def at(self, penalties: Array) -> Array:
        """The weights (batch, any, features) at penalties (batch, any)."""
        batch = np.arange(len(penalties))[:, None]
        above = (self.penalties[:, None] > penalties[:, :, None]).sum(axis=2)
        after = above.clip(1, self.penalties.shape[1] - 1)
        high, low = self.penalties[batch, after - 1], self.penalties[batch, after]
        share = ((high - penalties) / np.where(high > low, high - low, np.inf)).clip(0, 1)[
            ..., None
        ]
        before = self.weights[batch, after - 1]
        return np.asarray((1 - share) * before + share * self.weights[batch, after])


def next_knot(active: ActiveSets, ends: Array, rows: Array, noise: Array) -> tuple[Array, Array]:
    """Go from λ = ends[0] towards ends[1] until a weight joins or leaves."""
    w, correlation = active.solve(ends)
    is_active = active.signs != 0
    signs = np.where(is_active, active.signs, np.sign(correlation[:, 1:]))
    # An active weight keeps its sign; any other has |correlation| ≤ λ.
    slack = np.where(is_active, rows * signs * w, ends - signs * correlation)
    now, later = slack[:, 0] * (slack[:, 0] > noise), slack[:, 1]
    breaks = (later < -noise) & ~active.redundant
    shares = np.divide(now, now - later, out=np.ones_like(now), where=breaks)
    share = shares.min(axis=1, keepdims=True)
    active.toggle(share[:, 0] < 1, shares.argmin(axis=1), signs)
    weights = (1 - share) * w[:, 0] + share * w[:, 1]
    stays = rows[:, 0] * active.signs[:, 0] * weights > noise
    return (1 - share) * ends[:, 0] + share * ends[:, 1], weights * stays


def lasso_paths(problems: Problems, final: Array) -> Paths:
    """Follow each problem from the penalty at which w = 0 down to its `final` (batch, 1).

    Tied events are taken one at a time, lowest feature first, which cannot cycle (Murty's rule).
    """
    active, rows = ActiveSets(problems), problems.rows[..., None]
    penalty = np.maximum(np.abs(problems.zy).max(axis=2), final)
    noise = np.maximum(TOLERANCE * final, ROUNDING * penalty)
    knots = [(penalty, np.zeros_like(problems.zy[:, 0]))]
    for _ in range(KNOTS_PER_FEATURE * (problems.zy.shape[2] + 1)):
        knots.append(next_knot(active, np.stack([knots[-1][0], final], axis=1), rows, noise))
        if (knots[-1][0] <= final).all():
            penalties, weights = zip(*knots, strict=True)
            return Paths(np.hstack(penalties), np.stack(weights, axis=1))
    raise LabError(
        "The lasso path is lost in rounding error, because features are nearly collinear. "
        "Use a larger penalty, or drop the near copies."
    )
