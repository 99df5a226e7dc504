"""The Bayesian study against PRML's formulas in mpmath."""

import math
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import mpmath
import numpy as np
import oracles
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import brentq, minimize_scalar

from labreport.data.problem import Problem
from labreport.data.sample import Sample
from labreport.models.basis import FAMILIES, Basis
from labreport.models.bayesian import bayesian
from labreport.models.methods import Ridge
from labreport.settings import Settings
from labreport.studies import bayes
from labreport.studies.common.explorer import explorer
from labreport.studies.common.lab import prepare

exactly = np.frompyfunc(mpmath.mpf, 1, 1)


def features(name, degree, x, new, standardised):
    """Of the training rows and then the new ones, without the intercept."""
    every = exactly(np.concatenate([x, new]))
    u = (every - every[: len(x)].min(axis=0)) / np.ptp(every[: len(x)], axis=0)
    if name == "linear":
        columns = list(every.T)
    elif name == "powers" and x.ndim > 1:
        a, b = (u if standardised else every).T
        columns = [a, b, a * a, a * b, b * b]
    elif name == "powers":
        columns = [(u if standardised else every) ** k for k in range(1, degree + 1)]
    elif name == "fourier":
        columns = [[mpmath.cospi(k * v) for v in u] for k in range(1, degree + 1)]
    else:
        columns = [
            [mpmath.exp(-((v * (degree - 1) - k) ** 2) / 2) for v in u] for k in range(degree)
        ]
    X = np.array(columns).reshape(-1, len(every)).T
    if standardised:
        X = X - X[: len(x)].sum(axis=0) / len(x)
        X = X / ((X[: len(x)] ** 2).sum(axis=0) / len(x)) ** 0.5
    return X


@mpmath.workdps(250)
def by_the_book(name, degree, sample, new, standardised, alpha, beta):
    """Equations 3.53, 3.54, 3.59 and 3.86. A flat prior is the limit of a wide one."""
    X, rows = features(name, degree, sample.x, new, standardised), len(sample)
    Phi, at = np.split(np.column_stack([exactly(np.ones(len(X))), X]), [rows])
    prior, t = exactly([1e-60 if standardised else alpha] + [alpha] * X.shape[1]), exactly(sample.t)
    A = mpmath.matrix((np.diag(prior) + beta * (Phi.T @ Phi)).tolist())
    S = np.array((A**-1).tolist())
    m = beta * (S @ (t @ Phi))
    twice = sum(map(mpmath.log, prior)) + rows * mpmath.log(beta / (2 * mpmath.pi))
    twice -= beta * np.sum((t - Phi @ m) ** 2) + prior @ m**2 + mpmath.log(mpmath.det(A))
    if standardised:  # less the density of the targets' mean
        twice -= mpmath.log(prior[0] / (2 * mpmath.pi * rows))
    deviation = (1 / mpmath.mpf(beta) + (at @ S * at).sum(axis=1)) ** 0.5
    return float(twice / 2), (at @ m).astype(float), deviation.astype(float)


def test_the_textbooks_values():
    result = bayes.run(prepare(Settings(data="bishop"), Path()))
    expected = [-23.10268, -17.88419, -20.30879, -13.93411, -13.71293, -14.35868, -16.29027]
    assert_allclose(np.array(result.log_evidence)[[*range(6), 9]], expected, atol=5e-6, rtol=0)
    assert_allclose(result.band.mean[[0, 90]], [0.432582, 0.185000], atol=5e-7, rtol=0)
    assert_allclose(result.band.deviation[[0, 90]], [0.401382, 0.344364], atol=5e-7, rtol=0)
    assert (result.best, result.runner_up, result.verdicts.peak) == (4, 3, "inconclusive")
    other = bayes.run(prepare(Settings(data="bishop", basis="fourier"), Path()))
    assert (result.verdicts.precisions, other.verdicts.precisions) == ("book", "estimated")


def inputs(kind):
    rng = np.random.default_rng(5)
    even = {"years": np.arange(1990.0, 2004), "tiny": np.arange(14) / 1e4}
    few = {"few": rng.random(5), "repeated": np.arange(14.0) % 4, "two": rng.normal(50, 9, (14, 2))}
    return (even | few)[kind] if kind in even | few else oracles.uneven(kind, rng, 14)


KINDS = ("years", "tiny", "few", "repeated", "far", "clustered", "skewed")
CASES = [("powers", 9, kind) for kind in KINDS]
CASES += [(name, 6, kind) for name in ("gaussian", "fourier") for kind in ("few", "skewed")]
CASES += [("powers", 0, "years"), ("powers", 2, "two"), ("linear", 1, "two")]


@pytest.mark.parametrize("standardised", [False, True])
@pytest.mark.parametrize(("name", "degree", "kind"), CASES)
def test_evidence_and_band_have_every_digit(name, degree, kind, standardised):
    x = inputs(kind)
    sample = Sample(x, np.random.default_rng(1).normal(3, 1, len(x)))
    new = np.concatenate([x, (x[1:] + x[:-1]) / 2])
    basis, ridge = (
        FAMILIES[name](degree, ()) if name in FAMILIES else Basis(),
        Ridge(None, None, standardised),
    )
    model = bayesian(ridge, sample, basis)
    for alpha, beta in (2.0, 0.5), (1e-6, 30.0):
        evidence, mean, deviation = by_the_book(
            name, degree, sample, new, standardised, alpha, beta
        )
        assert model.log_evidence(alpha, beta).item() == pytest.approx(evidence, rel=1e-9)
        assert_allclose(model.deviations(new, [alpha], beta)[0], deviation, rtol=1e-8)
        [fit] = ridge.path(sample, basis, [alpha / beta])
        assert (np.abs(fit.curve(new) - mean) < 1e-7 * deviation).all()


