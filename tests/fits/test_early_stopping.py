"""Each test rules out a mistake of the MATLAB versions listed in docs/methods.md."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from labreport import fit_early_stopping
from labreport.errors import LabError
from labreport.fits.early_stopping import bag, early_stopping, run
from labreport.fits.problems import largest_eigenvalues
from labreport.fits.scaling import Standardised
from labreport.fits.splits import bootstrap, standardised_split


def r_squared(fit, X, y):
    return 1 - np.mean((fit.predict(X) - y) ** 2) / np.var(y)


def plain_run(X, y, counts):
    """One run on the repeated rows themselves, with no batching and no Gram matrix."""
    rows, out = np.repeat(np.arange(len(y)), counts), counts == 0
    Z, centred = (X - X[rows].mean(axis=0)) / X[rows].std(axis=0), y - y[rows].mean()
    step = 1 / np.linalg.norm(Z[rows], 2) ** 2
    w = velocity = np.zeros(X.shape[1])
    history = []
    while len(history) <= 1000:
        history.append(
            (np.sum((Z[out] @ w - centred[out]) ** 2), len(history), Z @ w + y[rows].mean())
        )
        if len(history) - 1 - min(history)[1] >= 50:
            break
        velocity = 0.9 * velocity - step * Z[rows].T @ (
            Z[rows] @ (w + 0.9 * velocity) - centred[rows]
        )
        w = w + velocity
    return min(history)[1:]


@pytest.mark.parametrize("shape", [(30, 12), (14, 25)])
def test_each_resample_stops_itself_out_of_bag_and_keeps_its_best_iterate(shape):
    rng = np.random.default_rng(0)
    X = rng.normal(size=shape).cumsum(axis=1)
    y = X[:, 0] + rng.normal(size=len(X))
    uses, data = bootstrap(np.arange(len(y)), rng, 20), Standardised.of(X, y)
    [runs] = run([data], [uses])
    stops, predictions = zip(*(plain_run(X, y, counts) for counts in uses), strict=True)
    assert runs.stops.tolist() == list(stops)
    assert len(set(stops)) > 5
    np.testing.assert_allclose(runs.average().predict(X), np.mean(predictions, axis=0), atol=1e-9)


@given(st.integers(0, 10**6), st.sampled_from([(30, 12), (14, 25), (10, 1)]))
@example(2483, (14, 25))
def test_the_listed_run_equals_the_batched_one(seed, shape):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=shape).cumsum(axis=1)
    data = Standardised.of(X, X[:, 0] + rng.normal(size=len(X)))
    uses = bootstrap(np.arange(len(X)), rng, 5)
    [runs] = run([data], [uses])
    for counts, stop, batched in zip(uses, runs.stops, runs.weights, strict=True):
        rows, held, _, inverse_scale = standardised_split(data, counts)
        w, iterates = early_stopping(rows[:, :-1], rows[:, -1], held[:, :-1], held[:, -1])
        np.testing.assert_allclose(iterates[stop] * inverse_scale[:-1], batched, atol=1e-9)
        # Errors are compared at ten decimals. One that lies on a half may be rounded either way.
        misses = np.array([w, iterates[stop]]) @ held[:, :-1].T - held[:, -1]
        units = 1e10 * np.vecdot(misses, misses) / (held[:, -1] @ held[:, -1])
        assert w is iterates[stop] or (np.ptp(units) < 1 and np.abs(units % 1 - 0.5).min() < 1e-3)


def test_raw_diabetes(reference):
    table = np.loadtxt(reference / "esl/diabetes.csv", delimiter=",", skiprows=1)
    X, y, scores = table[:, :-1], table[:, -1], []
    for seed in range(30):
        test, train = np.split(np.random.default_rng(seed).permutation(len(y)), [len(y) // 5])
        scores.append(r_squared(fit_early_stopping(X[train], y[train], rng=seed), X[test], y[test]))
    assert np.mean(scores) >= 0.44


@pytest.mark.parametrize("rows", [100, 100_000])
def test_the_step_suits_any_number_of_rows(rows):
    rng = np.random.default_rng(1)
    X = rng.normal(size=(rows, 3))
    y = X @ [1, 2, 3] + rng.normal(0, 0.1, rows)
    assert r_squared(fit_early_stopping(X, y, resamples=0), X, y) > 0.99


def test_pure_noise_may_keep_iterate_zero_and_scores_nothing_when_held_out():
    rng = np.random.default_rng(2)
    X, y = rng.normal(size=(540, 30)), rng.normal(size=540)
    [runs] = bag([Standardised.of(X[:40], y[:40])], [0], 100)
    assert (runs.stops == 0).any()
    assert np.corrcoef(runs.average().predict(X[:40]), y[:40])[0, 1] > 0.5
    assert r_squared(runs.average(), X[40:], y[40:]) < 0.05


def test_every_resample_leaves_a_row_out():
    uses = bootstrap(np.arange(5), 0, 500)
    assert (uses == 0).any(axis=1).all()
    assert (uses.sum(axis=1) == 5).all()


@pytest.mark.parametrize(("rows", "count"), [(3, 50), (40_000, 7)])
def test_resamples_are_drawn_one_after_another_from_the_stream(rows, count):
    rng = np.random.default_rng(3)
    drawn = (np.bincount(rng.integers(rows, size=rows), minlength=rows) for _ in range(2 * count))
    expected = [each for each in drawn if not each.all()][:count]
    np.testing.assert_array_equal(bootstrap(np.arange(rows), 3, count), expected)


@pytest.mark.parametrize("size", [1, 9, 40, 41])
def test_the_largest_eigenvalue_however_close_the_next(size):
    axes = np.linalg.qr(np.random.default_rng(0).normal(size=(size, size)))[0]
    ratios = [0, 0.1, 0.5, 0.9, 0.96, 0.98, 1 - 1e-6, 1]
    A = np.array([axes * 7 * ratio ** np.arange(size) @ axes.T for ratio in ratios])
    np.testing.assert_allclose(largest_eigenvalues(A), 7, rtol=2e-14)
    assert largest_eigenvalues(0 * A).tolist() == [0] * len(A)


def test_a_rare_dummy_gives_finite_weights():
    X = np.column_stack([np.arange(20.0), np.arange(20) == 3])
    assert np.isfinite(fit_early_stopping(X, np.arange(20.0)).coefficients).all()


def test_four_rows_are_too_few():
    with pytest.raises(LabError, match="at least 5"):
        fit_early_stopping([1, 2, 3, 4], [1, 2, 3, 4])
