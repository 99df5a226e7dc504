"""The numbers that each release corrected, which an older hand-in cannot be expected to have."""

from collections.abc import Callable

import numpy as np
from packaging.version import Version

from labreport.studies.common.lab import Lab

WELL_CONDITIONED = 1e3


def _has_copies(lab: Lab) -> bool:
    rows = np.column_stack([lab.file.X, lab.file.y]) if lab.file else np.empty((0, 1))
    return len(np.unique(rows, axis=0)) < len(rows)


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
        (lambda lab: lab.file is not None, ["*.verdicts"]),
        (_is_skewed, ["degree.*_rms", "degree.best", "degree.chosen", "degree.simple"]),
        (_is_skewed, ["ridge", "lasso", "early_stopping"]),
        (_has_copies, ["*"]),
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
