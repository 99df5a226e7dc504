"""Hand-ins made by 0.1.0 verify, and only the numbers corrected since are taken on trust."""

import csv
import re

import pytest
from driving import labreport
from zips import changed, folder_contents, zipped

from labreport.cli import main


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


def test_a_setting_left_to_its_default_has_the_default_of_that_release(release, tmp_path):
    files = folder_contents(release / "hand-ins/en-sine")
    files["report.qmd"], count = re.subn(rb"  comparison-draws: 15.*\n", b"", files["report.qmd"])
    assert count == 1
    assert main(["verify", str(zipped(tmp_path / "a.zip", files, forge=True))]) == 0
