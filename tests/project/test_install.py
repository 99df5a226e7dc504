"""Finding and installing Quarto. These tests download it."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from driving import QUICK, edit, labreport, pdf_text

from labreport.project import paths, quarto

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses POSIX process groups and scripts")


@pytest.fixture
def bare(tmp_path):
    """An empty cache, and first on the path a program that is too old a Quarto."""
    old = tmp_path / "bin/quarto"
    old.parent.mkdir()
    old.write_text("#!/bin/sh\necho 1.8.27", "utf-8")
    old.chmod(0o755)
    path = os.pathsep.join([str(old.parent), os.environ["PATH"]])
    return {paths.CACHE: str(tmp_path / "my cache"), "PATH": path}


@pytest.mark.slow
def test_an_interrupted_then_concurrent_install_ends_whole_and_works_offline(
    bare, project, tmp_path
):
    def start():
        command = [sys.executable, "-m", "labreport", "quarto", "--version"]
        return subprocess.Popen(
            command,
            env=os.environ | bare,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    prefix = tmp_path / "my cache" / f"quarto-{quarto.PINNED}"
    with start() as interrupted:
        while not prefix.exists() and interrupted.poll() is None:
            time.sleep(0.01)
        os.killpg(interrupted.pid, signal.SIGKILL)
    assert not (prefix / quarto.RECEIPT).exists()
    assert [each.communicate()[0].strip() for each in [start(), start()]] == [quarto.PINNED] * 2
    offline = bare | {quarto.CHANNEL: (tmp_path / "nowhere").as_uri()}
    labreport("render", project, "--to", "pdf", *QUICK, environment=offline)
    assert (project / "_output/report.pdf").is_file()


def test_a_failed_install_names_the_remedy(bare, tmp_path):
    offline = bare | {quarto.CHANNEL: (tmp_path / "nowhere").as_uri()}
    failed = labreport("quarto", "--version", environment=offline, fails=True)
    assert "LABREPORT_CHANNEL to a mirror" in failed.stderr.splitlines()[-1]


@pytest.mark.slow
def test_the_users_own_quarto_is_used_and_finds_the_package_off_the_path(project, tmp_path):
    own = quarto.find()
    environment = {
        name: value for name, value in own.environment.items() if name != "LABREPORT_PYTHON"
    }
    environment |= {"PATH": os.pathsep.join([str(Path(own.program).parent), os.defpath])}
    environment |= {paths.CACHE: str(tmp_path / "unused")}
    subprocess.run(
        [own.program, "render", "--to", "typst", *QUICK], cwd=project, env=environment, check=True
    )
    by_quarto = (project / "_output/report.pdf").read_bytes()
    labreport("render", project, "--to", "pdf", *QUICK, environment=environment)
    assert (project / "_output/report.pdf").read_bytes() == by_quarto
    assert not (tmp_path / "unused").exists()


@pytest.mark.skipif(os.name == "nt", reason="the wrapper is a shell script")
def test_a_quarto_that_keeps_its_parts_to_itself_is_asked_for_them(project, tmp_path):
    """As Quarto's own installer has it: nothing in the environment names Pandoc or Typst."""
    own, wrapper = quarto.find(), tmp_path / "bin/quarto"
    parts = {name: text for name, text in own.environment.items() if name.startswith("QUARTO_")}
    wrapper.parent.mkdir()
    assignments = [f"{name}={text}" for name, text in parts.items()]
    wrapper.write_text(
        f'#!/bin/sh\nexec env {shlex.join([*assignments, own.program])} "$@"', "utf-8"
    )
    wrapper.chmod(0o755)
    environment = {"PATH": f"{wrapper.parent}:{os.defpath}", paths.CACHE: str(tmp_path / "unused")}
    command = ["render", project, "--to", "pdf", *QUICK]
    labreport(*command, environment=environment)
    assert f"Quarto {quarto.PINNED}" in pdf_text(project / "_output/report.pdf")
    assert not (tmp_path / "unused").exists()
    edit(project / "_quarto.yml", "number-sections: true", "number-sections: [")
    assert "_quarto.yml" in labreport(*command, environment=environment, fails=True).stderr
