"""What the command prints, draws and refuses."""

import math

import numpy as np
import pytest

from labreport.data.reading import read_measurements
from labreport.errors import LabError
from labreport.standalone.plot import describe, save_plot
from labreport.standalone.regression import regress
from labreport.standalone.request import Request

X = np.array([1.0, 2, 3, 4, 6, 9])
Y = np.array([2.0, 3, 7, 8, 13, 17])


def test_the_text_aligns_wide_names_and_accounts_for_everything(fit, tmp_path):
    file = tmp_path / "houses.csv"
    rows = ["Survey", "id,面积,town,\x1b价格", "1,0,a,0", "2,1,b,3", "3,2,c,3", "4,?,d,9"]
    file.write_text("\n".join(rows), encoding="utf-8")
    # By hand: the line 0.5 + 1.5x misses by -0.5, 1 and -0.5, and by -3, 1.5 and -3 held out.
    assert fit(file, "4", as_json=False).splitlines() == [
        "Least squares fit of 价格, degree 1",
        "",
        "Term        Coefficient   Std. error",
        "intercept      0.500000      1.11803",
        "面积            1.50000     0.866025",
        "",
        "                              R²       RMSE",
        "In sample                 0.7500   0.707107",
        "3-fold cross-validated   -2.3750    2.59808",
        "",
        "Rows:     3 used, 1 dropped for missing values (面积: 1)",
        "Features: 面积",
        "Left out: id (index), town (text)",
        "Skipped:  line 1 (not data)",
    ]


def test_a_chosen_penalty_gives_the_same_fit_when_it_is_given(fit, save):
    file = save(X, Y)
    chosen = fit(file, method="ridge")
    given = fit(file, method="ridge", penalty=chosen["penalty"])
    assert given["coefficients"] == pytest.approx(chosen["coefficients"], rel=1e-12)
    assert f"{chosen['penalty']:.6g}, chosen by" in fit(file, method="ridge", as_json=False)


def test_the_seed_alone_decides_the_random_parts(fit, save):
    file = save(X, Y)
    first, again, other = (fit(file, method="early-stopping", seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first["coefficients"] != other["coefficients"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"degree": -1}, "from 0 to 20"),
        ({"degree": 21}, "from 0 to 20"),
        ({"ridge_form": "prml"}, "--method ridge"),
        ({"seed": -1}, "--seed"),
        ({"method": "laso"}, "Did you mean 'lasso'"),
        ({"penalty": 1.0}, "--method ridge"),
        ({"penalty": 1.0, "method": "early-stopping"}, "--method ridge"),
        *(({"penalty": p, "method": "ridge"}, "finite") for p in (-1.0, math.inf, math.nan)),
    ],
)
def test_bad_options(fit, save, options, message):
    with pytest.raises(LabError, match=message):
        fit(save(X, Y), **options)


@pytest.mark.parametrize(
    ("other", "degree", "message"),
    [
        (1.8 * X + 32, 1, "'a', 'b' are collinear.*--method ridge"),
        (X + 1.7e9, 2, "'a', 'b' are collinear"),
        (X**2, 2, "powers of 'a', 'b' up to 2 are collinear"),
        (X > 3, 2, "'b' has only 2 different values"),
    ],
)
def test_collinear_columns_are_named_and_the_remedy_works(fit, save, other, degree, message):
    file = save(X, other, Y)
    with pytest.raises(LabError, match=message):
        fit(file, degree=degree)
    assert fit(file, degree=degree, method="ridge")["r2"] > 0.9


def test_weights_that_overflow_are_refused(fit, save):
    with pytest.raises(LabError, match="too large for float64"):
        fit(save(X * 1e-20, Y), degree=20, method="ridge")


@pytest.mark.parametrize(
    ("name", "content"),
    [("notes.txt", None), ("no/folder.png", None), ("a.png", b"notes"), ("a.pdf", b"%PDF-1.7")],
)
def test_a_plot_never_replaces_other_work(fit, save, tmp_path, name, content):
    plot = tmp_path / name
    if content:
        plot.write_bytes(content)
    with pytest.raises(LabError, match="--plot"):
        fit(save(X, Y), plot=plot)
    assert plot.read_bytes() == content if content else not plot.exists()


def test_a_plot_never_replaces_the_data(fit, tmp_path):
    file = tmp_path / "data.svg"
    file.write_text(text := "<svg,y\n1,2\n2,3\n3,5\n", encoding="utf-8")
    with pytest.raises(LabError, match="--plot would replace"):
        fit(file, plot=file)
    assert file.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("suffix", "start"), [(".png", b"\x89PNG"), (".SVG", b"<?xml"), (".pdf", b"%PDF")]
)
def test_a_plot_takes_any_column_names_and_replaces_its_earlier_self(fit, save, suffix, start):
    file = save(X, Y, names=[r"cost_$\frac$", "面积<b>"])
    plot = file.with_suffix(suffix)
    fit(file, "2", plot=plot)
    line = plot.read_bytes()
    fit(file, "2", plot=plot, degree=2)
    assert line.startswith(start) and plot.read_bytes() != line


@pytest.mark.parametrize("features", [["a"], ["a", "b"]])
def test_the_plot_shows_the_fit_and_its_residuals(save, features):
    data = read_measurements(save(X, X**2, Y), "y", features)
    fitted = np.polyval(np.polyfit(X, Y, len(features)), X)
    fit, residuals = describe(regress(data, Request())).panels
    assert fit.marks[0].x == pytest.approx(X if len(features) == 1 else fitted)
    assert fit.marks[1].y[[0, -1]] == pytest.approx(fitted[[0, -1]])
    assert residuals.marks[0].y == pytest.approx(Y - fitted)


def test_a_plot_of_many_rows_is_small_and_says_how_many_it_shows(save, tmp_path):
    x, noise = np.random.default_rng(0).normal(size=(2, 30_000))
    result = regress(read_measurements(save(x, x + noise), "y"), Request())
    save_plot(result, tmp_path / "fit.svg")
    assert describe(result).panels[0].marks[0].label == "600 of 30,000 rows"
    assert (tmp_path / "fit.svg").stat().st_size < 300_000
