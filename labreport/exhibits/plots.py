"""A figure's description: what is shown, and nothing of how it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

Limits = tuple[float, float]
Role = Literal[
    "truth", "fit", "points", "stems", "train", "test", "validation", "bias", "variance", "series",
    "faint", "band", "bars", "intervals", "choice", "zero", "level", "this run", "reference",
    "gap", "evidence",
]  # fmt: skip

DOTS = ("points", "stems")
MOST_POINTS = 600  # more would hide each other and swell the file


@dataclass(frozen=True)
class Mark:
    """One thing in a panel. Its role fixes its look, so that it is the same in every figure.

    "faint" has a row of y for each line. "band" has y = (low, high), and "intervals" has
    x = (low, middle, high). "choice" and "zero" are vertical lines, "level" a horizontal one.
    """

    role: Role
    x: ArrayLike = ()
    y: ArrayLike = ()
    label: str = ""
    series: int = 0


@dataclass(frozen=True)
class Axis:
    label: str = ""
    limits: Limits | None = None
    scale: Literal["linear", "whole", "log"] = "linear"
    names: Sequence[str] = ()  # tick labels at 0, 1, 2, …


@dataclass(frozen=True)
class Panel:
    marks: Sequence[Mark]
    x: Axis = field(default_factory=Axis)
    y: Axis = field(default_factory=Axis)
    title: str = ""

    @property
    def has_gap(self) -> bool:
        return any(np.isnan(mark.y).any() for mark in self.marks)


@dataclass(frozen=True)
class Plot:
    """Panels in reading order. Sizes are in inches, and the figure is printed at this size."""

    name: str
    panels: Sequence[Panel]
    columns: int = 0  # 0 puts all the panels in one row
    panel_height: float = 1.35
    width: float = 6.3

    @property
    def has_gap(self) -> bool:
        return any(panel.has_gap for panel in self.panels)

    def with_gaps_marked(self) -> Self:
        marked = (replace(p, marks=[*p.marks, *[Mark("gap")] * p.has_gap]) for p in self.panels)
        return replace(self, panels=list(marked))

    def notes(self) -> list[str]:
        """What the caption must own up to: values beyond a panel, or points left undrawn."""
        marks = [(mark, panel.y.limits) for panel in self.panels for mark in panel.marks]
        clipped = any(
            np.any(abs(np.clip(mark.y, *limits) - mark.y) > 0) for mark, limits in marks if limits
        )
        crowded = any(mark.role in DOTS and np.size(mark.x) > MOST_POINTS for mark, _ in marks)
        return ["clipped"] * clipped + ["thinned"] * crowded


def thinned(rows: int) -> slice:
    """Evenly spaced rows, few enough to draw."""
    return slice(None, None, -(-rows // MOST_POINTS))


def padded(*values: ArrayLike, share: float = 0.06) -> Limits:
    """Limits that hold all the finite values with a margin."""
    flat = np.concatenate([np.ravel(part) for part in values]).astype(float)
    low, high = float(flat[np.isfinite(flat)].min()), float(flat[np.isfinite(flat)].max())
    margin = share * (high - low) or abs(high) / 2 or 1
    return low - margin, high + margin
