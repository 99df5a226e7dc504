"""How run.py installs, with real pip and wheels that are made here."""

import importlib.util
import os
import socket
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest
from driving import CHECKOUT

spec = importlib.util.spec_from_file_location("set_up", CHECKOUT / "run.py")
run = importlib.util.module_from_spec(spec)
spec.loader.exec_module(run)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs from a folder in which `older` 1 is built only for Python 2."""
    for name, version, tag in [
        ("older", 1, "py2"), ("older", 2, "py3"), ("kept", 1, "py3"), ("kept", 2, "py3"),
    ]:  # fmt: skip
        with zipfile.ZipFile(tmp_path / f"{name}-{version}-{tag}-none-any.whl", "w") as wheel:
            info = f"{name}-{version}.dist-info"
            facts = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
            wheel.writestr(f"{info}/METADATA", facts)
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{info}/RECORD", "")
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")

    def install(*what):
        options = ["--find-links", str(tmp_path), "--target", str(tmp_path / "site")]
        run.install(Path(sys.executable), [*options, *what], ["# pins", "older==1", "kept==1"])
        return sorted(path.stem for path in tmp_path.glob("site/*.dist-info"))

    return install


def test_only_a_pin_with_no_wheel_for_this_python_is_given_up(install, capsys):
    assert install("--no-index", "older", "kept") == ["kept-1", "older-2"]
    assert "cannot have older==1" in capsys.readouterr().err


def test_a_package_with_no_wheel_is_named_and_the_network_is_not_blamed(install):
    with pytest.raises(SystemExit, match="has no absent for Python 3") as stopped:
        install("--no-index", "absent")
    assert "network" not in str(stopped.value)


def test_an_index_that_does_not_answer_is_blamed_and_no_pin_is_given_up(install, capsys):
    with socket.socket() as deaf, pytest.raises(SystemExit, match="Check the network"):
        deaf.bind(("127.0.0.1", 0))
        install("--retries=1", f"--index-url=http://127.0.0.1:{deaf.getsockname()[1]}", "older")
    assert not capsys.readouterr().err


def test_a_clone_in_a_chinese_folder_is_found_under_any_locale(tmp_path):
    clone = tmp_path / "b 机器"
    venv.create(clone / ".venv")
    (clone / "in_the_clone.py").touch()
    site = next(clone.glob(".venv/[Ll]ib/**/site-packages"))
    (site / "_editable_impl_labreport.pth").write_text(str(clone), "utf-8")  # as hatchling does
    run.link_relatively(clone / ".venv", clone)
    python = clone / run.PYTHON.relative_to(run.HERE)
    command = [python, "-P", "-c", "import in_the_clone"]
    subprocess.run(command, env=os.environ | {"LC_ALL": "C"}, check=True)


def test_only_an_environment_that_another_python_set_up_here_is_cleared(tmp_path):
    venv.create(tmp_path)
    (tmp_path / "ready-0").touch()
    assert not run.made_by_another_python(tmp_path)
    (tmp_path / "pyvenv.cfg").write_text("version = 3.1.4", "utf-8")
    assert run.made_by_another_python(tmp_path)
    (tmp_path / "ready-0").unlink()
    assert not run.made_by_another_python(tmp_path)


def test_an_activated_environment_is_updated_in_place(tmp_path, monkeypatch):
    installed = []
    monkeypatch.setattr(run, "VENV", tmp_path.resolve())
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(run, "install", lambda *arguments: installed.append(arguments))
    run.set_up("")
    assert installed and not (tmp_path / "pyvenv.cfg").exists()
