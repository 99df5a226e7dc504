"""The optimisers against plain loops written from the formulas."""

from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from labreport.models.iterative import by_conjugate_gradient, by_descent
from labreport.settings import Settings
from labreport.studies import optimisers
from labreport.studies.common.lab import prepare

DESIGNS = {
    "powers": lambda u, m: np.vander(2 * u - 1, m + 1, increasing=True),
    "fourier": lambda u, m: np.cos(np.pi * np.outer(u, range(m + 1))),
    "gaussian": lambda u, m: np.column_stack(
        [u**0, np.exp(-((u[:, None] * (m - 1) - np.arange(m)) ** 2) / 2)]
    ),
}


@pytest.mark.parametrize("basis", DESIGNS)
@pytest.mark.parametrize(("points", "penalty"), [(12, 0.0), (12, 0.3), (4, 0.0), (4, 0.3)])
def test_steps_penalty_and_tolerance(basis, points, penalty):
    settings = Settings(
        basis=basis, points=points, domain=(1990.0, 2020.0), degrees=(5,), tolerance=1e-7,
        descent_penalty=penalty, step_sizes=(0.001, 0.05, 3.0),
    )  # fmt: skip
    lab = prepare(settings, Path())
    result = optimisers.run(lab)
    [run] = result.runs
    Phi, drawn = (DESIGNS[basis]((x - 1990) / 30, 5) for x in (lab.train.x, lab.grid))
    A, b = Phi.T @ Phi + penalty * np.eye(6), Phi.T @ lab.train.t
    best, values = np.linalg.pinv(A, 1e-12) @ b, np.linalg.eigvalsh(A)[-points:]
    assert run.condition == float(f"{values[-1] / values[0]:.2g}")
    assert run.step_limit == pytest.approx(2 / values[-1])
    assert_allclose(run.closed_form, drawn @ best, atol=1e-8)
    assert_allclose(run.curves[1], drawn @ best, atol=2e-3)
    for step in run.steps[:2]:
        w, count = np.zeros(6), 0
        while not (met := (w - best) @ A @ (w - best) <= 1e-7 * best @ b) and count < 2000:
            w, count = w - step.size * (A @ w - b), count + 1
        assert (step.iterations, step.diverged) == (count if met else None, False)
        assert_allclose(step.curve, drawn @ w, atol=1e-7)
    assert run.steps[2].diverged and run.steps[2].curve is run.steps[2].iterations is None
    assert (result.verdicts.steps, result.verdicts.gradient) == ("mixed", "agrees")
    assert result.verdicts.rank == ("full" if points > 5 else "deficient")


def test_a_step_just_past_the_limit_diverges_although_the_error_has_not_yet_risen():
    lab = prepare(Settings(degrees=(1,), step_sizes=(0.199999, 0.200001)), Path())
    steps = optimisers.run(lab).runs[0].steps  # the largest eigenvalue is N = 10
    assert steps[1].trace.excess[-1] < 1
    assert [step.diverged for step in steps] == [False, True]


def test_other_solvers_can_supply_some_of_the_iterates():
    lab = prepare(Settings(degrees=(3,), descent_penalty=0.1), Path())

    def every_hundredth(objective):
        Phi, t = objective.as_least_squares()
        assert_allclose(Phi.T @ Phi, objective.A, atol=1e-12)
        assert_allclose(Phi.T @ t, objective.b)
        return islice(by_descent(objective), 0, 2001, 100)

    [sparse] = optimisers.race(lab, every_hundredth, by_conjugate_gradient).runs
    assert sparse.descent == -(-optimisers.run(lab).runs[0].descent // 100) * 100
