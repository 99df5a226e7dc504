"""The eigenvalues that govern the optimisers."""

from functools import lru_cache

import mpmath
from claims.exact import design


def eigenvalues(r, degree):
    """Of ΦᵀΦ + λI, falling, in the directions that the points determine."""
    x, basis = r.lab.train.x, r.basis
    features = design(x, x[:1], degree, "centred" if basis == "powers" else "raw", basis)
    return [each + r.lab.settings.descent_penalty for each in _of_gram(features)]


@lru_cache(24)
def _of_gram(features):
    with mpmath.workdps(features.digits // 2 + 20):
        values = mpmath.eigsy(mpmath.matrix(features.gram.astype(str).tolist()), eigvals_only=True)
    return sorted(map(float, values), reverse=True)[: features.rank()]
