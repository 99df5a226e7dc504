"""Turns a figure's description into an image file's bytes."""

import io
import re
import warnings
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from labreport.errors import LabError
from labreport.exhibits import style
from labreport.exhibits.frame import LINE, TICK, Frame
from labreport.exhibits.marks import draw_mark
from labreport.exhibits.plots import Axis, Panel, Plot, padded
from labreport.exhibits.ticks import Ticks, ticks

# Margins in inches. They are fixed, because an automatic layout doubles the time to draw.
EDGE = 0.02
GAP = 0.17
NO_DATE: dict[str, dict[str, Any]] = {
    "svg": {"Date": None, "Creator": None, "Format": None, "Type": None},
    "png": {"Software": None},
    "pdf": {"CreationDate": None},
}


def draw(plot: Plot, image_format: str) -> bytes:
    """The figure as "svg", "png" or "pdf"."""
    style.apply()
    out = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph .* missing from font")
        try:
            _figure(plot).savefig(out, format=image_format, dpi=220, metadata=NO_DATE[image_format])
        except UserWarning as warning:
            if not (glyph := re.match(r"Glyph (\d+)", str(warning))):
                raise
            raise LabError(
                f"No font has the character '{chr(int(glyph[1]))}' (U+{int(glyph[1]):04X}) in a "
                "figure. Remove it from the column name or label."
            ) from None
    return _rounded(out.getvalue()) if image_format == "svg" else out.getvalue()


def _figure(plot: Plot) -> Figure:
    panels = [_on_scale(panel) for panel in plot.panels]
    columns = plot.columns or len(panels)
    rows = -(-len(panels) // columns)
    # Axes that are alike in every panel are labelled once, at the edge.
    same_x, same_y = (len({_key(getattr(p, side)) for p in panels}) == 1 for side in "xy")
    same_y = same_y and panels[0].y.limits is not None
    y_ticks = [_ticks(panel, "y", plot.panel_height) for panel in panels]
    margins = [
        GAP
        if same_y and column
        else (GAP if column else EDGE)
        + max(
            t.widest + TICK + LINE * bool(p.y.label)
            for p, t in list(zip(panels, y_ticks, strict=True))[column::columns]
        )
        for column in range(columns)
    ]
    right = max(0.08, _ticks(panels[-1], "x", plot.width / columns).widest / 2)
    width = (plot.width - sum(margins) - right) / columns
    above = 0.06 + LINE * any(panel.title for panel in panels)
    below = TICK + 2 * LINE - EDGE
    pitch = above + plot.panel_height + (TICK if same_x else below)
    labels = list(dict.fromkeys(m.label for panel in panels for m in panel.marks if m.label))
    legend_columns = _legend_columns(labels, plot.width)
    legend = LINE * -(-len(labels) // legend_columns) + 0.04
    height = legend + (rows - 1) * pitch + above + plot.panel_height + below

    figure, keys = Figure((plot.width, height)), dict[str, Artist]()
    for k, panel in enumerate(panels):
        row, column = divmod(k, columns)
        left = sum(margins[: column + 1]) + column * width
        bottom = height - legend - row * pitch - above - plot.panel_height
        box = Bbox.from_bounds(left, bottom, width, plot.panel_height)
        frame = Frame(figure, box, _ticks(panel, "x", width), y_ticks[k])
        for mark in panel.marks:
            keys.setdefault(mark.label, draw_mark(frame, mark))
        frame.draw_axes(panel.title)
        if not same_x or k + columns >= len(panels):
            frame.label_x(panel.x.label)
        if not (same_y and column):
            frame.label_y(panel.y.label, margins[column] - (GAP if column else EDGE))
    if labels:
        handles = [keys[label] for label in labels]
        drawn = figure.legend(handles, labels, loc="upper center", ncols=legend_columns)
        for text in drawn.get_texts():
            text.set_fontfamily(style.family(text.get_text()))
    return figure


def _key(axis: Axis) -> tuple[object, ...]:
    return axis.label, axis.limits, axis.scale


def _on_scale(panel: Panel) -> Panel:
    """Replace the values on a log axis by their logarithms."""
    for side in "xy":
        axis = getattr(panel, side)
        if axis.scale == "log":
            marks = [
                replace(mark, **{side: np.log10(np.maximum(getattr(mark, side), 1e-300))})
                for mark in panel.marks
            ]
            limits = axis.limits and tuple(np.log10(axis.limits).round(9))
            panel = replace(panel, marks=marks, **{side: replace(axis, limits=limits)})
    return panel


def _ticks(panel: Panel, side: str, length: float) -> Ticks:
    axis, values = getattr(panel, side), [getattr(mark, side) for mark in panel.marks]
    limits = axis.limits or padded(*values, share=0.04 if side == "x" else 0.06)
    return ticks(axis, limits, length, horizontal=side == "x")


def _legend_columns(labels: list[str], width: float) -> int:
    for rows in range(1, len(labels)):
        groups = np.array_split(
            [style.text_width(label) + 0.53 for label in labels], -(-len(labels) // rows)
        )
        if sum(group.max() for group in groups) <= width:
            return len(groups)
    return 1


def _rounded(svg: bytes) -> bytes:
    """Coordinates to 0.01 pt: a smaller file, in which a processor's last bits do not show."""

    def coordinates(attribute: re.Match[bytes]) -> bytes:
        return re.sub(
            rb"-?\d+\.\d{3,}", lambda n: b"%g" % (round(float(n[0]), 2) + 0), attribute[0]
        )

    svg = re.sub(rb"<!--.*?-->|<!DOCTYPE.*?>|\r", b"", svg, flags=re.DOTALL)
    return re.sub(rb"\s*\n\s*", b" ", re.sub(rb' [dxy]="[^"]*"', coordinates, svg))
