"""What the user asked to fit, checked before the file is read."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from labreport.errors import LabError, suggestion
from labreport.models.basis import Basis, Powers
from labreport.models.least_squares import LeastSquares
from labreport.models.methods import EarlyStopping, Lasso, Method, Ridge
from labreport.settings import HIGHEST_DEGREE

METHODS: dict[str, Callable[["Request"], Method]] = {
    "least-squares": lambda _: LeastSquares(),
    "ridge": lambda request: Ridge(request.penalty, standardised=request.ridge_form != "prml"),
    "lasso": lambda request: Lasso(request.penalty, request.seed),
    "early-stopping": lambda request: EarlyStopping(request.seed),
}


@dataclass(frozen=True)
class Request:
    method: str = "least-squares"
    degree: int = 1
    penalty: float | None = None
    seed: int = 0
    ridge_form: str | None = None

    @property
    def basis(self) -> Basis:
        return Basis() if self.degree == 1 else Powers(self.degree)

    @property
    def chosen_method(self) -> Method:
        """At degree 0 no method has a weight to shrink."""
        return METHODS[self.method](self) if self.degree else LeastSquares()

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise LabError(
                f"There is no method '{self.method}'. {suggestion(self.method, METHODS)}"
            )
        if not 0 <= self.degree <= HIGHEST_DEGREE:
            raise LabError(
                f"--degree is {self.degree}. Give a whole number from 0 to {HIGHEST_DEGREE}."
            )
        if self.seed < 0:
            raise LabError(f"--seed is {self.seed}. Give a whole number of 0 or more.")
        if self.ridge_form and self.method != "ridge":
            raise LabError(f"--ridge-form does not apply to {self.method}. Add --method ridge.")
        if self.penalty is None:
            return
        if not hasattr(METHODS[self.method](self), "penalty"):
            raise LabError(
                f"--penalty does not apply to {self.method}. Add --method ridge or --method lasso."
            )
        if not 0 <= self.penalty < math.inf:
            raise LabError(
                f"--penalty is {self.penalty:g}. Give a finite number of 0 or more, "
                "or leave it out to choose it by cross-validation."
            )
