"""From install to hand-in, far from the checkout. The rerun installs packages from the index."""

import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest
from driving import CHECKOUT, edit, labreport, pdf_text

from labreport.bundled import LANGUAGES


@pytest.fixture
def python(tmp_path):
    """An environment with the built wheel, which borrows the dependencies of this one."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    folder = tmp_path / "environment"
    venv.create(folder)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    python = f"{paths['scripts']}/python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps"]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True, capture_output=True)
    (folder / paths["purelib"] / "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    return python


def hand_in(python, folder, language):
    """The unzipped hand-in, and the PDF that it must remake."""
    project = folder / "机器 学习"
    labreport("init", project, "--lang", language, python=python)
    report = project / "report.qmd"
    edit(report, 'student-name: ""', "student-name: 张三")
    edit(report, 'student-id: ""', "student-id: 0012")
    edit(report, "{% endcall %}", "我的回答 `{lab} data.points * 11`\n{% endcall %}")
    labreport("render", "--to", "pdf", "--seed", "12", cwd=project, python=python)
    rendered = (project / "_output/report.pdf").read_bytes()
    assert "我的回答 110" in pdf_text(project / "_output/report.pdf")
    labreport("pack", "--seed", "12", cwd=project, python=python)
    handin = project / "_output/0012_张三.zip"
    assert "1 of 1 match" in labreport("verify", handin, python=python).stdout
    shutil.unpack_archive(handin, elsewhere := folder / "老师 的")
    assert (elsewhere / "lab-report.pdf").read_bytes() == rendered
    return elsewhere, rendered


@pytest.mark.slow
def test_init_edit_render_pack_verify_unzip_rerun(python, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PIP_COMPILE", "0")  # most of the installed modules are never imported
    runner = None
    for language in LANGUAGES:
        elsewhere, rendered = hand_in(python, tmp_path / language, language)
        runner = runner or elsewhere / "run.py"  # every hand-in has the same code to install
        rerun = [sys.executable, runner, "render", "--to", "pdf"]
        subprocess.run(rerun, cwd=elsewhere, check=True)
        assert (elsewhere / "_output/report.pdf").read_bytes() == rendered
