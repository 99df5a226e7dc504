"""Least squares and ridge with so many digits that no spacing of x can spoil them."""

import math
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import lru_cache, wraps

import numpy as np
from claims.bases import BASES

LARGEST_DENOMINATOR = 1000
decimal = np.frompyfunc(Decimal, 1, 1)


def precisely(method):
    @wraps(method)
    def wrapped(self, *arguments):
        with localcontext(prec=self.digits):
            return method(self, *arguments)

    return wrapped


class Design:
    """The features of the training inputs and of new ones, after a column of ones.

    `form` is "raw", "centred" (x on [−1, 1]) or "usual" (standardised, with a free intercept).
    Where many weights fit equally well, a penalty of 0 gives those that a penalty finds shortest.
    """

    def __init__(self, x, new, degree, form, basis, indicators):
        self._may_be_singular = basis != "powers" or x.ndim > 1 or len(set(x)) <= degree
        x, new = (each[:, None] if x.ndim == 1 else each for each in (x, new))
        self.digits = 120
        if basis == "powers" and degree is not None:
            # ΦᵀΦ loses the square of spread**degree, and 1 − leverage as much again.
            size = abs(x).max() or 1
            gap = min(np.diff(np.unique(column)).min(initial=2 * size) for column in x.T)
            self.digits = 40 + math.ceil(4 * degree * math.log10(2 * size / gap))
            if self._may_be_singular:
                self.digits *= 2
                self.digits += math.ceil(6 * degree * abs(math.log10(size)))
        self._known = {}
        self._build(decimal(np.concatenate([x, new])), len(x), degree, form, basis, indicators)

    @precisely
    def _build(self, X, rows, degree, form, basis, indicators):
        if degree is not None:
            if basis != "powers":
                X = np.column_stack([_on_unit_interval(column, rows) for column in X.T])
            elif form != "raw":
                X = (X - X[:rows].min(axis=0)) / [each or 1 for each in np.ptp(X[:rows], axis=0)]
            columns = BASES[basis](2 * X - 1 if form == "centred" else X, degree, indicators)
            X = np.array(columns, dtype=object).reshape(-1, len(X)).T
        if form == "usual":
            X = _standardised(X, X[:rows])
        self.train, self.new = np.split(np.column_stack([decimal([1] * len(X)), X]), [rows])
        self.gram = self.train.T @ self.train
        self._penalised = np.diag([int(form != "usual")] + [1] * X.shape[1])

    @precisely
    def standardised_on(self, rows):
        """The features of these training rows and of the new ones, on the former's scale."""
        own = self.train[rows, 1:]
        return [_standardised(each, own).astype(float) for each in (own, self.new[:, 1:])]

    def _inverse(self, penalty):
        if penalty not in self._known:
            size, added = len(self.gram), Decimal(penalty)
            if not penalty and self._may_be_singular:
                added = self.gram.diagonal().max() / 10 ** (self.digits // 3)
            rows = np.hstack([self.gram + added * self._penalised, np.eye(size, dtype=int)])
            for k in range(size):
                live = rows[:, k : size + k + 1]
                pivot = live[k] / live[k, 0]
                live -= live[:, :1] * pivot
                live[k] = pivot
            self._known[penalty] = rows[:, size:]
        return self._known[penalty]

    def _weights(self, t, penalty):
        if self._known.get("targets") != t.tobytes():
            targets = decimal(t)
            self._known |= {
                "targets": t.tobytes(),
                "sums": (targets @ self.train, targets @ targets),
            }
        return self._inverse(penalty) @ self._known["sums"][0]

    @precisely
    def rank(self):
        """How many weights the training rows determine."""
        return round((self._inverse(0) * self.gram).sum())

    @precisely
    def weights(self, t, penalty):
        return self._weights(t, penalty).astype(float)

    @precisely
    def predict(self, t, penalty):
        return (self.new @ self._weights(t, penalty)).astype(float)

    @precisely
    def training_rms(self, t, penalty):
        weights = self._weights(t, penalty)
        products, squares = self._known["sums"]
        return math.sqrt(abs(squares + weights @ (self.gram @ weights - 2 * products)) / len(t))

    @precisely
    def left_out(self, t, penalty, copies):
        """Each row's miss when it leaves with its copies, of which there are so many with it."""
        if ("leverage", penalty) not in self._known:
            leverage = (self.train @ self._inverse(penalty) * self.train).sum(axis=1)
            self._known["leverage", penalty] = leverage
        freedom = 1 - copies * self._known["leverage", penalty]
        return ((decimal(t) - self.train @ self._weights(t, penalty)) / freedom).astype(float)

    @precisely
    def variance(self, penalty):
        """Of the prediction, averaged over the new inputs, for noise of variance 1."""
        if ("variance", penalty) not in self._known:
            reach = self.new @ self._inverse(penalty)
            self._known["variance", penalty] = float((reach @ self.gram * reach).sum()) / len(reach)
        return self._known["variance", penalty]


def _on_unit_interval(x, rows):
    """Training inputs become the simple fractions that they stand for, up to their rounding.

    Evenly spaced ones are then exactly symmetric, which can make Gaussians dependent.
    """
    width = np.ptp(x[:rows]) or 1
    u, rounding = (x - x[:rows].min()) / width, abs(x[:rows]).max() / width / 2**51
    for n in range(rows):
        simple = Fraction(u[n]).limit_denominator(LARGEST_DENOMINATOR)
        if abs((exact := Decimal(simple.numerator) / simple.denominator) - u[n]) <= rounding:
            u[n] = exact
    return u


def _standardised(X, on):
    mean = on.sum(axis=0) / len(on)
    scale = np.sqrt(((on - mean) ** 2).sum(axis=0) / len(on))
    varies = np.ptp(on, axis=0) > abs(on).max(axis=0) / 10**50  # a cosine has 60 digits
    return (X - mean) * [1 / each if v else 0 for each, v in zip(scale, varies, strict=True)]


def design(x, new, degree, form, basis="powers", indicators=()):
    """Reports with the same inputs share one."""
    return _design(x.tobytes(), new.tobytes(), x.shape[1:], degree, form, basis, indicators)


@lru_cache(64)
def _design(x, new, shape, *model):
    return Design(*(np.frombuffer(each).reshape(-1, *shape) for each in (x, new)), *model)
