"""Arranges a plot's panels and legend on a Matplotlib figure."""

import io
import textwrap

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import FigureCanvasSVG, RendererSVG
from matplotlib.cbook import is_math_text
from matplotlib.figure import Figure
from matplotlib.text import Text

from labreport.exhibits import style
from labreport.exhibits.axes import draw_panel, thin_ticks
from labreport.exhibits.plots import Plot

RULER = RendererSVG(1, 1, io.StringIO())  # type: ignore[no-untyped-call]


class Canvas(FigureCanvasSVG):
    def get_renderer(self) -> RendererSVG:
        """One for all figures, so that Matplotlib measures each text only once."""
        return RULER


def figure_of(plot: Plot) -> Figure:
    style.apply()
    panels, columns = plot.panels, plot.columns or len(plot.panels)
    rows = -(-len(panels) // columns)
    # Axes that are alike in every panel are labelled once, at the edge.
    same_x = all(panel.x == panels[0].x for panel in panels) and len(panels) == rows * columns
    same_y = all(panel.y == panels[0].y and panel.y.limits for panel in panels)
    figure, keys = Figure((plot.width, rows * plot.panel_height), dpi=72), dict[str, Artist]()
    Canvas(figure)
    figure.subplots_adjust(0.08, 0, 0.99, 1, 0.1, 0)  # roughly, for a first choice of ticks
    for k, panel in enumerate(panels):
        above = figure.axes[k - columns] if same_x and k >= columns else None
        axes = figure.add_subplot(rows, columns, k + 1, sharex=above)
        keys |= {label: key for label, key in draw_panel(axes, panel).items() if label not in keys}
        if above:
            above.set_xlabel("")
            above.tick_params(labelbottom=False)
        if same_y and k % columns:
            axes.set_ylabel("")
            axes.tick_params(labelleft=False)
        _wrap(axes.xaxis.label, 0.7 * plot.width / columns)
        _wrap(axes.yaxis.label, plot.panel_height + 0.1)
    _lay_out(figure, rows, plot.panel_height, _legend(figure, keys) if keys else 0)
    return figure


def _lay_out(figure: Figure, rows: int, panel_height: float, legend: float) -> None:
    first, margins = figure.axes[0], figure.subplotpars
    figure.set_figheight(roomy := rows * (panel_height + 1))
    for _ in range(8):  # labels overhang a narrower panel by more, so repeat until it settles
        width = first.bbox.width
        figure.tight_layout(pad=0.3, h_pad=0.5, w_pad=1)
        if (
            not [axes for axes in figure.axes if thin_ticks(axes)]
            and first.bbox.width > 0.93 * width
        ):
            break
    # Keep the margins, and give the panels their own height.
    found = first.bbox.height / 72
    figure.set_figheight(height := round(legend + roomy - rows * (found - panel_height), 2))
    bottom, above = margins.bottom * roomy / height, ((1 - margins.top) * roomy + legend) / height
    between = margins.wspace, margins.hspace * found / panel_height
    # Rounded, because the ids in an SVG depend on every bit of a panel's position.
    figure.subplots_adjust(*np.round([margins.left, bottom, margins.right, 1 - above, *between], 4))
    figure.set_layout_engine(None)


def _wrap(label: Text, inches: float) -> None:
    if not is_math_text(text := label.get_text()):
        for letters in range(len(text) - 1, 0, -1):
            if max(label.get_window_extent().size) <= 72 * inches:
                break
            label.set(text=textwrap.fill(text.replace(r"\$", "$"), letters), parse_math=False)


def _legend(figure: Figure, keys: dict[str, Artist]) -> float:
    """Add a legend of as few rows as fit, and return its height in inches."""
    for rows in range(1, len(keys) + 1):
        figure.legends.clear()
        legend = figure.legend(keys.values(), keys, loc="upper center", ncols=-(-len(keys) // rows))
        style.allow_chinese(*legend.get_texts())
        if (box := legend.get_window_extent()).width <= figure.bbox.width - 2:
            break
    return box.height / 72 + 0.04
