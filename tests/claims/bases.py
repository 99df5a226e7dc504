"""The bases as docs/settings.md defines them: decimal columns from those of the inputs."""

from collections import Counter
from decimal import Decimal, localcontext
from itertools import combinations_with_replacement

import mpmath
import numpy as np

DIGITS = 60  # of an exponential or a cosine


def products(inputs, degree, indicators):
    """The factors of each, by their places. An indicator has no powers."""
    for count in range(1, degree + 1):
        for factors in combinations_with_replacement(range(inputs), count):
            if all(factors.count(j) < 2 for j in indicators):
                yield factors


def powers(X, degree, indicators):
    columns = {(): 1}
    for factors in products(X.shape[1], degree, indicators):
        columns[factors] = columns[factors[:-1]] * X[:, factors[-1]]
    return list(columns.values())[1:]


def gaussians(U, degree, _):
    s = 1 / Decimal(degree - 1 if degree > 1 else 2)
    centres = [s] if degree == 1 else [j * s for j in range(degree)]
    exponents = [-((u - centre) ** 2) / (2 * s**2) for u in U.T for centre in centres]
    with localcontext(prec=DIGITS):
        return [np.exp(+each) for each in exponents]


def cosines(U, degree, _):
    columns = []
    for u in U.T:
        with mpmath.workdps(DIGITS):
            first = np.array([Decimal(str(mpmath.cospi(str(each)))) for each in u])
        multiples = [1, first]
        while len(multiples) <= degree:  # cos (j + 1)θ = 2 cos θ cos jθ − cos (j − 1)θ
            multiples.append(2 * first * multiples[-1] - multiples[-2])
        columns += multiples[1 : degree + 1]
    return columns


BASES = {"powers": powers, "gaussian": gaussians, "fourier": cosines}


def term_names(basis, inputs, degree, indicators):
    if basis == "linear":
        return list(inputs)
    if basis != "powers":
        return [f"φ{j + 1}({name})" for name in inputs for j in range(degree)]
    return [
        " × ".join(inputs[j] + f"^{k}" * (k > 1) for j, k in Counter(factors).items())
        for factors in products(len(inputs), degree, indicators)
    ]
