"""Draws a panel on a Matplotlib Axes, which may be a user's own."""

from collections.abc import Iterator
from itertools import pairwise

from matplotlib import axis, ticker
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox

from labreport.exhibits.marks import draw_mark
from labreport.exhibits.plots import Axis, Panel
from labreport.exhibits.style import allow_chinese


class Numbers(ticker.ScalarFormatter):
    """Puts the power of ten on each tick. In the corner it can run into a title or a label."""

    def __call__(self, x: float, pos: int | None = None) -> str:
        return super().__call__(x, pos) + (super().get_offset()[1:] if x else "")

    def get_offset(self) -> str:
        return ""


def draw_panel(axes: Axes, panel: Panel) -> dict[str, Artist]:
    """Draw the marks, the axes and the title, and return the keys for a legend by label."""
    for side, wanted in (("x", panel.x), ("y", panel.y)):
        if wanted.limits:
            axes.set(**{f"{side}lim": wanted.limits})
        if wanted.scale == "log":
            axes.set(**{f"{side}scale": "log"})
    keys = {mark.label: draw_mark(axes, mark) for mark in panel.marks}
    _set_ticks(axes.xaxis, panel.x, 10)
    _set_ticks(axes.yaxis, panel.y, 1 + axes.yaxis.get_tick_space())
    axes.set(xlabel=panel.x.label, ylabel=panel.y.label, title=panel.title)
    allow_chinese(axes.xaxis.label, axes.yaxis.label, axes.title)
    thin_ticks(axes)
    return {label: key for label, key in keys.items() if label}


def thin_ticks(axes: Axes) -> bool:
    """Use fewer x ticks until their labels, as measured, stand apart. True if any had to go."""
    locator = axes.xaxis.get_major_locator()
    for bins in range(9, 0, -1):
        boxes = list(_label_boxes(axes.xaxis))
        crowded = any(right.x0 - left.x1 < left.height for left, right in pairwise(boxes))
        if not crowded or not isinstance(locator, ticker.MaxNLocator):
            break
        locator.set_params(nbins=bins)
    return bins < 9


def _label_boxes(drawn: axis.Axis) -> Iterator[Bbox]:
    """The first tick's label tries each place in turn, because a tick is slow to make."""
    (tick,), places = drawn.get_major_ticks(1), list(drawn.get_majorticklocs())
    if tick.label1.get_visible():
        for at, text in zip(places, drawn.get_major_formatter().format_ticks(places), strict=True):
            tick.label1.set_x(at)
            tick.label1.set_text(text)
            yield tick.label1.get_window_extent()


def _set_ticks(drawn: axis.Axis, wanted: Axis, bins: int) -> None:
    low, high = drawn.get_view_interval()
    if wanted.names:
        drawn.set_ticks(range(len(wanted.names)), wanted.names)
    elif wanted.scale == "log":
        drawn.set_major_locator(ticker.LogLocator(subs=(1, 2, 5) if high < 100 * low else (1,)))
        drawn.set_minor_locator(ticker.NullLocator())
        if low > 0.1:
            drawn.set_major_formatter("{x:.12g}")
    else:
        whole = wanted.scale == "whole"
        spaced = ticker.MaxNLocator(min(10, bins), steps=[1, 2, 5], integer=whole, min_n_ticks=1)
        drawn.set(major_locator=spaced, major_formatter=Numbers())
