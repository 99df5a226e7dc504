"""Regression solvers, and a lab report on overfitting built from them."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from labreport.fits import (
        Fit,
        fit_early_stopping,
        fit_lasso,
        fit_least_squares,
        fit_polynomial,
        fit_ridge,
    )

__version__ = "0.2.0"
__all__ = [
    "Fit",
    "fit_early_stopping",
    "fit_lasso",
    "fit_least_squares",
    "fit_polynomial",
    "fit_ridge",
]


def __getattr__(name: str) -> Any:
    # NumPy loads on first use, so that --help and cached renders do not wait for it.
    if name not in __all__:
        raise AttributeError(f"module 'labreport' has no attribute {name!r}")
    from labreport import fits

    return getattr(fits, name)
