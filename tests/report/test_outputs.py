"""A render loses nothing of the user's, and no old or edited output passes for a new one."""

import errno
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from driving import edit, labreport, pdf_text, quarto

from labreport import studies
from labreport.project import render, scratch

BRIEF = ["-P", f"omit:{','.join(sorted(set(studies.NAMES) - {'data'}))}"]
EVERY_FORMAT = ["--to", "pdf", "--to", "html", "--to", "docx"]
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="9"/>'
QUARTOS_NAMES = {
    "typst": ["report.typ", "report.pdf", "report.typst.md", "report_files/mediabag/a.txt"],
    "html": ["report.html", "report.html.md", "report_files/libs/a.txt"],
    "docx": ["report.docx", "report.docx.md"],
}


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def kept(project):
    return sorted(path.read_bytes() for path in project.glob("_output/previous/*.kept-*.*"))


def test_render_touches_nothing_beside_the_report(project):
    for name in (name for names in QUARTOS_NAMES.values() for name in names):
        put(project / name, "mine")
    put(project / "report_files/libs/a.svg", PICTURE.format(9))
    put(project.parent / "own.bib", "@book{own, title={Outside Reading}, year={2001}}")
    edit(project / "report.qmd", "lang: en\n", "lang: en\nbibliography: ../own.bib\n")
    edit(project / "report.qmd", "\n# ", "\n![](report_files/libs/a.svg) [@own]\n\n# ")
    before = contents(project)
    labreport("render", project, *EVERY_FORMAT, *BRIEF)
    after = contents(project)
    assert {name: after[name] for name in before} == before
    assert {Path(name).parts[0] for name in after.keys() - before} == {".labreport", "_output"}
    assert "Outside reading" in pdf_text(project / "_output/report.pdf")


def test_plain_quarto_is_refused_while_a_users_file_is_in_its_way(project):
    put(project / "report.html.md", "mine")
    assert "report.html.md. Rename" in quarto(project, "render", *BRIEF, fails=True).stderr
    assert (project / "report.html.md").read_text("utf-8") == "mine"
    for to, names in QUARTOS_NAMES.items():
        for number, name in enumerate(names):
            put(project / f"{to}{number}" / name, "mine")
            with pytest.raises(ValueError, match="Rename it"):
                scratch.claim(project / f"{to}{number}", to)


@pytest.mark.slow
def test_plain_quarto_knows_its_leftovers_and_its_outputs_from_the_users(project):
    report, page = project / "report.qmd", project / "_output/report.html"
    edit(report, "\n# ", "\n`#unknown()`{=typst}\n\n# ")
    quarto(project, "render", *BRIEF, fails=True)
    for name in "report.typ", "report.html":
        os.utime(project / name, (0, 0))  # however old they look
    edit(report, "`#unknown()`{=typst}", "Mended.")
    quarto(project, "render", *BRIEF)
    leftovers = kept(project)
    page.write_bytes(b"my page")
    edit(report, "Mended.", "Mended again.")
    quarto(project, "render", *BRIEF)
    assert kept(project) == sorted([*leftovers, b"my page"])
    shutil.copy(page, project)
    assert "Rename it" in quarto(project, "render", *BRIEF, fails=True).stderr


@pytest.mark.slow
def test_edited_outputs_are_kept_for_good(project):
    output = project / "_output"
    labreport("render", project, *EVERY_FORMAT, *BRIEF)
    made = contents(output)
    names = ["report.docx", "report.pdf", "results.json", "figures/sequences.svg"]
    for name in names:
        put(output / name, f"my {name}")
    said = labreport("render", project, "--to", "docx", *BRIEF).stderr
    assert all(name in said for name in names)
    assert not (output / "report.pdf").exists()
    assert (output / "results.json").read_bytes() == made["results.json"]
    assert zipfile.is_zipfile(output / "report.docx")

    put(output / "report.docx", "my second draft")
    labreport("build", project, "--seed", "2", *BRIEF)
    put(output / "previous/report.html", "my old page")
    labreport("render", project, "--to", "html", "--seed", "3", *BRIEF)
    labreport("build", project, "--seed", "4", *BRIEF)
    expected = [*(f"my {name}" for name in names), "my second draft", "my old page"]
    assert kept(project) == sorted(text.encode() for text in expected)


@pytest.mark.slow
@pytest.mark.parametrize("deleted", [[".labreport"], [".labreport", "_output/.record.json"]])
def test_an_old_zip_is_retired_whatever_was_deleted(project, deleted):
    packed = Path(labreport("pack", project, *BRIEF).stdout.splitlines()[-1])
    content = packed.read_bytes()
    for path in (project / name for name in deleted):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    labreport("build", project, "--seed", "2", *BRIEF)
    assert not packed.exists()
    assert content in contents(project / "_output/previous").values()


def test_the_images_that_are_shown_are_packed_and_watched(project):
    shown = ["a (1).svg", "图/b.svg", "c.svg", "d.svg", "e.svg"]
    for name in [*shown, "code.svg"]:
        put(project / name, PICTURE.format(9))
    text = """
![A [nested [deep]] caption](<a (1).svg>) ![B][b] <img alt=">" src=c.svg>
`#image("d.svg")`{=typst} \\includegraphics{e.svg}

[b]: 图/b.svg

    ![](code.svg) ![](absent.png) @fig-absent

# """
    edit(project / "report.qmd", "\n# ", text)
    packed = Path(labreport("pack", project, *BRIEF).stdout.splitlines()[-1])
    with zipfile.ZipFile(packed) as archive:
        assert {*shown, "code.svg"} & set(archive.namelist()) == set(shown)
    labreport("build", project, *BRIEF)
    assert packed.exists()
    put(project / "图/b.svg", PICTURE.format(10))
    labreport("build", project, *BRIEF)
    assert not packed.exists()
    assert not (project / "_output/report.pdf").exists()


def test_a_system_without_links_renders_too(project, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "not permitted")

    monkeypatch.setattr(Path, "symlink_to", refuse)
    put(project / "parts/a.txt", "Read by Typst")
    edit(project / "report.qmd", "\n# ", '\n`#read("parts/a.txt")`{=typst}\n\n# ')
    [pdf], _ = render.render(project, BRIEF[1:], ["pdf"])
    assert "Read by Typst" in pdf_text(pdf)
    assert (project / "parts/a.txt").is_file()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("full", "size", "command"),
    [("project/_output", "8k", "render"), ("project/_output", "8k", "quarto render")]
    + [("temporary", size, "render") for size in ("64k", "300k", "2m")],
)
def test_a_full_disk_is_named(project, tmp_path, full, size, command):
    (tmp_path / full).mkdir()
    script = f'mount -t tmpfs -o size={size} none "$0" && exec "$@"'
    mounted = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path / full]
    if not shutil.which("unshare") or subprocess.run([*mounted, "true"]).returncode:
        pytest.skip("this system cannot make a small disk")
    done = subprocess.run(
        [*mounted, sys.executable, "-P", "-m", "labreport", *command.split(), *BRIEF],
        cwd=project,
        env=os.environ | {"TMPDIR": str(tmp_path / "temporary")} if full == "temporary" else None,
        capture_output=True,
        encoding="utf-8",
    )
    [line] = done.stderr.strip().splitlines()
    assert done.returncode
    assert "The disk is full" in line
