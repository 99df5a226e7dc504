"""Turns a figure's description into an image file's bytes."""

import io
import re
import warnings
from collections.abc import Callable
from typing import Any

from matplotlib.figure import Figure

from labreport.errors import LabError
from labreport.exhibits.layout import figure_of
from labreport.exhibits.plots import Axis, Panel, Plot

NO_DATE: dict[str, dict[str, Any]] = {
    "svg": {"Date": None, "Creator": None, "Format": None, "Type": None},
    "png": {"Software": None},
    "pdf": {"CreationDate": None},
}


def draw(plot: Plot, image_format: str) -> bytes:
    """The figure as "svg", "png" or "pdf"."""
    return saved(lambda: figure_of(plot), image_format)


def saved(make: Callable[[], Figure], image_format: str, **options: Any) -> bytes:
    """Laying a figure out already measures its text, so it is made in here."""
    out = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Glyph .* missing from font")
        try:
            make().savefig(out, format=image_format, metadata=NO_DATE[image_format], **options)
        except UserWarning as warning:
            if not (glyph := re.match(r"Glyph (\d+)", str(warning))):
                raise
            raise LabError(
                f"No font has the character '{chr(int(glyph[1]))}' (U+{int(glyph[1]):04X}) in a "
                "figure. Remove it from the label."
            ) from None
    return _rounded(out.getvalue()) if image_format == "svg" else out.getvalue()


def tick_marks(low: float, high: float) -> list[tuple[float, str]]:
    """Positions and labels for a short axis that is drawn by other means."""
    (axes,) = figure_of(Plot("", [Panel([], Axis(limits=(low, high)))], width=2.4)).axes
    ticks = [(float(text.get_position()[0]), text.get_text()) for text in axes.get_xticklabels()]
    return [(at, label) for at, label in ticks if low <= at <= high]


def _rounded(svg: bytes) -> bytes:
    """Coordinates to 0.01 pt: a smaller file, in which a processor's last bits do not show."""

    def coordinates(found: re.Match[bytes]) -> bytes:
        return re.sub(rb"-?\d+\.\d{3,}", lambda n: b"%g" % (round(float(n[0]), 2) + 0), found[0])

    svg = re.sub(rb"<!--.*?-->|<!DOCTYPE.*?>|\r", b"", svg, flags=re.DOTALL)
    svg = re.sub(rb' [dxy]="[^"]*"|translate\(.*?\)', coordinates, svg)
    return re.sub(rb"\s*\n\s*", b" ", svg)
