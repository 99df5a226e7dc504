"""Tick positions and labels, worked out before drawing so that margins can be fixed."""

import math
from dataclasses import dataclass

import numpy as np
from matplotlib.ticker import MaxNLocator

from labreport.exhibits.plots import Axis, Limits
from labreport.exhibits.style import text_width

ROOM = 0.14  # inches between neighbouring labels


@dataclass(frozen=True)
class Ticks:
    limits: Limits
    positions: list[float]
    labels: list[str]

    @property
    def widest(self) -> float:
        return max(map(text_width, self.labels), default=0)


def ticks(axis: Axis, limits: Limits, length: float, horizontal: bool) -> Ticks:
    """As many ticks as fit along `length` inches. A log axis has limits in powers of ten."""
    if axis.names:
        return Ticks(limits, list(range(len(axis.names))), list(axis.names))
    for count in range(min(10, max(2, int(length / 0.22))), 0, -1):
        found = _spaced(axis, limits, count)
        if not horizontal or (found.widest + ROOM) * len(found.labels) <= length + ROOM:
            break
    return found


def _spaced(axis: Axis, limits: Limits, count: int) -> Ticks:
    locator = MaxNLocator(count, steps=[1, 2, 5, 10], integer=axis.scale != "linear", min_n_ticks=1)
    grid = np.asarray(locator.tick_values(*limits))
    if axis.scale == "log" and limits[1] - limits[0] < 2:
        grid = np.log10(np.outer(10.0 ** np.arange(math.floor(limits[0]), limits[1]), [1, 2, 5]))
    inside = [float(at) for at in grid.ravel() if limits[0] <= at <= limits[1]]
    if axis.scale == "log":
        labels = [f"{10**at:.0f}" if limits[0] > -1 else f"$10^{{{at:z.0f}}}$" for at in inside]
        return Ticks(limits, inside, labels)
    decimals = max(0, -math.floor(math.log10(grid[1] - grid[0]) + 1e-6))
    plain = decimals <= 6 and max(map(abs, limits)) < 1e11
    labels = [f"{at:z.{decimals}f}" if plain else f"{round(at, decimals):z.12g}" for at in inside]
    return Ticks(limits, inside, [label.replace("-", "−") for label in labels])
