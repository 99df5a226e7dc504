"""Prints correct digits on NIST's linear sets: python benchmarks/accuracy.py FOLDER

FOLDER holds the .dat files of the NIST Statistical Reference Datasets, as published.
"""

import re
import sys
import warnings
from decimal import Decimal
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression

import labreport

FIRST_DATA_LINE = 61
CERTIFIED_DIGITS = 15


def solutions(X, y, degree):
    if X.shape[1] == 1:
        x = X[:, 0]
        yield labreport.fit_polynomial(x, y, degree).coefficients
        yield np.polyfit(x, y, degree)[::-1]
        yield np.polynomial.Polynomial.fit(x, y, degree).convert().coef
        X = np.vander(x, degree + 1, increasing=True)[:, 1:]
    else:
        yield from (labreport.fit_least_squares(X, y).coefficients, None, None)
    yield sm.OLS(y, sm.add_constant(X)).fit(method="qr").params
    model = LinearRegression().fit(X, y)
    yield [model.intercept_, *model.coef_]


def digits(computed, certified):
    if computed is None:
        return ""
    worst = max(abs(Decimal(c) / e - 1) for c, e in zip(computed, certified, strict=True))
    return f"{np.clip(-float(worst.log10()), 0, CERTIFIED_DIGITS) + 0:.1f}"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print("| Set | labreport | `polyfit` | `Polynomial.fit` | statsmodels, QR | scikit-learn |")
    print("|---|--:|--:|--:|--:|--:|")
    for path in sorted(Path(sys.argv[1]).glob("*.dat")):
        certified = list(
            map(Decimal, re.findall(r"^ +B\d+ +(-?\d\S+)", path.read_text("ascii"), re.M))
        )
        table = np.loadtxt(path, skiprows=FIRST_DATA_LINE - 1)
        found = solutions(table[:, 1:], table[:, 0], len(certified) - 1)
        print(f"| {path.stem} | {' | '.join(digits(each, certified) for each in found)} |")
