"""Hand-ins made by 0.1.0 verify, and only the numbers corrected since are taken on trust."""

import csv
import re

import numpy as np
import pytest
from driving import labreport
from packaging.version import Version
from zips import changed, folder_contents, zipped

from labreport.cli import main
from labreport.fits.splits import folds
from labreport.handin.corrections import corrected
from labreport.settings import Settings
from labreport.studies.common.lab import prepare


def test_every_hand_in_verifies_and_says_what_was_not_compared(release, tmp_path):
    for folder in (release / "hand-ins").iterdir():
        zipped(tmp_path / f"zips/{folder.name}.zip", folder_contents(folder))
    done = labreport("verify", tmp_path / "zips", "--csv", tmp_path / "rows.csv")
    assert "7 of 7 match" in done.stdout
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as file:
        results = {row["file"].removesuffix(".zip"): row["result"] for row in csv.DictReader(file)}
    assert all("not compared" in each and "0.1.0" in each for each in results.values())
    skipped = {name: set(each.split(": ")[1].split(", ")) for name, each in results.items()}
    sine = {"comparison", "repeated_comparison", "repeats"}
    assert skipped["en-sine"] == skipped["zh-sine"] == sine
    for name in "zh-cooling", "en-houses", "en-serial":
        assert skipped[name] == {"comparison", "verdicts"}
    assert {"part of degree", "ridge"} <= skipped["en-far"]
    assert {"ridge", "lasso", "early_stopping"} <= skipped["zh-copies"]


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("zh-sine", ["degree", "test_rms", 9]),
        ("zh-cooling", ["degree", "train_rms", 3]),
        ("en-far", ["degree", "coefficients", "3", 1]),
        ("en-serial", ["ridge", "chosen_test_rms"]),
    ],
)
def test_a_number_that_was_right_is_still_compared(release, tmp_path, capsys, name, path):
    def nudge(record):
        for key in path[:-1]:
            record = record[key]
        record[path[-1]] *= 1.001

    files = changed(folder_contents(release / "hand-ins" / name), nudge)
    assert main(["verify", str(zipped(tmp_path / "a.zip", files, forge=True))]) == 1
    assert f"FAILED: {path[0]}.{path[1]}" in capsys.readouterr().out


def test_an_older_record_may_lack_a_key(release, tmp_path):
    files = folder_contents(release / "hand-ins/en-serial")
    files = changed(files, lambda record: record["lasso"].pop("kept"))
    assert main(["verify", str(zipped(tmp_path / "a.zip", files, forge=True))]) == 0


@pytest.mark.parametrize(("other_fold", "expected"), [(0, True), (1, False)])
def test_the_lasso_is_not_compared_if_two_columns_coincide_in_a_fold(
    tmp_path, other_fold, expected
):
    def prepared():
        np.savetxt(tmp_path / "d.csv", rows, "%g", ",", header="a,b,y", comments="")
        return prepare(Settings(data="d.csv", target="y", test="none"), tmp_path)

    rows = np.column_stack([np.random.default_rng(0).normal(size=(40, 2)).round(2), range(40)])
    lab = prepared()  # whose targets are the rows' places in the file
    held_out = [lab.train.t[used == 0] for used in folds(np.arange(40), lab.methods.folds)]
    differing = [held_out[0][0], held_out[other_fold][1]]
    rows[:, 1] = rows[:, 0] + np.isin(np.arange(40), differing)
    assert ("lasso" in corrected(Version("0.1.0"), prepared())) == expected


def test_a_setting_left_to_its_default_has_the_default_of_that_release(release, tmp_path):
    files = folder_contents(release / "hand-ins/en-sine")
    files["report.qmd"], count = re.subn(rb"  comparison-draws: 15.*\n", b"", files["report.qmd"])
    assert count == 1
    assert main(["verify", str(zipped(tmp_path / "a.zip", files, forge=True))]) == 0
