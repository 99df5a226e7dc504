"""The solvers, written on NumPy alone."""

from labreport.fits.early_stopping import fit_early_stopping
from labreport.fits.fit import Fit
from labreport.fits.lasso import fit_lasso
from labreport.fits.least_squares import CollinearityWarning, fit_least_squares
from labreport.fits.polynomial import fit_polynomial
from labreport.fits.ridge import fit_ridge

__all__ = [
    "CollinearityWarning",
    "Fit",
    "fit_early_stopping",
    "fit_lasso",
    "fit_least_squares",
    "fit_polynomial",
    "fit_ridge",
]
