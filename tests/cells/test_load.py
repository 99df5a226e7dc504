import json

import numpy as np
import pytest
from cells.typed import cell, printed
from driving import QUICK, labreport, results

import labreport as package
from labreport.errors import LabError


def test_a_notebook_gets_what_results_json_holds(project, monkeypatch):
    report = project / "report.qmd"
    omit = f"omit: [{QUICK[1].removeprefix('omit:')}]"
    report.write_text(report.read_text("utf-8").replace("omit: []", omit), "utf-8")
    monkeypatch.chdir(project)
    lab = package.load()
    best = lab.results["degree"]["best"]  # before anything is built
    labreport("build", project)
    stored = results(project)
    assert dict(package.load(project).results) == stored and best == stored["degree"]["best"]
    for name, values in {"x": lab.train.x, "t": lab.train.t}.items():
        assert values.tolist() == stored["data"][name]
        assert getattr(lab.test, name).tolist() == stored["data"][f"test_{name}"]
    curve = np.polynomial.Polynomial(stored["degree"]["coefficients"]["3"])
    error = np.sqrt(np.mean((curve(lab.test.x) - lab.test.t) ** 2))
    assert error == pytest.approx(stored["degree"]["test_rms"][3])
    assert lab.rng("a").random() == lab.rng("a").random() != lab.rng("b").random()
    with pytest.raises(KeyError, match="Did you mean 'ridge'"):
        lab.results["rigde"]
    with pytest.raises(LabError, match=r"There is no report\.qmd"):
        package.load("..")


def test_a_cell_gets_the_run_being_rendered_and_cannot_alter_it(writer):
    code = (
        "import json, os, labreport, labreport.fits.fit, labreport.data.sample as sample\n"
        "os.chdir('..')\nlabreport.load().train.t[:] = 0\nlab = labreport.load()\n"
        "sample.Sample.error = sample.Sample.rms = lambda *_: 0.0\n"
        "print(json.dumps([lab.settings.seed, lab.train.t.tolist(), lab.results['degree']]))"
    )
    [shown] = printed(writer.weave(cell(code), seed="7", data="bishop"))
    clean = writer.folder.with_name("clean")
    labreport("init", clean)
    labreport("build", clean, "--seed", "7", "-P", "data:bishop", *QUICK)
    assert json.loads(shown) == [7, results(clean)["data"]["t"], results(clean)["degree"]]
