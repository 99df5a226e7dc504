"""The report's numbers, computed again from its data without the package's solvers."""

import math

import numpy as np
from numpy.polynomial.chebyshev import chebvander
from oracles import curve, polynomial, standardised

MOST_REFITS = 60  # leave-one-out is redone by refitting, so only on small sets


def rms(misses):
    return math.sqrt(np.mean(np.square(misses)))


def agree(r, reported, expected):
    """To a hundredth of the last printed digit, or to six digits if more are printed."""
    return np.allclose(reported, expected, rtol=1e-6, atol=0.01 / 10**r.decimals)


def solve(design, t, penalty=0.0):
    """Least squares, with the penalty on each weight as extra rows."""
    extra = np.sqrt(penalty) * np.eye(design.shape[1])
    return np.linalg.lstsq(np.vstack([design, extra]), np.append(t, np.zeros(len(extra))))[0]


def leave_one_out(design, t, penalty=0.0):
    return rms([
        design[n] @ solve(np.delete(design, n, 0), np.delete(t, n), penalty) - t[n]
        for n in range(len(t))
    ])  # fmt: skip


def chebyshev(x, training_x, degree):
    return chebvander(2 * (x - training_x.min()) / np.ptp(training_x) - 1, degree)


def polynomial_errors(train, test, degree):
    weights = solve(chebyshev(train.x, train.x, degree), train.t)
    return [rms(chebyshev(each.x, train.x, degree) @ weights - each.t) for each in (train, test)]


def standardised_features(r):
    """Those of the training and the test set, both on the training set's scale."""
    X, new = r.lab.train.x, r.lab.test.x
    if X.ndim == 1:
        powers = np.arange(1, r.data.degree + 1)
        X, new = (((x[:, None] - X.min()) / np.ptp(X)) ** powers for x in (X, new))
    Z, scale = standardised(X)
    return Z, (new - X.mean(axis=0)) / np.where(Z.any(axis=0), scale, np.inf)


def signal(r, x):
    low, high = r.lab.settings.domain
    return np.sin(2 * np.pi * (x - low) / (high - low))


def data(r):
    if r.data.kind == "sine":
        noise = [rms(each.t - signal(r, each.x)) for each in (r.lab.train, r.lab.test)]
        yield "size of the noise", agree(r, [r.data.noise_rms, r.data.test_noise_rms], noise)


def degree(r):
    d, train = r.degree, r.lab.train
    for m in range(d.highest + 1):
        errors = polynomial_errors(train, r.lab.test, m)
        yield f"errors at M = {m}", agree(r, [d.train_rms[m], d.test_rms[m]], errors)
        if len(train) <= MOST_REFITS and d.validation_rms[m] is not None:
            error = leave_one_out(chebyshev(train.x, train.x, m), train.t)
            yield f"leave-one-out at M = {m}", agree(r, d.validation_rms[m], error)


def size(r):
    fits = r.plotted["size"].fits
    for (sample, _), points, error in zip(fits, r.size.points, r.size.test_rms, strict=True):
        expected = polynomial_errors(sample, r.lab.test, r.data.degree)[1]
        yield (
            f"test error with {points} points",
            len(sample) == points and agree(r, error, expected),
        )


def ridge(r):
    d, train, test = r.ridge, r.lab.train, r.lab.test
    if r.data.file:
        designs = [np.column_stack([np.ones(len(Z)), Z]) for Z in standardised_features(r)]
    elif abs(train.x).max() <= 2:
        designs = [np.vander(each.x, r.data.degree + 1) for each in (train, test)]
    else:  # floating point cannot hold these powers
        weights = polynomial(train.x, train.t, r.data.degree, math.exp(d.chosen))
        yield "test error", agree(r, d.chosen_test_rms, rms(curve(weights, test.x) - test.t))
        return
    penalised = np.arange(designs[0].shape[1]) >= bool(r.data.file)  # a file's intercept is free
    for k, ln in enumerate(d.ln_penalties):
        penalty = math.exp(ln) * penalised
        error = rms(designs[1] @ solve(designs[0], train.t, penalty) - test.t)
        yield f"test error at ln λ = {ln}", agree(r, d.test_rms_path[k], error)
        if len(train) <= MOST_REFITS:
            error = leave_one_out(designs[0], train.t, penalty)
            yield f"leave-one-out at ln λ = {ln}", agree(r, d.validation_rms_path[k], error)


def lasso(r):
    (Z, new), t = standardised_features(r), r.lab.train.t
    weights, penalty = np.array(r.lasso.standardised), math.exp(r.lasso.ln_penalty)
    yield "test error", agree(r, r.lasso.test_rms, rms(t.mean() + new @ weights - r.lab.test.t))
    pull = Z.T @ (t - t.mean() - Z @ weights) / penalty
    miss = np.where(weights == 0, abs(pull) - 1, abs(pull - np.sign(weights)))
    yield "optimality conditions", miss.max() <= 1e-6


def optimisers(r):
    x = r.lab.train.x
    for run in r.optimisers.runs:
        design = np.vander(2 * (x - x.min()) / np.ptp(x) - 1, run["degree"] + 1)
        condition = np.linalg.cond(design) ** 2
        # κ has two digits, and an exact half such as 2.25 may round either way.
        half_unit = 0.05 * 10 ** math.floor(math.log10(condition)) * (1 + 1e-9)
        yield f"κ at M = {run['degree']}", abs(run["condition"] - condition) <= half_unit


def repeats(r):
    d, x, new = r.repeats.by_degree, r.lab.train.x, r.lab.test.x
    for m in d.at:
        smoother = chebyshev(new, x, m) @ np.linalg.pinv(chebyshev(x, x, m))
        bias = rms(smoother @ signal(r, x) - signal(r, new))
        variance = r.data.noise_deviation**2 * np.mean((smoother**2).sum(axis=1))
        yield f"bias at M = {m}", agree(r, math.sqrt(d.bias_squared[m]), bias)
        # A variance from n draws has a relative standard error of at most √(2/n).
        slack = 5 * math.sqrt(2 / r.repeats.draws)
        yield f"variance at M = {m}", np.isclose(d.variance[m], variance, rtol=slack)


NUMBERS = {each.__name__: each for each in (data, degree, size, ridge, lasso, optimisers, repeats)}
