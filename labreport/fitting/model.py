"""What each method hands back."""

from collections.abc import Callable
from dataclasses import dataclass

from labreport.fits.fit import Array


@dataclass(frozen=True)
class Model:
    coefficients: Array  # the intercept, then each feature's powers from the first up
    predict: Callable[[Array], Array]  # from rows of features
    # Predicts the rows of a mask from a fit, tuning included, to the other rows alone.
    predict_held_out: Callable[[Array], Array]
    standard_errors: Array | None = None
    penalty: float | None = None
