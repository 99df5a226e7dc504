"""The exact lasso path, which is a straight line between one knot and the next."""

from dataclasses import dataclass

import numpy as np

from labreport.errors import LabError
from labreport.fits.active_set import ActiveSets
from labreport.fits.inputs import Array
from labreport.fits.problems import Problems

TOLERANCE = 1e-9  # of the final penalty: how far a condition may be missed without an event
ROUNDING = 1e-13  # of the first penalty: what is finer than this is noise
KNOTS_PER_FEATURE = 100  # real paths have two or three


@dataclass(frozen=True)
class Paths:
    """Falling penalties (batch, knots), and the active weights (batch, knots, slots) there."""

    penalties: Array
    weights: Array
    members: Array  # the feature in each slot on the way to a knot, or −1
    features: int

    def take(self, k: int) -> "Paths":
        return Paths(self.penalties[[k]], self.weights[[k]], self.members[[k]], self.features)

    def at(self, penalties: Array) -> Array:
        """The weights (batch, any, features) at penalties (batch, any)."""
        batch = np.arange(len(penalties))[:, None]
        above = np.array(list(map(np.searchsorted, -self.penalties, -penalties)))
        after = above.clip(1, self.penalties.shape[1] - 1)
        high, low = self.penalties[batch, after - 1], self.penalties[batch, after]
        share = ((high - penalties) / np.where(high > low, high - low, np.inf)).clip(0, 1)
        active = (1 - share[..., None]) * self.weights[batch, after - 1]
        active += share[..., None] * self.weights[batch, after]
        # Empty slots land in a spare first column.
        weights = np.zeros((*penalties.shape, 1 + self.features))
        starts = np.arange(1, weights.size, 1 + self.features).reshape(*penalties.shape, 1)
        weights.ravel()[starts + self.members[batch, after]] = active
        return weights[..., 1:]


def next_knot(active: ActiveSets, penalty: Array, final: Array, noise: Array) -> Array:
    """Go from λ = penalty towards the final λ until a weight joins or leaves. Returns that λ."""
    w, correlation = active.solve(final)
    # An active weight keeps its sign; any other has |correlation| ≤ λ.
    signs, held = np.sign(correlation), active.rows * active.signs
    now, later = penalty - signs * active.correlation, final - signs * correlation
    now.ravel()[active.places] = (held * active.weights)[active.filled]
    later.ravel()[active.places] = (held * w)[active.filled]
    now *= now > noise
    holds = (later >= -noise) | active.redundant
    shares = np.maximum(now / np.maximum(now - later, noise), holds)
    share = shares.min(axis=1, keepdims=True, initial=1)
    # Columns can be copies in one fold alone, and rounding must not choose between them.
    each, first = np.arange(len(w)), (shares <= share + TOLERANCE * (1 - share)).argmax(axis=1)
    active.move(share, w, correlation)
    active.toggle(share[:, 0] < 1, first, signs[each, first])
    active.weights *= active.rows * active.signs * active.weights > noise
    return np.asarray((1 - share) * penalty + share * final)


def lasso_paths(problems: Problems, final: Array) -> Paths:
    """Follow each problem from the penalty at which w = 0 down to its `final` (batch, 1).

    Tied events are taken one at a time, lowest feature first, which cannot cycle (Murty's rule).
    """
    active, features = ActiveSets(problems), problems.zy.shape[2]
    penalty = np.maximum(np.abs(problems.zy).max(axis=2), final)
    noise = np.maximum(TOLERANCE * final, ROUNDING * penalty)
    knots = [(penalty[:, 0], active.weights, active.members.copy())]
    for _ in range(KNOTS_PER_FEATURE * (features + 1)):
        members, penalty = active.members.copy(), next_knot(active, penalty, final, noise)
        knots.append((penalty[:, 0], active.weights, members))
        if (penalty <= final).all():
            penalties, weights, members = (np.stack(each, 1) for each in zip(*knots, strict=True))
            return Paths(penalties, weights, members, features)
    raise LabError(
        "The lasso path is lost in rounding error, because features are nearly collinear. "
        "Use a larger penalty, or drop the near copies."
    )
