"""Sets up .venv beside this file with pinned versions, then runs labreport or its tests.

python run.py render [--seed 7]    any labreport command
python run.py test                 pytest, with any of its options
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
PYTHON = HERE / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SOURCE = "code" if (HERE / "code/pyproject.toml").is_file() else "."  # a hand-in has it in code/


def set_up(extras: str) -> None:
    pins = b"".join(
        (HERE / name).read_bytes() for name in ("constraints.txt", f"{SOURCE}/pyproject.toml")
    )
    stamp = HERE / ".venv" / f"ready{extras}-{hashlib.sha256(pins + bytes(HERE)).hexdigest()[:12]}"
    if stamp.is_file():
        return
    print("Setting up .venv, which takes a minute the first time", file=sys.stderr)
    venv.create(HERE / ".venv", with_pip=True)
    target = f"./{SOURCE}[{extras}]" if extras else f"./{SOURCE}"
    install = [str(PYTHON), "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", target]
    if subprocess.run(install, cwd=HERE, stdout=sys.stderr).returncode:
        sys.exit("The packages could not be installed. Check the network and run this again.")
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("labreport needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    set_up("test" if testing else "")
    module = ["pytest", "-n", "auto", *arguments[1:]] if testing else ["labreport", *arguments]
    return subprocess.run(
        [str(PYTHON), "-P", "-m", *module], cwd=HERE if testing else None
    ).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
