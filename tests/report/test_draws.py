"""The repeated comparison, whose draws advance together."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

from labreport.models.methods import Ridge
from labreport.settings import MOST_POINTS, Settings
from labreport.studies import study
from labreport.studies.common import draws
from labreport.studies.common.lab import prepare
from labreport.studies.common.methods import METHODS, Methods, many_feature_problem
from labreport.studies.common.running import run_study

SET_UPS = {
    "textbook": {},
    "more weights than points": {"points": 6, "degrees": (1, 9)},
    "dependent bumps": {"basis": "gaussian"},
    "cosines on many random points": {"basis": "fourier", "inputs": "random", "points": 900},
    "years": {"domain": (1990.0, 2020.0), "points": 15, "degrees": (3, 14)},
    "many features": None,
}


def drawn(changes, name):
    settings = Settings(resamples=12, **changes or {})
    if changes is None:
        return many_feature_problem(settings, name)
    lab = prepare(settings, Path())
    return Methods(lab.problem.redrawn(lab.stream(name)), lab.basis, settings, name)


@pytest.mark.parametrize("set_up", SET_UPS)
def test_draws_together_give_what_each_gives_alone(set_up, monkeypatch):
    each = [drawn(SET_UPS[set_up], f"draw {k}") for k in range(7)]
    alone = [[methods.test_rms(name) for name in METHODS] for methods in each]
    np.testing.assert_allclose(draws.errors_together(each), alone, rtol=1e-8)
    monkeypatch.setattr(draws, "BATCH_VALUES", 30_000)  # several batches, the last of them short
    np.testing.assert_allclose(draws.errors_together(each), alone, rtol=1e-8)


def test_a_new_method_needs_no_batched_form(monkeypatch):
    monkeypatch.setattr(draws, "METHODS", ("heavy_ridge", *METHODS))
    monkeypatch.setattr(Methods, "heavy_ridge", Ridge(50.0), raising=False)
    each = [drawn({}, f"draw {k}") for k in range(2)]
    alone = [[methods.test_rms(name) for name in draws.METHODS] for methods in each]
    np.testing.assert_allclose(draws.errors_together(each), alone, rtol=1e-8)


@pytest.mark.parametrize(
    "changes",
    [
        {"noise_level": 0.2},
        {"signal": "x"},
        {"inputs": "random"},
        {"test_points": 50},
        {"basis": "fourier"},
        {"ridge_form": "standardised"},
    ],
)
def test_bias_and_variance_are_shared_by_seeds_but_not_by_set_ups(changes):
    def decomposed(**given):
        return study("repeats").run(prepare(Settings(draws=100, **given), Path())).by_penalty

    first = decomposed(seed=1)
    assert decomposed(seed=2) is first
    assert decomposed(seed=2, **changes).expected_rms.tolist() != first.expected_rms.tolist()


def test_a_process_runs_the_repeated_comparison_once_for_a_set_up():
    def compared(**given):
        lab = prepare(Settings(comparison_draws=10, resamples=10, **given), Path())
        return run_study("repeated_comparison", lab).result

    first = compared(seed=1)
    assert compared(seed=2) is first
    assert compared(seed=2, points=11).main != first.main


def test_no_standard_error_of_a_gap_prints_as_zero():
    lab = prepare(Settings(points=300, resamples=10, comparison_draws=60), Path())
    compared = study("repeated_comparison")
    [table] = compared.exhibits(compared.run(lab), lab, defaultdict(str))
    errors = [float(row[2].split("±")[1]) for row in table.printed() if "±" in row[2]]
    assert len(errors) == 3
    assert 0 < min(errors) < 0.0005


def test_the_default_draws_allow_the_most_points():
    assert Settings(points=MOST_POINTS).comparison_draws == 200


@pytest.mark.parametrize(("count", "named"), [(200, False), (15, False), (16, True)])
def test_a_former_default_is_not_named_as_a_changed_setting(count, named):
    settings = Settings(data="any.csv", comparison_draws=count)
    assert bool(settings.ignored({"data": {"ignored": {}}})) == named