@pytest.mark.parametrize("form", ["prml", "standardised"])
@pytest.mark.parametrize(("points", "source"), [(11, 4), (25, 5)])
def test_the_estimates_follow_their_recipe(form, points, source):
    lab = prepare(Settings(points=points, degrees=(5,), ridge_form=form), Path())
    result, peaks = bayes.run(lab), []
    [squares] = np.linalg.lstsq(np.vander(lab.train.x, source + 1), lab.train.t)[1]
    assert result.beta == float(f"{(points - source - 1) / squares:.3g}")
    for degree in range(1, 6):
        X, t = np.vander(lab.train.x, degree + 1), lab.train.t
        if form == "standardised":
            contrasts = np.linalg.svd(np.ones((1, points)))[2][1:]
            X, t = contrasts @ oracles.standardised(X)[0], contrasts @ t

        def cost(ln, X=X, t=t):
            C = X @ X.T / math.exp(ln) + np.eye(len(t)) / result.beta
            return (np.linalg.slogdet(C)[1] + t @ np.linalg.solve(C, t)) / 2

        start = min(np.arange(-12.0, 5), key=cost)
        found = minimize_scalar(cost, (start - 1, start, start + 1))
        peaks.append((found.fun, degree, float(f"{math.exp(found.x):.3g}")))
    assert (result.best, result.alpha) == min(peaks)[1:]
    assert (result.noise_degree, result.verdicts.search) == (source, "inside")


def test_a_wide_model_is_penalised_down_to_half_the_rows_to_measure_the_noise():
    rng = np.random.default_rng(0)
    sample = Sample(rng.normal(size=(12, 30)), rng.normal(size=12))
    Z = oracles.standardised(sample.x)[0]

    def hat(penalty):
        return 1 / 12 + Z @ np.linalg.solve(Z.T @ Z + penalty * np.eye(30), Z.T)

    misses = sample.t - hat(brentq(lambda each: hat(each).trace() - 6, 1e-3, 1e4)) @ sample.t
    variance = bayesian(Ridge(), sample, Basis()).noise_variance(6)
    assert variance == pytest.approx(misses @ misses / 6, rel=1e-7)


@pytest.mark.parametrize("kind", ["far", "clustered", "skewed"])
def test_the_noise_is_that_of_least_squares_on_uneven_x(kind):
    rng = np.random.default_rng(2)
    sample = Sample(oracles.uneven(kind, rng, 30), rng.normal(size=30))
    lab = prepare(Settings(ridge_form="standardised"), Path())
    result = bayes.run(replace(lab, problem=Problem(sample, sample.take(slice(0)), 3)))
    misses = oracles.curve(oracles.polynomial(sample.x, sample.t, 9), sample.x) - sample.t
    assert result.beta == float(f"{20 / (misses @ misses):.3g}")


def test_the_sine_is_seldom_taken_for_noise():
    labs = [prepare(Settings(seed=seed), Path()) for seed in range(20)]
    assert sum(bayes.run(lab).verdicts.search == "limit" for lab in labs) <= 2


@pytest.mark.parametrize("form", ["prml", "standardised"])
@pytest.mark.parametrize(("signal", "degree"), [("0", 0), ("2*x+1", 1), ("x^3-x", 3)])
def test_an_exact_fit_is_found_and_the_noise_is_at_its_limit(signal, degree, form):
    settings = Settings(signal=signal, noise_level=0.0, points=11, ridge_form=form)
    result = bayes.run(prepare(settings, Path()))
    assert np.isfinite([*result.log_evidence, *result.band.deviation]).all()
    assert result.noise < 1e-7
    assert (result.verdicts.search, result.best) == ("limit", degree)


def test_the_estimates_never_see_the_test_set():
    lab = prepare(Settings(), Path())
    untested = replace(lab, problem=Problem(lab.train, lab.test.take(slice(0)), 3, lab.truth))
    one, other = bayes.run(lab), bayes.run(untested)
    assert one.log_evidence == other.log_evidence and other.covered is None


def test_the_explorers_band_is_the_studys():
    lab = prepare(Settings(data="bishop", degrees=(3,), sizes=(3, 10)), Path())
    states, words = explorer(lab, defaultdict(str)), defaultdict(str)
    result = bayes.run(lab)
    span = np.ptp(next(bayes.exhibits(result, lab, words)).panels[0].y.limits) / 1000
    few, all_ten = (each[3]["bands"] for each in states["states"])
    shown = all_ten[1 + states["ln_penalties"].index("−7.71")]
    assert_allclose(shown, result.band.deviation[::2] / span, atol=0.6)
    leverage = np.sum(
        (np.vander(lab.grid[::2], 4) @ np.linalg.pinv(np.vander(lab.train.x, 4))) ** 2, 1
    )
    assert_allclose(all_ten[0], np.sqrt((1 + leverage) / 11.1) / span, atol=0.51)
    assert few[0] is None and len(few[1]) == len(shown)
