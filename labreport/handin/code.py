"""The package's own source and versions, as a hand-in carries them."""

import json
from collections.abc import Sequence
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from labreport import __version__
from labreport.bundled import BUNDLED, PACKAGE, TEMPLATES, source_files
from labreport.project.source import QUARTO_FILES, REPORT


def package_files(imported: Sequence[str] = ()) -> dict[str, bytes]:
    """An installable copy of the package under code/, which also needs what the cells imported."""
    files = {
        f"code/labreport/{path.relative_to(PACKAGE).as_posix()}": path for path in source_files()
    }
    bundled = [BUNDLED / name for name in (REPORT, *QUARTO_FILES, "run.py", "LICENSE")]
    bundled += [path for path in TEMPLATES.rglob("[!.]*") if path.is_file()]
    files |= {f"code/{path.relative_to(BUNDLED).as_posix()}": path for path in bundled}
    files |= {"run.py": BUNDLED / "run.py", "README.txt": TEMPLATES / "handin/README.txt"}
    needs = _requirements("labreport")
    providers = metadata.packages_distributions() if imported else {}
    added = {canonicalize_name(each) for name in imported for each in providers.get(name, [])}
    needs += map(Requirement, added - _versions(needs).keys() - {"labreport"})
    dependencies = json.dumps(sorted(map(str, needs)), indent=4)
    pins = "".join(f"{name}=={version}\n" for name, version in sorted(_versions(needs).items()))
    project = (TEMPLATES / "handin/project.toml").read_text("utf-8")
    return {name: path.read_bytes() for name, path in files.items()} | {
        "code/pyproject.toml": project.format(version=__version__, needs=dependencies).encode(),
        "constraints.txt": pins.encode(),
    }


def _requirements(name: str) -> list[Requirement]:
    declared = map(Requirement, metadata.requires(name) or [])
    return [each for each in declared if not each.marker or each.marker.evaluate({"extra": ""})]


def _versions(needs: list[Requirement]) -> dict[str, str]:
    """The installed version of these, and of all that they need."""
    versions: dict[str, str] = {}
    waiting = list(needs)
    while waiting:
        if (name := canonicalize_name(waiting.pop().name)) not in versions:
            versions[name] = metadata.version(name)
            waiting += _requirements(name)
    return versions
