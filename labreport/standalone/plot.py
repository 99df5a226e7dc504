"""The figure of `labreport fit --plot`: the fit, and its residuals."""

from pathlib import Path

import numpy as np

from labreport.exhibits.drawing import draw
from labreport.exhibits.plots import Axis, Mark, Panel, Plot, padded, thinned
from labreport.exhibits.text import figure_text
from labreport.standalone.regression import Regression


def describe(result: Regression) -> Plot:
    """A curve through the data if there is one feature, else observed against fitted."""
    data, single = result.data, len(result.data.features) == 1
    target = figure_text(data.target)
    x = data.X[:, 0] if single else result.fitted
    across = Axis(figure_text(data.features[0]) if single else f"Fitted {target}", padded(x))
    shown = np.argsort(x, kind="stable")[thinned(len(x))]
    label = "Data" if len(shown) == len(x) else f"{len(shown):,} of {len(x):,} rows"
    grid = np.linspace(x.min(), x.max(), 300)
    curve = result.fit.predict(grid) if single else grid
    fit = [Mark("points", x[shown], data.y[shown], label), Mark("fit", grid, curve, "Fit")]
    residuals = [Mark("points", x[shown], (data.y - result.fitted)[shown]), Mark("level", y=0)]
    panels = [
        # A curve of high degree may swing far between the points, which set the scale.
        Panel(fit, across, Axis(target, padded(data.y[shown], result.fitted))),
        Panel(residuals, across, Axis("Residual")),
    ]
    return Plot("fit", panels, panel_height=2.2)


def save_plot(result: Regression, path: Path) -> None:
    path.write_bytes(draw(describe(result), path.suffix.lower().removeprefix(".")))
