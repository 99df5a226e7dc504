"""One panel's axes, drawn straight onto the figure.

Matplotlib's own Axes would double the time to draw, on tick objects that are not needed here.
"""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.transforms import Bbox, BboxTransform, TransformedBbox
from numpy.typing import ArrayLike

from labreport.exhibits import style
from labreport.exhibits.ticks import Ticks

# In inches.
LINE = 0.19
TICK = 0.08  # a tick and the space after it
TICK_LENGTH = 0.035
DIGIT_HEIGHT = 0.1


class Frame:
    """`box` is the panel's place on the figure, in inches."""

    def __init__(self, figure: Figure, box: Bbox, x: Ticks, y: Ticks) -> None:
        self._figure, self._box, self.x, self.y = figure, box, x, y
        to_inches = BboxTransform(Bbox(np.transpose([x.limits, y.limits])), box)
        self._data = to_inches + figure.dpi_scale_trans
        self._clip = TransformedBbox(box, figure.dpi_scale_trans)
        self._x_at = np.interp(x.positions, x.limits, box.intervalx)
        self._y_at = np.interp(y.positions, y.limits, box.intervaly)

    def line(self, x: ArrayLike, y: ArrayLike, **look: Any) -> Artist:
        return self._clipped(Line2D(x, y, transform=self._data, **look))

    def polygon(self, x: ArrayLike, y: ArrayLike, **look: Any) -> Artist:
        return self._clipped(Polygon(np.column_stack([x, y]), lw=0, transform=self._data, **look))

    def draw_axes(self, title: str) -> None:
        left, bottom, right, top = self._box.extents
        gap = (np.nan, np.nan)
        points = [(left, top), (left, bottom), (right, bottom)]
        points += [p for x in self._x_at for p in (gap, (x, bottom), (x, bottom - TICK_LENGTH))]
        points += [p for y in self._y_at for p in (gap, (left, y), (left - TICK_LENGTH, y))]
        x, y = np.transpose(points)
        inches = self._figure.dpi_scale_trans
        self._figure.add_artist(Line2D(x, y, lw=0.6, color=style.INK, transform=inches))
        self._text((left + right) / 2, top + 0.06, title, "center")

    def label_x(self, label: str) -> None:
        baseline = self._box.y0 - TICK - DIGIT_HEIGHT
        for x, text in zip(self._x_at, self.x.labels, strict=True):
            self._text(x, baseline, text, "center")
        self._text(self._box.intervalx.mean(), baseline - LINE, label, "center")

    def label_y(self, label: str, margin: float) -> None:
        for y, text in zip(self._y_at, self.y.labels, strict=True):
            self._text(self._box.x0 - TICK + 0.02, y - DIGIT_HEIGHT / 2, text, "right")
        baseline, middle = self._box.x0 - margin + 0.12, self._box.intervaly.mean()
        self._text(baseline, middle, label, "center", rotation=90, rotation_mode="anchor")

    def _clipped(self, artist: Artist) -> Artist:
        artist.set_clip_box(self._clip)
        return self._figure.add_artist(artist)

    def _text(self, x: float, y: float, text: str, align: str, **look: Any) -> None:
        if text:
            inches = self._figure.dpi_scale_trans
            self._figure.text(
                x, y, text, ha=align, family=style.family(text), transform=inches, **look
            )
