"""Runs labreport and Quarto as a user does, and reads what they write."""

import functools
import json
import os
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pypdfium2

from labreport.project.quarto import find
from labreport.project.toolchain import Toolchain

CHECKOUT = Path(__file__).resolve().parents[1]
# For tests of the plumbing, which the slower studies would not make stronger.
QUICK = [
    "-P",
    "omit:comparison,repeated-comparison,repeats,textbook,optimisers,early-stopping,size,bayes,bootstrap",
]
WITH_BAYES = ["-P", QUICK[1].replace(",bayes", "")]


def labreport(*arguments, cwd=None, environment=None, python=sys.executable, fails=False):
    done = subprocess.run(
        [python, "-P", "-m", "labreport", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (environment or {}),
        capture_output=True,
        encoding="utf-8",
    )
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def quarto(project, *arguments, **options):
    return labreport("quarto", *arguments, cwd=project, **options)


@functools.cache
def tools():
    """The programs that Quarto runs."""
    found = find()
    programs = Path(found.program).resolve().parent
    known = {"QUARTO_BIN_PATH": str(programs), "QUARTO_SHARE_PATH": str(programs.parent / "share")}
    typst = next(programs.glob("tools/*/typst*"), programs)
    return Toolchain.of(known | found.environment, typst.parent.name)


def pandoc():
    return tools().pandoc


def use_released_engine(project, scratch):
    """Give a project the _engine.js and _quarto.yml of 0.1.0."""
    shutil.unpack_archive(CHECKOUT / "tests/release/0.1.0.tar.xz", scratch, filter="data")
    for name in "_engine.js", "_quarto.yml":
        shutil.copy(scratch / "projects/zh-sine" / name, project)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def results(project):
    return json.loads((project / "_output/results.json").read_bytes())


def pdf_text(path):
    """With single spaces, plain letters for mathematical ones, and no hyphenation."""
    with pypdfium2.PdfDocument(path) as document:
        pages = [page.get_textpage().get_text_bounded() for page in document]
    text = unicodedata.normalize("NFKC", " ".join(pages)).replace("\x02", "").replace("\ufffe", "")
    return " ".join(text.split())
