"""Other signals, bases and splits, from the settings to the woven text."""

import re
from dataclasses import replace

import numpy as np
import pytest
from claims.prose import dangling_references, leaks
from driving import CHECKOUT, labreport
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import PolynomialFeatures

from labreport.document.weave import weave
from labreport.project import cache
from labreport.project.init import init
from labreport.project.source import load
from labreport.settings import Settings
from labreport.studies import study
from labreport.studies.common.lab import prepare

HOUSES = {"data": str(CHECKOUT / "examples/houses.csv"), "target": "price"}
COOLING = {"data": str(CHECKOUT / "examples/cooling.csv"), "target": "temperature"}
RUNGE = {"signal": "1/(1+25*x^2)", "domain": "-1,1", "inputs": "random", "noise-level": "0"}


def lab_of(settings):
    return prepare(Settings.from_text(settings), CHECKOUT)


def woven(folder, language, settings):
    source = load(init(folder, language).parent, settings | {"resamples": "10", "listings": "none"})
    material = cache.material(source, "typst")
    text = weave(source, material, "typst", "1.9").markdown
    assert leaks(text) == [] and dangling_references(text) == set()
    return text, material


def test_a_formula_replaces_the_sine_and_keeps_every_study(tmp_path):
    text, material = woven(tmp_path, "en", RUNGE | {"comparison-draws": "10"})
    x, t = (np.array(material.results["data"][name]) for name in "xt")
    assert_allclose(t, 1 / (1 + 25 * x**2), atol=5.1e-7)
    assert (np.diff(x) > 0).all() and np.ptp(np.diff(x)) > 0.01
    assert {"size", "repeats", "repeated_comparison"} <= material.results.keys()
    assert r"f(x) = \frac{1}{1 + 25 x^{2}}" in text
    assert not re.search(r"\bsine\b|evenly spaced", text.split("# Appendix")[0])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "words"), [("en", "test error|Test "), ("zh", "测试误差|测试 ")]
)
def test_with_no_test_set_nothing_is_claimed_of_test_error(tmp_path, language, words):
    text, material = woven(tmp_path, language, COOLING | {"test": "none"})
    assert material.results["data"]["points"] == 30
    assert material.results["degree"]["best"] is material.results["ridge"]["best"] is None
    assert not re.search(words, text)


def test_five_rows_are_enough_even_for_more_weights(tmp_path):
    x, y = np.array([-1, -0.5, 0.25, 0.5, 1]), np.array([1, 0, 2, 1.5, 1])
    np.savetxt(tmp_path / "five.csv", np.column_stack([x, y]), "%g", ",", header="x,y", comments="")
    settings = {"data": "five.csv", "target": "y", "degrees": "1,2,3,4,5,6,7,8,12"}
    text, material = woven(tmp_path, "en", settings | {"overlay": "true"})
    expected = np.linalg.pinv(np.vander(x, 13, increasing=True)) @ y
    assert_allclose(material.results["degree"]["coefficients"]["12"], expected)
    assert "the shortest is shown" in " ".join(text.split())
    assert {"lasso", "early_stopping"} <= material.results.keys()


def test_any_number_of_degrees_share_one_panel():
    lab = lab_of({"points": "30", "degrees": ",".join(map(str, range(15))), "overlay": "true"})
    words = dict.fromkeys(["points", "truth"], "")
    [panel] = next(study("degree").exhibits(study("degree").run(lab), lab, words)).panels
    assert [mark.label for mark in panel.marks[2:]] == [f"$M = {m}$" for m in range(15)]


def test_degrees_add_powers_and_interactions_to_several_features():
    lab = lab_of(HOUSES | {"degrees": "1,2"})
    expected = LinearRegression(tol=1e-15).fit(
        PolynomialFeatures(2).fit_transform(lab.train.x), lab.train.t
    )
    weights = study("degree").run(lab).coefficients[2]
    assert_allclose(weights, [expected.intercept_, *expected.coef_[1:]], rtol=1e-6)
    standardised = study("comparison").run(lab).standardised["lasso"]
    assert np.count_nonzero(standardised) == study("lasso").run(lab).kept < len(standardised)


@pytest.mark.slow
@pytest.mark.parametrize("basis", ["gaussian", "fourier"])
def test_another_basis_is_never_called_a_polynomial(tmp_path, basis):
    text, _ = woven(tmp_path, "en", {"basis": basis, "comparison-draws": "10", "draws": "100"})
    assert not re.search(r"[Pp]olynomial(?!\.py| \d)", text)


def test_a_validation_set_makes_every_choice():
    lab = lab_of(COOLING)
    train, held = lab.train.take(slice(14)), lab.train.take(slice(14, None))
    problem = replace(lab.problem, train=train, validation=held)
    lab = replace(lab, problem=problem, ridge=replace(lab.ridge, held=held))
    errors = [
        held.rms(np.polynomial.Polynomial.fit(train.x, train.t, m)(held.x)) for m in range(10)
    ]
    assert_allclose(study("degree").run(lab).validation_rms, errors, rtol=1e-7)
    assert np.log(lab.methods.fit("ridge").penalty) == pytest.approx(study("ridge").run(lab).chosen)
    assert study("lasso").run(lab).folds == 0
    assert study("early_stopping").run(lab).stopping_rows == len(held)


def test_a_setting_without_effect_is_named(project):
    typed = [f"{name}:{value}" for name, value in HOUSES.items()]
    typed += ["points:12", "basis:fourier", "resamples:50"]
    typed += ["omit:early-stopping,comparison,lasso,bootstrap"]
    said = labreport("build", project, *(word for each in typed for word in ("-P", each))).stderr
    assert re.findall(r"setting ([\w-]+) has no effect", said) == ["points", "basis", "resamples"]


def test_an_indicator_gets_interactions_but_no_powers(tmp_path):
    rows = [f"{n % 7 + n / 10},{['no', 'yes'][n % 2]},{n * n % 11}" for n in range(30)]
    (tmp_path / "d.csv").write_text("\n".join(["x,smoker,y", *rows]), "utf-8")
    lab = prepare(Settings(data="d.csv", target="y", degrees=(1, 2)), tmp_path)
    assert lab.basis.terms(lab.problem.inputs) == ["x", "smoker=yes", "x^2", "x × smoker=yes"]
    assert study("degree").run(lab).verdicts.training == "residual"
