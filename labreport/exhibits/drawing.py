"""Turns a figure's description into an image file's bytes."""

import io
import re
import warnings
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from labreport.errors import LabError
from labreport.exhibits import style
from labreport.exhibits.marks import draw_mark
from labreport.exhibits.plots import Axis, Panel, Plot, padded
from labreport.exhibits.ticks import Ticks, ticks

# Margins in inches. They are fixed, because an automatic layout doubles the time to draw.
LINE = 0.19
TICK = 0.08
GAP = 0.13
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
        else (GAP if column else 0.02)
        + max(
            t.widest + TICK + LINE * bool(p.y.label)
            for p, t in list(zip(panels, y_ticks, strict=True))[column::columns]
        )
        for column in range(columns)
    ]
    right = max(0.08, _ticks(panels[-1], "x", plot.width / columns).widest / 2)
    width = (plot.width - sum(margins) - right) / columns
    above = 0.06 + LINE * any(panel.title for panel in panels)
    below = 2 * LINE + 0.02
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
        box = (left / plot.width, bottom / height, width / plot.width, plot.panel_height / height)
        axes = figure.add_axes(box, autoscale_on=False)
        if not same_x or k + columns >= len(panels):
            _label(
                axes,
                "x",
                panel.x,
                _ticks(panel, "x", width),
                (0.5, -1.15 * LINE / plot.panel_height),
            )
        else:
            _label(axes, "x", panel.x, _ticks(panel, "x", width), None)
        beside = (-(margins[column] - (GAP if column else 0.02) - LINE + 0.03) / width, 0.5)
        _label(axes, "y", panel.y, y_ticks[k], None if same_y and column else beside)
        axes.set_title(panel.title, y=1, pad=4, family=style.family(panel.title))
        for mark in panel.marks:
            keys.setdefault(mark.label, draw_mark(axes, mark, y_ticks[k].limits))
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


def _label(axes: Axes, side: str, axis: Axis, marks: Ticks, at: tuple[float, float] | None) -> None:
    """Set an axis's limits and ticks, with its label at `at` or with no text at all."""
    drawn = axes.xaxis if side == "x" else axes.yaxis
    drawn.set_ticks(marks.positions, marks.labels if at else [""] * len(marks.positions))
    (axes.set_xlim if side == "x" else axes.set_ylim)(marks.limits)
    drawn.set_label_coords(*(at or (0, 0)))
    if at:
        drawn.set_label_text(axis.label, family=style.family(axis.label))


def _legend_columns(labels: list[str], width: float) -> int:
    for rows in range(1, len(labels)):
        groups = np.array_split(
            [style.text_width(label) + 0.48 for label in labels], -(-len(labels) // rows)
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
