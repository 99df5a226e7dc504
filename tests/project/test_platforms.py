"""Paths, locales and open files. Windows' rules are imposed here where a system lacks them."""

import errno
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from driving import CHECKOUT, QUICK, labreport, pdf_text

from labreport.errors import LabError
from labreport.project import files, mirror, paths, quarto, scratch
from labreport.project.init import init
from labreport.project.source import load

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks an open file")


@pytest.fixture
def tmp_path():
    """pytest's own has the user's name in it."""
    with tempfile.TemporaryDirectory(dir=paths.temporary()) as folder:
        yield Path(folder)


@pytest.fixture
def user(tmp_path, monkeypatch):
    """Gives a Windows user of that name the usual folders."""
    (tmp_path / "ProgramData").mkdir()
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "ProgramData"))
    monkeypatch.delenv(paths.CACHE, raising=False)
    monkeypatch.setattr(paths, "WINDOWS", True)

    def user(name):
        monkeypatch.setattr(paths.platformdirs, "user_cache_dir", lambda *_: tmp_path / name)
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / name / "Temp"))
        return tmp_path / name

    return user


def test_each_user_whom_quarto_cannot_spell_keeps_a_private_folder(user, tmp_path):
    homes = []
    for name in "张三", "Li Ming", "O'Brien", "R&D", "José", "张三":
        user(name)
        homes.append(paths.home())
        assert homes[-1].parent == tmp_path / "ProgramData"
        assert paths.temporary().parent == homes[-1] and paths.temporary().is_dir()
        assert sys.platform == "win32" or homes[-1].stat().st_mode & 0o077 == 0
    assert homes[0] == homes[-1] and len(set(homes)) == 5
    profile = user("li.ming-2")
    assert (paths.home(), paths.temporary()) == (profile, profile / "Temp")


def test_a_folder_that_someone_else_made_under_the_same_name_is_not_used(user):
    user("张三")
    shutil.rmtree(first := paths.home())
    files.write(first / paths.DEED, f"{first}\n")
    assert paths.home() != first


def test_with_no_usable_folder_the_setting_is_named(user, tmp_path, monkeypatch):
    user("张三")
    (tmp_path / "ProgramData").rmdir()
    with pytest.raises(LabError, match=r"no folder could be made .* Set LABREPORT_CACHE to"):
        paths.home()
    monkeypatch.setenv(paths.CACHE, str(tmp_path / "my cache"))
    with pytest.raises(LabError, match=r"my cache\. Set LABREPORT_CACHE to"):
        paths.home()
    monkeypatch.setenv(paths.CACHE, str(tmp_path / "lab"))
    assert paths.temporary() == tmp_path / "lab/temp"


@pytest.mark.parametrize(
    ("program", "runs"),
    [
        ("C:/Program Files/Quarto/bin/quarto.EXE", True),
        ("C:/Users/张三/AppData/Local/Programs/Quarto/bin/quarto.exe", False),
        ("C:/Users/Li Ming/miniforge3/Library/bin/quarto.cmd", False),
        ("C:/miniforge3/Library/bin/quarto.cmd", True),
    ],
)
def test_the_users_own_quarto_is_passed_over_where_it_would_fail(user, program, runs):
    assert quarto._can_run(Path(program)) == runs


def test_quarto_in_a_folder_that_the_code_page_lacks_is_told_which_name(user, monkeypatch):
    monkeypatch.setattr(paths.locale, "getencoding", lambda: "cp936")
    scratch.claim(Path("my work/实验一"), "html")
    monkeypatch.setattr(paths.locale, "getencoding", lambda: "cp1252")
    with pytest.raises(LabError, match=r"cannot spell '实验一'\. Use 'labreport render'"):
        scratch.claim(Path("my work/实验一"), "html")


@pytest.mark.slow
def test_chinese_folders_give_the_same_pdf_in_the_c_locale(tmp_path):
    """The package, the project, an image and the temporary folder all have Chinese names."""
    package, temporary = tmp_path / "b 机器", tmp_path / "临时"
    for name in "labreport", "templates":
        shutil.copytree(CHECKOUT / name, package / name)
    for name in "report.qmd", "_engine.js":
        shutil.copy(CHECKOUT / name, package)
    temporary.mkdir()
    project = init(tmp_path / "实验 一", "zh").parent
    shutil.copy(CHECKOUT / "docs/pages.png", project / "图.png")
    with (project / "report.qmd").open("a", encoding="utf-8") as report:
        report.write("\n![四页报告](图.png)\n")
    environment = {"LC_ALL": "C", "PYTHONPATH": str(package), "TMPDIR": str(temporary)}
    labreport("render", "--to", "pdf", *QUICK, cwd=project, environment=environment)
    pdf = project / "_output/report.pdf"
    assert "四页报告" in pdf_text(pdf)
    by_render = pdf.read_bytes()
    pdf.unlink()
    # Quarto by itself, which has not been given a locale.
    own = quarto.find()
    command = [own.program, "render", "--to", "typst", *QUICK]
    subprocess.run(command, cwd=project, env=own.environment | environment, check=True)
    assert pdf.read_bytes() == by_render
    # Windows needs a copy of the image under a name that any code page can spell.
    [copy] = project.glob(".labreport/cache/*/image*.png")
    assert copy.read_bytes() == (project / "图.png").read_bytes()


def test_without_the_right_to_link_the_mirror_has_what_quarto_needs(project, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    files.write(project / "img/a.png", b"picture")
    files.write(project / "~$data.xlsx", b"locked")
    with (project / "large.npy").open("wb") as large:
        large.truncate(mirror.LARGEST_COPY + 1)
    copy = shutil.copyfile
    monkeypatch.setattr(Path, "symlink_to", refuse)
    monkeypatch.setattr(shutil, "copyfile", lambda a, b: refuse() if "~" in a.name else copy(a, b))
    with tempfile.TemporaryDirectory(dir=paths.temporary()) as folder:
        mirror.make(load(project, {}), Path(folder), "typst")
        assert sorted(path.name for path in Path(folder).iterdir()) == [
            "_engine.js",
            "_quarto.yml",
            "img",
            "report.qmd",
        ]
        assert Path(folder, "img/a.png").read_bytes() == b"picture"
    assert not Path(folder).exists() and (project / "img/a.png").read_bytes() == b"picture"


@pytest.mark.parametrize(("code", "held"), [(32, "new.pdf"), (5, "old.pdf")])
def test_of_a_moves_two_files_the_open_one_is_named(tmp_path, code, held):
    (tmp_path / "old.pdf").touch()
    names = str(tmp_path / "new.pdf"), None, str(tmp_path / "old.pdf")
    error = OSError(errno.EACCES, "Denied", *names)
    error.winerror = code
    assert files.explained(error).startswith(f"{tmp_path / held} is open in another program. Close")


@on_windows
def test_an_open_output_is_named_and_kept_and_one_held_for_a_moment_is_waited_for(tmp_path):
    files.write(report := tmp_path / "report.docx", "old")
    with report.open("rb") as held:
        for change in files.check_closed, lambda path: files.write(path, "new"):
            with pytest.raises(OSError) as refused:
                change(report)
            assert files.explained(refused.value).startswith(f"{report} is open in another program")
        assert list(tmp_path.iterdir()) == [report] and report.read_bytes() == b"old"
        threading.Timer(0.05, held.close).start()
        files.write(report, "new")
    assert report.read_bytes() == b"new"
