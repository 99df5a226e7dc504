"""The four methods that a report compares, on one problem."""

from labreport.data.problem import Problem
from labreport.data.streams import stream, stream_seed
from labreport.data.synthetic import MANY_FEATURES
from labreport.fits.fit import Fit
from labreport.fits.inputs import Array
from labreport.fits.lasso import lasso
from labreport.models.basis import Basis
from labreport.models.least_squares import LeastSquares
from labreport.models.methods import EarlyStopping, Lasso, Ridge
from labreport.models.supplied import Solvers, solved_by
from labreport.settings import Settings

METHODS = ("least_squares", "ridge", "lasso", "early_stopping")
NONE: Solvers = {}


class Methods:
    """`name` is that of their random streams. Ridge and the lasso share their folds."""

    def __init__(
        self, problem: Problem, basis: Basis, settings: Settings, name: str, solvers: Solvers = NONE
    ) -> None:
        self.problem, self.basis = problem, basis
        self.folds, resamples = (
            stream_seed(settings.seed, f"{name} {use}") for use in ("folds", "bootstrap")
        )
        held = problem.validation or self.folds
        self.least_squares = solved_by(LeastSquares(), solvers)
        self.ridge = solved_by(Ridge(held=held), solvers)
        self.lasso = solved_by(Lasso(held=held, solver=lasso), solvers)
        self.early_stopping = solved_by(EarlyStopping(resamples, settings.resamples), solvers)
        self._fits: dict[str, Fit] = {}

    def fit(self, method: str) -> Fit:
        if method not in self._fits:
            self._fits[method] = getattr(self, method).fit(self.problem.train, self.basis)
        return self._fits[method]

    def predict(self, method: str, x: Array) -> Array:
        return self.fit(method).predict(x)

    def test_rms(self, method: str) -> float:
        return self.problem.test.error(self.fit(method))


def many_feature_problem(settings: Settings, name: str, solvers: Solvers = NONE) -> Methods:
    problem = Problem.of_design(MANY_FEATURES, stream(settings.seed, name))
    return Methods(problem, Basis(), settings, name, solvers)
