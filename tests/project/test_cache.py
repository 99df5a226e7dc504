"""The cache is bounded, survives kills and company, and never serves a stale number."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from driving import CHECKOUT, QUICK, edit, labreport, results

from labreport import studies
from labreport.project import cache
from labreport.project.source import load, read_overrides
from labreport.studies.common import running

DATA_ONLY = {"omit": ",".join(set(studies.NAMES) - {"data"})}


def building(project, *arguments):
    command = [sys.executable, "-m", "labreport", "build", project, *arguments]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL)


def test_prose_and_cover_reuse_the_cache(project):
    first = cache.material(load(project, DATA_ONLY), "typst")
    written = (first.folder / "sequences.svg").stat().st_mtime_ns
    edit(project / "report.qmd", "# Task", "# Aim")
    again = cache.material(load(project, DATA_ONLY | {"student-name": "Ada"}), "typst")
    assert (again.folder / "sequences.svg").stat().st_mtime_ns == written


def test_seeds_share_the_repeated_comparison_and_nothing_else_does(project, monkeypatch):
    def compared(**settings):
        omitted = set(studies.NAMES) - {"data", "repeated_comparison"}
        few = {"omit": ",".join(omitted), "comparison-draws": "10", "resamples": "10"}
        running._latest.clear()
        return cache.material(load(project, few | settings), "typst").stored["repeated_comparison"]

    first = compared(seed="1")
    others = [
        compared(**{"noise-level": "0.2"}),
        *(compared(inputs="random", seed=n) for n in "12"),
    ]
    assert len({each["main"]["mean"]["ridge"] for each in [first, *others]}) == 4
    with monkeypatch.context() as patched:
        patched.delattr(studies.study("repeated_comparison"), "run")
        assert compared(seed="2") == first
    shutil.rmtree(project / ".labreport")
    assert compared(seed="3") == first


def test_an_edited_data_file_is_noticed_even_with_the_same_size_and_time(project):
    data = project / "d.csv"
    shutil.copy(CHECKOUT / "examples/cooling.csv", data)
    source, saved = load(project, DATA_ONLY | {"data": "d.csv", "target": "2"}), data.stat()
    before = cache.material(source, "typst").results
    edit(data, "\n58,", "\n59,")
    os.utime(data, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert cache.material(source, "typst").results != before


@pytest.mark.slow
def test_an_edit_to_the_packages_source_is_noticed(project, tmp_path):
    for name in "labreport", "templates":
        shutil.copytree(CHECKOUT / name, tmp_path / "copy" / name)
    copied = {"PYTHONPATH": str(tmp_path / "copy")}
    labreport("build", project, *QUICK, environment=copied)
    assert results(project)["lasso"]["folds"] == 10
    edit(tmp_path / "copy/labreport/fits/splits.py", "FOLDS = 10", "FOLDS = 5")
    labreport("build", project, *QUICK, environment=copied)
    assert results(project)["lasso"]["folds"] == 5


def test_it_is_bounded_and_mends_damage(project):
    for seed in range(cache.KEPT_BUILDS + 2):
        source = load(project, DATA_ONLY | {"seed": str(seed)})
        whole = cache.material(source, "typst")
    assert len(list(whole.folder.parent.iterdir())) == cache.KEPT_BUILDS
    (whole.folder / "sequences.svg").unlink()
    assert (cache.material(source, "typst").folder / "sequences.svg").is_file()
    (whole.folder / "data.svg.json").write_text('{"res', "utf-8")
    assert cache.material(source, "typst") == whole


@pytest.mark.slow
def test_killed_and_concurrent_builds_leave_the_right_numbers(project, tmp_path):
    clean = shutil.copytree(project, tmp_path / "clean")
    labreport("build", clean, *QUICK)
    for delay in 0.0, 0.4, 0.8:
        (project / ".labreport/cache.lock").unlink(missing_ok=True)
        with building(project, *QUICK) as killed:
            while not (project / ".labreport/cache.lock").exists() and killed.poll() is None:
                time.sleep(0.01)
            time.sleep(delay)
            killed.kill()
    together = [building(project, *QUICK, "--seed", seed) for seed in "1121"]
    assert [each.wait(timeout=120) for each in together] == [0] * 4
    labreport("build", project, *QUICK)
    assert results(project) == results(clean)


def test_a_slip_in_the_text_keeps_the_figures_that_were_being_drawn(project):
    edit(project / "report.qmd", "# Task\n", "# Task\n\n`{lab} oops`\n")
    assert "oops" in labreport("render", project, "--seed", "5", *QUICK, fails=True).stderr
    assert cache.has(load(project, read_overrides([QUICK[1], "seed:5"])), "typst")


def test_a_figure_that_fails_after_pandoc_has_started_stops_the_render(project):
    (own := project / "templates/en").mkdir(parents=True)
    (own / "common.yml").write_text("labels:\n  truth: \U0001f600", "utf-8")
    [line] = labreport("render", project, "--to", "html", *QUICK, fails=True).stderr.splitlines()
    assert "U+1F600" in line
    assert not (project / "_output/report.html").exists()


def test_a_failure_says_that_older_outputs_are_out_of_date(project):
    labreport("build", project, *QUICK)
    (project / "_output/mine.txt").write_text("kept", "utf-8")
    assert "out of date" in labreport("build", project, "--seed", "x", fails=True).stderr
    labreport("build", project, "-P", f"omit:{DATA_ONLY['omit']}")
    assert [path.name for path in (project / "_output/figures").iterdir()] == ["sequences.svg"]
    assert (project / "_output/mine.txt").read_text("utf-8") == "kept"
