"""Everything that a teacher gives to verify is accounted for."""

import unicodedata

import pytest
from zips import zip_bytes, zipped

from labreport.errors import LabError
from labreport.handin import discovery
from labreport.handin.archive import HandIn, open_zip
from labreport.handin.discovery import discover

HANDIN = {"manifest.json": b"{}", "results.json": b"{}", "lab-report.pdf": b"", "code/a.html": b""}
ZIP = zip_bytes(HANDIN)


def under(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}


def outcomes(*paths):
    with discover(paths) as found:
        return {each.name: each.problem or each.skipped or "found" for each in found}


CLASS = {
    "al/report.zip": (ZIP, "found"),
    "bo/report.ZIP": (ZIP, "found"),
    "previous/report.zip": (ZIP, "found"),
    "cy.pdf": (b"%PDF", "is not a zip"),
    "di.rar": (b"Rar!", "is not a zip"),
    "ed.zip": (b"Rar!", "cannot be read"),
    "flo.zip": (zip_bytes({"notes.txt": b""}), "has no manifest.json"),
    "gus/_output/report.zip": (ZIP, "found"),
    "gus/_output/report.pdf": (b"", None),
    "gus/_output/previous/report.zip": (ZIP, "from an earlier run"),
    "hal/_output/report.pdf": (b"", "is not a zip"),
    "marks.csv": (b"", "not a hand-in"),
    "al/._report.zip": (b"", None),
    "__MACOSX/al/report.zip": (b"", None),
}


@pytest.mark.parametrize("from_platform", [False, True])
def test_each_file_of_a_class_has_its_row(tmp_path, from_platform):
    files = {name: data for name, (data, _) in CLASS.items()}
    files["two.zip"] = zip_bytes(under("a", HANDIN) | under("b/c", HANDIN))
    expected = {name: start for name, (_, start) in CLASS.items() if start}
    expected |= {"two.zip/a": "found", "two.zip/b/c": "found"}
    if from_platform:
        files, expected = {"all.zip": zip_bytes(files)}, under("all.zip", expected)
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    found = outcomes(tmp_path)
    assert found.keys() == expected.keys()
    assert all(found[name].startswith(start) for name, start in expected.items()), found


def test_paths_are_told_apart_by_their_folders(tmp_path):
    paths = [zipped(tmp_path / name / "_output/report.zip", HANDIN) for name in "ab"]
    zipped(tmp_path / "a/_output/previous/old.zip", HANDIN)
    assert list(outcomes(*paths, paths[0])) == ["a/_output/report.zip", "b/_output/report.zip"]
    assert outcomes(paths[0].parent)["previous/old.zip"] == "from an earlier run"
    assert outcomes(tmp_path / "a/_output/previous") == {"old.zip": "found"}
    (tmp_path / "empty").mkdir()
    with pytest.raises(LabError, match="no zip in"):
        outcomes(tmp_path / "empty")


def test_zips_in_zips_are_bounded(tmp_path, monkeypatch):
    data = ZIP
    for _ in range(discovery.DEEPEST - 1):
        data = zip_bytes({"in.zip": data})
    [deep] = outcomes(zipped(tmp_path / "deep.zip", {"in.zip": data})).values()
    assert "inside 4 other zips" in deep
    monkeypatch.setattr(discovery, "LARGEST_ZIP", 2 * len(ZIP))
    many = outcomes(zipped(tmp_path / "many.zip", {f"{k}.zip": ZIP for k in range(3)}))
    assert [each[:17] for each in many.values()] == ["found", "found", "is past the limit"]


@pytest.mark.parametrize(("encoding", "form"), [("gbk", "NFC"), ("utf-8", "NFD")])
def test_names_zipped_without_the_utf8_flag(tmp_path, encoding, form):
    # zipfile would flag such names, so they replace ASCII ones of the same length.
    folder, name = (unicodedata.normalize(form, n).encode(encoding) for n in ("张三", "数据é.csv"))
    data = zip_bytes(under("F" * len(folder), HANDIN | {"N" * len(name): b"1,2"}))
    path = tmp_path / "a.zip"
    path.write_bytes(data.replace(b"F" * len(folder), folder).replace(b"N" * len(name), name))
    with discover([path]) as [found], open_zip(found.archive) as archive:
        assert found.name == "a.zip/张三"
        assert HandIn(archive, found.root).read("数据é.csv") == b"1,2"
