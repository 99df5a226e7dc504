"""Bias, variance and the learning curve of a sample, against plain refits."""

from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import oracles
import pytest
from numpy.testing import assert_allclose

from labreport.data.problem import Problem
from labreport.data.sample import Sample
from labreport.models import resampling
from labreport.models.basis import Powers
from labreport.settings import Settings
from labreport.studies import bootstrap
from labreport.studies.common.lab import prepare


def lab_of(sample, **settings):
    lab = prepare(Settings(ridge_form="standardised", **settings), Path())
    return replace(lab, problem=Problem(sample, sample.take(slice(0)), 3))


def with_copies(rng):
    x = np.repeat(rng.random(12), rng.integers(1, 4, 12))
    return Sample(x, np.sin(40 * x))


@pytest.mark.parametrize("kind", ["far", "clustered", "skewed"])
def test_a_resample_is_predicted_to_every_digit_on_uneven_x(kind):
    rng = np.random.default_rng(3)
    x, t, drawn = oracles.uneven(kind, rng, 30), rng.normal(size=30), rng.integers(30, size=30)
    expected = oracles.curve(oracles.polynomial(x[drawn], t[drawn], 9), x)
    found = resampling.least_squares_at(Sample(x[drawn], t[drawn]), Powers(9), x)
    assert_allclose(found, expected, rtol=1e-8)


def test_the_parts_are_those_of_rows_left_out_with_their_copies():
    sample, predictions = with_copies(rng := np.random.default_rng(0)), defaultdict(list)
    copies = Counter(sample.x)

    def predict(drawn, x):
        assert not set(drawn.x) & set(x) and {*drawn.x, *x} == set(copies)
        assert all(count % copies[each] == 0 for each, count in Counter(drawn.x).items())
        line = np.polynomial.Polynomial.fit(drawn.x, drawn.t, 1)
        for each in set(x):
            predictions[each].append(line(each))
        return [line(x)]

    [bias], [spread] = resampling.bias_and_spread(sample, predict, 40, rng)
    assert bias == pytest.approx(sample.rms(np.array([np.mean(predictions[x]) for x in sample.x])))
    assert spread**2 == pytest.approx(np.mean([np.var(predictions[x]) for x in sample.x]))


def test_no_copy_of_a_held_out_row_is_learnt_from():
    sample = with_copies(np.random.default_rng(0))
    errors = resampling.learning_errors(sample, Powers(2), [4, 9], 5, np.random.default_rng(1))
    rng = np.random.default_rng(1)
    for held_out, training in errors.transpose(1, 0, 2):
        place = rng.permutation(12)[sample.groups]
        held = sample.take(place >= 9)
        for k, used in enumerate(sample.take(place < size) for size in (4, 9)):
            assert not set(held.x) & set(used.x)
            fit = np.polynomial.Polynomial.fit(used.x, used.t, 2)
            assert_allclose([held_out[k], training[k]], [e.rms(fit(e.x)) for e in (held, used)])


def test_a_large_sample_is_cut_down_and_agrees_with_theory():
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, 50_000)
    result = bootstrap.run(lab_of(Sample(x, x + 0.5 * rng.normal(size=len(x))), degrees=(2,)))
    assert (result.rows, result.verdicts.rows, result.sizes[-1]) == (2000, "some", 1600)
    # A constant misses the line by its variance of 1/3, and each weight adds σ²/N of variance.
    assert_allclose(result.by_degree.bias**2, [0.25 + 1 / 3, 0.25, 0.25], rtol=0.1)
    assert_allclose(result.by_degree.spread[1:] ** 2, 0.25 * np.array([2, 3]) / 2000, rtol=0.3)
    assert result.verdicts.learning == result.verdicts.tradeoff == "inconclusive"
