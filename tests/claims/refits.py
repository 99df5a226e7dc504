"""A report's fits made again, as their predictions for the test rows or the validation rows."""

import math
from collections import Counter
from functools import cached_property

import numpy as np
from claims.exact import design

from labreport.fits.early_stopping import one_in_five


def rms(misses):
    return math.hypot(*misses) / math.sqrt(len(misses)) if len(misses) else math.nan


def rows_of(sample):
    return list(map(tuple, np.column_stack([sample.x, sample.t]).tolist()))


class Refits:
    def __init__(self, report, scored):
        self._r, self.train, self.test = report, report.lab.train, scored
        self.highest = report.data.degree

    def design(self, degree, form="raw"):
        return design(self.train.x, self.test.x, degree, form, self._r.basis, self._r.indicators)

    @property
    def usual(self):
        return self.design(self.highest, "usual")

    @property
    def ridge_design(self):
        return self.design(self.highest) if self._r.has_prml_ridge else self.usual

    @cached_property
    def copies(self):
        counts = Counter(rows := rows_of(self.train))
        return np.array([counts[row] for row in rows], dtype=object)

    def plain_design(self, m):
        """Of many solutions, the shortest is taken: raw for one input, standardised for several."""
        return self.design(m, "raw" if self._r.one_input else "usual")

    def degree(self, m):
        return self.plain_design(m).predict(self.train.t, 0)

    def on_sample(self, sample):
        features = design(sample.x, self.test.x, self.highest, "raw", self._r.basis)
        return features.predict(sample.t, 0)

    def left_out(self, m):
        """None if the fit passes through every row, or a row leaves a polynomial too few x."""
        rows = set(rows_of(self.train))
        if self._r.one_input and self._r.basis == "powers":
            different = Counter(x for x, _ in rows)
            if len(different) - (1 in different.values()) <= m:
                return None
        elif self.design(m).rank() == len(rows):
            return None
        return self.design(m).left_out(self.train.t, 0, self.copies)

    def ridge_at(self, ln_penalty):
        return self.ridge_design.predict(self.train.t, math.exp(ln_penalty))

    @cached_property
    def features(self):
        """Standardised, of the training rows and of the test rows."""
        return [each[:, 1:].astype(float) for each in (self.usual.train, self.usual.new)]

    @cached_property
    def least_squares(self):
        return self.degree(self.highest)

    @cached_property
    def ridge(self):
        """That of the comparison."""
        return self.usual.predict(self.train.t, self._r.lab.methods.fit("ridge").penalty)

    @cached_property
    def lasso(self):
        if not self._r.lasso:
            return self._r.plotted["comparison"].predicted["lasso"]
        return self.train.t.mean() + self.features[1] @ self._r.lasso.standardised

    @cached_property
    def early_stopping(self):
        if not self._r.early_stopping:
            return self._r.plotted["comparison"].predicted["early_stopping"]
        runs = self._r.plotted["early_stopping"].runs
        level = self.train.t.mean() + runs.offsets.mean()
        return level + self.features[1] @ runs.weights.mean(axis=0)

    @cached_property
    def descends_on(self):
        """The rows of the single run. Only this random draw is the package's."""
        if self._r.validation:
            return np.full(len(self.train), True)
        data = self._r.plotted["early_stopping"].runs.data
        return one_in_five(data, self._r.lab.stream("stopping set"))[0] > 0

    @cached_property
    def single(self):
        """The report's equation of descent, followed as far as the iterate that it keeps."""
        used = self.descends_on
        Z, new = self.usual.standardised_on(used)
        t, momentum = self.train.t[used], float(self._r.rules.momentum)
        gram, pull = Z.T @ Z, Z.T @ (t - t.mean())
        step, w, v = 1 / max(np.linalg.eigvalsh(gram)[-1], 1), 0 * pull, 0 * pull
        for _ in range(self._r.early_stopping.stop):
            v = momentum * v - step * (gram @ (w + momentum * v) - pull)
            w = w + v
        return t.mean() + new @ w

    def error(self, predicted):
        return rms(predicted - self.test.t)

    def paired(self, one, other):
        """The mean difference of squared misses, and its standard error with copies as one draw."""
        gaps = (one - other) * (one + other - 2 * self.test.t)
        mean, totals = gaps.mean(), Counter()
        for row, gap in zip(rows_of(self.test), gaps, strict=True):
            totals[row] += gap - mean
        count = len(totals)
        return mean, math.hypot(*totals.values()) * math.sqrt(count / (count - 1)) / len(gaps)
