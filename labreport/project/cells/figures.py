"""In the cells' process: gives the author's Matplotlib figures the report's style and fonts."""

import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.text import Text

from labreport.exhibits import style
from labreport.exhibits.drawing import saved

LARGEST_VECTOR = 2_000_000  # bytes; a figure with more detail than that is shown as pixels
# The report's own figures are laid out for a smaller size than Matplotlib's defaults need.
SIZE = (5.5, 3.3)


def prepare() -> None:
    style.apply()
    matplotlib.rcParams["figure.figsize"] = SIZE
    # Naming a font that is absent, such as SimHei, is harmless: `drawn` adds the report's own.
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    logging.getLogger("matplotlib.mathtext").setLevel(logging.ERROR)
    warnings.filterwarnings("ignore", "Glyph .* missing from font")


@contextmanager
def sized(task: dict[str, Any]) -> Iterator[None]:
    """Apply a cell's options. What the cell sets in rcParams itself lasts, as in a notebook."""
    current: Any = matplotlib.rcParams
    before = {name: current[name] for name in ("figure.figsize", "savefig.dpi")}
    width, height = before["figure.figsize"]
    given = {
        "figure.figsize": [float(task["fig-width"] or width), float(task["fig-height"] or height)],
        "savefig.dpi": float(task["fig-dpi"]) if task["fig-dpi"] else before["savefig.dpi"],
    }
    current.update(given)
    yield
    current.update({name: before[name] for name in given if current[name] == given[name]})


def drawn(figure: Figure) -> dict[str, Any]:
    for text in figure.findobj(Text):
        text.set_fontfamily([*text.get_fontfamily(), "Noto Serif SC"])
        style.allow_chinese(text)
    with matplotlib.rc_context({"svg.hashsalt": "labreport", "svg.fonttype": "path"}):
        svg = saved(lambda: figure, "svg", bbox_inches="tight")
    inches = float(re.findall(rb'width="([\d.]+)pt"', svg)[0]) / 72
    if len(svg) > LARGEST_VECTOR:
        png = saved(lambda: figure, "png", bbox_inches="tight")
        return {"file": ("png", png), "inches": inches}
    dpi = matplotlib.rcParams["savefig.dpi"]
    return {"file": ("svg", svg), "inches": inches, "dpi": figure.dpi if dpi == "figure" else dpi}
