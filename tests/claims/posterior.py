"""PRML's Bayesian formulas in long decimals, on the design that the report's ridge penalises."""

import math
from decimal import Context, Decimal, localcontext
from functools import lru_cache

import numpy as np
from claims.exact import decimal
from claims.refits import rows_of

SHORT = Context(20)


class Posterior:
    def __init__(self, features, t, is_centred, alpha, beta):
        self._features, self._beta = features, Decimal(beta)
        with localcontext(prec=features.digits + 40):
            self._solve(decimal(t), is_centred, Decimal(alpha) / self._beta)

    def _solve(self, t, is_centred, penalty):
        Phi, size = self._features.train, len(self._features.gram)
        prior = np.array([penalty * (not is_centred), *[penalty] * (size - 1)])
        moments, new = t @ Phi, self._features.new
        # After elimination, uᵀ(ΦᵀΦ + λI)⁻¹v is the sum of the products of u and v over the pivots.
        rows = np.column_stack([self._features.gram + np.diag(prior), moments, new.T])
        for k in range(size):
            rows[k + 1 :, k:] -= np.outer(rows[k + 1 :, k] / rows[k, k], rows[k, k:])
        pivots, fitted, reach = rows.diagonal(), rows[:, size], rows[:, size + 1 :].T
        volume = math.prod((pivots / penalty)[int(is_centred) :], start=Decimal(1))
        misfit = self._beta * (t @ t - fitted @ (fitted / pivots))
        noise = (len(t) - is_centred) * math.log(float(self._beta) / (2 * math.pi))
        self.log_evidence = (noise - float(misfit) - float(volume.ln(SHORT))) / 2
        self.mean = (reach @ (fitted / pivots)).astype(float)
        self.deviation = np.sqrt((1 + reach**2 @ (1 / pivots)) / self._beta).astype(float)


def features_of(r, degree):
    return r.refits.design(degree, "raw" if r.has_prml_ridge else "usual")


def degrees(r):
    return range(r.data.degree + 1) if r.data.degree else [None]


@lru_cache(64)
def _posterior(features, t, *rest):
    return Posterior(features, np.frombuffer(t), *rest)


def posterior(r, degree, scale=1):
    """With the α and β that the report prints, or a multiple of that α."""
    precisions = scale * r.bayes.alpha, r.bayes.beta
    t = np.ascontiguousarray(r.lab.train.t).tobytes()
    return _posterior(features_of(r, degree), t, not r.has_prml_ridge, *precisions)


def log_evidences(r):
    return [posterior(r, m).log_evidence for m in degrees(r)]


def noise_variance(r):
    """Of the fit that the text names, or None if that takes a penalty."""
    features, t = r.refits.plain_design(r.bayes.noise_degree), r.lab.train.t
    if (weights := features.rank()) > len(set(rows_of(r.lab.train))) // 2:
        return None
    return features.training_rms(t, 0) ** 2 * len(t) / (len(t) - weights)
