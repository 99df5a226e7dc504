"""The numbers that each release corrected, which an older hand-in cannot be expected to have."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from packaging.version import Version

from labreport.fits.splits import folds
from labreport.settings import FORMER_DEFAULTS, Settings
from labreport.studies.common.lab import Lab

WELL_CONDITIONED = 1e3


def _has_lone_row(lab: Lab) -> bool:
    """Whether one row alone settles a weight, so that a split without it lost digits."""
    if lab.problem.has_one_input:
        return False
    Z = lab.basis.on(lab.train.x).standardised(lab.train).Z
    return bool(np.vecdot(Z, np.linalg.pinv(Z).T).max() + 1 / len(Z) > 1 - 1e-6)


def _has_twins_in_a_fold(lab: Lab) -> bool:
    """Whether two columns coincide on the rows of a fold, where rounding chose the lasso's."""
    if lab.problem.has_one_input:
        return False
    for used in folds(np.arange(len(lab.train)), lab.methods.folds):
        Z = lab.basis.on(lab.train.x).standardised(lab.train.take(used > 0)).Z
        if np.abs(np.triu(Z.T @ Z, 1)).max() > (1 - 1e-9) * len(Z):
            return True
    return False


def _is_skewed(lab: Lab) -> bool:
    """Whether x is so uneven that Chebyshev polynomials on its range lose digits."""
    if lab.kind != "curve":
        return False
    x = np.interp(lab.train.x, (lab.train.x.min(), lab.train.x.max()), (-1, 1))
    return bool(
        np.linalg.cond(np.polynomial.chebyshev.chebvander(x, lab.highest)) > WELL_CONDITIONED
    )


# By release: which data were affected, and the paths in results.json, in which * is any text.
CORRECTIONS: dict[str, list[tuple[Callable[[Lab], bool], list[str]]]] = {
    "0.2.0": [
        (lambda lab: True, ["comparison", "repeated_comparison", "repeats"]),
        (lambda lab: lab.kind != "sine", ["*.verdicts"]),
        (_is_skewed, ["degree.*_rms", "degree.best", "degree.chosen", "degree.simple"]),
        (_is_skewed, ["ridge", "lasso", "early_stopping", "optimisers"]),
        (_has_lone_row, ["ridge", "lasso", "early_stopping"]),
        (_has_twins_in_a_fold, ["lasso"]),
        (lambda lab: lab.problem.copies > 0, ["*"]),
    ],
}


def corrected(packed_by: Version, lab: Lab) -> list[str]:
    later = (
        each
        for release, rows in CORRECTIONS.items()
        if Version(release) > packed_by
        for each in rows
    )
    return [path for applies, paths in later if applies(lab) for path in paths]


def defaults_of(packed_by: Version) -> dict[str, str]:
    """What that release took for the settings that report.qmd leaves out, if it has changed."""
    former = FORMER_DEFAULTS if packed_by < Version("0.2.0") else {}
    return {name: str(value) for name, value in former.items()}


def as_shown_by(packed_by: Version, name: str, result: Any, lab: Lab) -> Any:
    """Until 0.2.0, the table of weights had only the degrees of the settings."""
    is_narrow = name == "degree" and packed_by < Version("0.2.0")
    return replace(result, shown=list(lab.degrees), tabulated=lab.degrees) if is_narrow else result


def as_read_by(packed_by: Version, settings: Settings, record: dict[str, Any]) -> Settings:
    """Until 0.2.0, other columns were features by default, and no file was turned.

    Nor had degrees any effect on a file with several features.
    """
    if packed_by >= Version("0.2.0") or not settings.from_file:
        return settings
    file = record["data"]["file"]
    del file["left_out"]  # for reasons that have changed too
    target = file["target"] if file["target"].startswith("column ") else settings.target
    read = replace(settings, target=target, features=settings.features or tuple(file["features"]))
    return replace(read, degrees=(), ridge_degrees=()) if len(file["features"]) > 1 else read
