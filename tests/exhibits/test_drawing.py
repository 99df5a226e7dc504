"""Figures are measured as they are drawn, with names and values that do not fit easily."""

from dataclasses import replace
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure

from labreport.errors import LabError
from labreport.exhibits import style
from labreport.exhibits.axes import draw_panel
from labreport.exhibits.drawing import draw, tick_marks
from labreport.exhibits.layout import figure_of
from labreport.exhibits.plots import Axis, Mark, Panel, Plot, padded
from labreport.exhibits.text import figure_text
from labreport.project import cache
from labreport.project.source import load

U = np.linspace(0, 1, 12)
COLUMNS = {
    "years": ("Average monthly household income", 1990 + 30 * U, U),
    "timestamps": ("MEAN WAREHOUSE POWER, $ OR US$", 1.7e9 + 23400 * U, 3e15 * (U - 0.4)),
    "milliseconds": ("全市新建商品住宅每平方米平均成交价格（元人民币）", 1.7e12 + 2e6 * U, 1e9 * U),
    "tiny": ("_" + "W" * 30, 1e-9 * (U - 0.5), 1e-5 + 1e-9 * U),
}


@pytest.fixture(autouse=True)
def own_settings():
    with matplotlib.rc_context():
        yield


def plots(name, x, y):
    name = figure_text(name)
    curve = Panel([Mark("points", x, y, "训练 $t$")], Axis(name), Axis(name, padded(y)))
    titled = replace(curve, title=r"$M = 9,\ \ln\,\lambda = -18.5$")
    paths = Panel([Mark("series", x, k * y, f"{k}: {name}", k) for k in range(6)], Axis("$x$"))
    rows = Axis(limits=(-0.6, 11.6), names=[name] * 12)
    bars = Panel([Mark("intervals", [y, y, 2 * y], range(12))], Axis("Standardised weight"), rows)
    yield Plot("corner", [Panel([], Axis(name, (1990, 2020)), Axis(name, (-2, 2)))])
    yield Plot("grid", [titled] * 5, columns=3, panel_height=1.2)
    yield Plot("paths", [paths, curve], panel_height=1.5)
    yield Plot("named rows", [paths, bars], panel_height=0.16 * 12)


def drawn_texts(figure, monkeypatch):
    """The box of each text that reaches the image, by another renderer than the layout's."""
    texts, draw_text = [], matplotlib.text.Text.draw

    def record(text, renderer):
        draw_text(text, renderer)
        if isinstance(renderer, RendererAgg) and text.get_visible() and text.get_text():
            texts.append((text.get_text(), text.get_window_extent(renderer).frozen()))

    with monkeypatch.context() as patched:
        patched.setattr(matplotlib.text.Text, "draw", record)
        figure.set_dpi(220)
        FigureCanvasAgg(figure).draw()
    return texts


@pytest.mark.parametrize("column", COLUMNS)
def test_no_text_overprints_another_or_leaves_the_figure(column, monkeypatch):
    for plot in plots(*COLUMNS[column]):
        texts = drawn_texts(figure := figure_of(plot), monkeypatch)
        assert len(texts) > 10
        for (one, first), (other, second) in combinations(texts, 2):
            assert not first.overlaps(second), (plot.name, one, other)
        for text, box in texts:
            assert all(figure.bbox.contains(*corner) for corner in box.corners()), (plot.name, text)
        for axes in figure.axes:
            assert axes.bbox.height / 220 == pytest.approx(plot.panel_height, abs=0.01)
            assert not any(box.overlaps(axes.bbox) for _, box in texts), plot.name


@pytest.mark.parametrize("column", COLUMNS)
def test_a_tick_label_alone_gives_its_value(column):
    for values in COLUMNS[column][1:]:
        ticks = tick_marks(low := values.min(), high := values.max())
        assert len(ticks) >= 2
        for at, label in ticks:
            assert low <= at <= high
            assert abs(float(label.replace("−", "-")) - at) < 1e-6 * (high - low)


def test_years_are_written_in_full():
    assert tick_marks(1990, 2020) == [(year, str(year)) for year in (1990, 2000, 2010, 2020)]


def test_a_panel_and_a_users_own_marks_share_an_axes_and_the_fonts():
    style.apply()
    axes = (figure := Figure()).add_subplot()
    draw_panel(axes, Panel([Mark("fit", U, U, "拟合")], Axis("阶数 $M$"), Axis("误差")))
    axes.plot(U, U**2, label="我的")
    assert [text.get_text() for text in axes.legend().get_texts()] == ["拟合", "我的"]
    FigureCanvasAgg(figure).draw()  # a missing glyph warns, which fails the test


def test_an_image_ignores_settings_changed_since_the_last_one_and_the_last_bits_of_values():
    def image(x):
        return draw(Plot("", [Panel([Mark("fit", x, x**2, "Fit")])]), "svg")

    first = image(U)
    matplotlib.rcParams.update({"axes.grid": True, "font.size": 20})
    assert image(U * (1 + 1e-13)) == first


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(LabError, match=r"U\+1F600"):
        draw(Plot("", [Panel([Mark("fit", U, U)], Axis("😀"))]), "svg")


def test_an_edit_to_the_style_file_changes_the_caches_key(project, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FIGURE_STYLE", copy := tmp_path / "figure.mplstyle")
    copy.write_text("font.size: 10", "utf-8")
    before = cache.fingerprint(source := load(project, {}))
    copy.write_text("font.size: 11", "utf-8")
    assert cache.fingerprint(source) != before
