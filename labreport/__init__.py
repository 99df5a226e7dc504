"""Regression solvers, and a lab report on overfitting built from them."""

from importlib import import_module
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
    from labreport.project.loaded import load

__version__ = "0.2.0"
__all__ = [
    "Fit",
    "fit_early_stopping",
    "fit_lasso",
    "fit_least_squares",
    "fit_polynomial",
    "fit_ridge",
    "load",
]


def __getattr__(name: str) -> Any:
    # NumPy loads on first use, so that --help and cached renders do not wait for it.
    if name not in __all__:
        raise AttributeError(f"module 'labreport' has no attribute {name!r}")
    module = import_module(f"labreport.{'project.loaded' if name == 'load' else 'fits'}")
    return globals().setdefault(name, getattr(module, name))
