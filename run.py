"""Sets up .venv beside this file with pinned versions, then runs labreport or its tests.

python run.py render [--seed 7]    any labreport command
python run.py test                 pytest, with any of its options; -m "" adds the long tests
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTEST = ["pytest", "-n", "auto", "--dist", "worksteal", "-m", "not slow"]
SOURCE = "code" if (HERE / "code/pyproject.toml").is_file() else "."  # a hand-in has it in code/
# pip's last retry, a broken download, or no version at all of hatchling, which suits every Python.
OFFLINE = (
    r"Retry\(total=0|Max retries exceeded|ReadTimeoutError: |incomplete-download"
    r"|connection-(failed|timeout)|ssl-verification-failed|requirement hatchling.*versions: none"
)


def set_up(extras: str) -> None:
    pins = b"".join(
        (HERE / name).read_bytes() for name in ("constraints.txt", f"{SOURCE}/pyproject.toml")
    )
    stamp = VENV / f"ready{extras}-{hashlib.sha256(pins + bytes(HERE)).hexdigest()[:12]}"
    if stamp.is_file():
        return
    print("Setting up .venv, which takes a minute the first time", file=sys.stderr)
    if Path(sys.prefix).resolve() != VENV:  # an activated one cannot replace its own Python
        venv.create(VENV, with_pip=True, clear=made_by_another_python(VENV))
    target = f"./{SOURCE}[{extras}]" if extras else f"./{SOURCE}"
    install(PYTHON, ["-e", target], (HERE / "constraints.txt").read_text("utf-8").split("\n"))
    link_relatively(VENV, HERE / SOURCE)
    stamp.touch()


def made_by_another_python(folder: Path) -> bool:
    """Its compiled packages would not load. Only one that this script set up is cleared."""
    if not any(folder.glob("ready*")):
        return False
    version = "version = {}.{}.".format(*sys.version_info)
    return version not in (folder / "pyvenv.cfg").read_text("utf-8", "replace")


def install(python: Path, what: list[str], pins: list[str]) -> None:
    """Install from wheels alone, and give up only those pins that have none for this Python."""
    with tempfile.TemporaryDirectory() as folder:
        constraints = Path(folder, "constraints.txt")
        while True:
            constraints.write_text("\n".join(pins), "utf-8")
            options = ["--only-binary=:all:", "--disable-pip-version-check", "-c", str(constraints)]
            done = subprocess.run(
                [str(python), "-X", "utf8", "-m", "pip", "install", *options, *what],
                cwd=HERE,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            if not done.returncode:
                return
            log = done.stdout.decode("utf-8", "replace")
            named = {plain(each) for each in re.findall(r"\(constraint\) (\S+)", log)}
            unmet = [pin for pin in pins if plain(pin) in named]
            if re.search(OFFLINE, log) or not unmet:
                sys.exit(cause(log))
            print(f"This Python cannot have {', '.join(unmet)}. Trying another.", file=sys.stderr)
            pins = [pin for pin in pins if pin not in unmet]


def plain(pin: str) -> str:
    return re.sub(r"[-_.]", "", pin.strip().lower())


def cause(log: str) -> str:
    if re.search(OFFLINE, log):
        return (
            "The package index did not answer. Check the network, or set PIP_INDEX_URL to a mirror "
            "of PyPI, and run this again."
        )
    if absent := re.search(r"No matching distribution found for (\S+)", log):
        python = "Python {}.{}".format(*sys.version_info)
        return (
            f"The package index has no {absent[1]} for {python} on {sysconfig.get_platform()}. "
            "Run this with a 64-bit Python from 3.11 to 3.14."
        )
    errors = re.findall(r"(?im)^error: (.+)", log) or [log.strip().rpartition("\n")[2]]
    return f"The packages could not be installed. pip said: {errors[0].strip()}"


def link_relatively(folder: Path, source: Path) -> None:
    """Before 3.12.4, Python reads a .pth in the system's encoding, and garbles a Chinese path."""
    for link in folder.glob("[Ll]ib/**/site-packages/*labreport*.pth"):
        link.write_text(os.path.relpath(source, link.parent), "utf-8")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("labreport needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    set_up("test" if testing else "")
    module = [*PYTEST, *arguments[1:]] if testing else ["labreport", *arguments]
    return subprocess.run(
        [str(PYTHON), "-P", "-m", *module], cwd=HERE if testing else None
    ).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
