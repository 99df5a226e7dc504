import pytest
from driving import CHECKOUT, edit, labreport
from hypothesis import given
from hypothesis import strategies as st

from labreport.cli import main
from labreport.errors import LabError
from labreport.handin.inputs import with_settings
from labreport.project.source import front_matter, load, read_overrides
from labreport.settings import Settings

REPORT = (CHECKOUT / "report.qmd").read_text("utf-8")


@pytest.mark.parametrize("name", ["report.qmd", "templates/zh/report.qmd"])
def test_the_report_lists_every_setting_at_its_default(name):
    given = front_matter((CHECKOUT / name).read_text("utf-8"))[1]
    assert given.keys() == Settings().as_dict().keys()
    assert Settings.from_text(given) == Settings()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (["point:5"], "Did you mean 'points'?"),
        (["student_id:5"], "Did you mean 'student-id'?"),
        (["seed:-1"], "whole number from 0"),
        (["seed:1.5"], "whole number from 0"),
        (["noise-level:nan"], "a number from 0"),
        (["points:1e9"], "from 3 to 10000"),
        (["signal:25x^2"], "Write each product with *"),
        (["signal:sine(x)"], "Did you mean 'sin'?"),
        (["signal:__import__('os')"], "unknown"),
        (["signal:1/x"], "undefined or larger than 1e+09 at x = 0"),
        (["data:bishop", "signal:x"], "bishop fixes signal"),
        (["degrees:[0, x]"], "each a whole number"),
        (["degrees:[0"], "-P degrees"),
        (["ridge-degrees:4", "degrees:3"], "Add it to degrees"),
        (["domain:1,1"], "2 different values"),
        (["data:bishop", "points:12"], "bishop fixes points"),
        (["data:sin"], "Give sine, bishop or a file"),
        (["logo:none.png"], "no such file"),
        (["anonymous:true", "student-id:0042", "seed:42"], "Change the seed"),
        (["omit:laso"], "Did you mean 'lasso'?"),
        (["points:10000", "draws:10000"], "Lower draws"),
        (["resamples:1000", "comparison-draws:1000"], "Lower resamples"),
    ],
)
def test_a_bad_setting_gets_one_line(project, capsys, typed, message):
    assert main(["build", str(project), *(word for each in typed for word in ("-P", each))]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert not (project / "_output").exists()


@pytest.mark.parametrize(("points", "degrees"), [(3, (0, 1, 2)), (4, (0, 1, 3)), (7, (0, 1, 3, 6))])
def test_default_degrees_follow_the_points(points, degrees):
    assert Settings(points=points).degrees_for(points) == degrees


@pytest.mark.parametrize("typed", ["00123456", '"00123456"', "'00123456'"])
def test_an_id_keeps_its_zeros(project, typed):
    assert load(project, read_overrides([f"student-id:{typed}"])).settings.student_id == "00123456"
    edit(project / "report.qmd", 'student-id: ""', f"student-id: {typed}")
    assert load(project, {}).settings.student_id == "00123456"


def test_anonymous_forgets_who_wrote_it():
    named = {"student-name": "Ada", "student-id": "5", "class": "2", "instructor": "B"}
    assert Settings.from_text(named | {"anonymous": "true"}) == Settings(anonymous=True)


@given(st.text(max_size=30), st.integers(0, 2**64 - 1))
def test_settings_survive_being_written_into_the_report(name, seed):
    settings = Settings.from_text({"student-name": name, "seed": str(seed), "features": [name]})
    written = with_settings(REPORT, settings)
    assert Settings.from_text(front_matter(written)[1]) == settings
    assert written.endswith(REPORT[REPORT.index("\n---\n") :])


@pytest.mark.parametrize(("line", "name"), [("seed: 7", "seed"), ("author: Ada", "student-name")])
def test_a_setting_outside_params_is_not_ignored(project, line, name):
    edit(project / "report.qmd", "lang: en", f"{line}\nlang: en")
    with pytest.raises(LabError, match=f"line 3: .* Set {name} under params"):
        load(project, {})


def test_a_report_in_another_encoding_is_named(project):
    (project / "report.qmd").write_bytes("---\nlang: zh\n---\n实验".encode("gbk"))
    with pytest.raises(LabError, match="Save it with the UTF-8 encoding"):
        load(project, {})


def test_init_never_overwrites(tmp_path):
    (tmp_path / "_quarto.yml").write_text("mine", "utf-8")
    assert "already has _quarto.yml" in labreport("init", tmp_path, fails=True).stderr
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == ["mine"]


def test_help_loads_no_library():
    done = labreport("--help", environment={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "render" in done.stdout
    assert "argparse" in done.stderr
    assert "numpy" not in done.stderr
