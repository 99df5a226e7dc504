"""Where the package's own source, report and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries these files inside the package. A checkout has them beside it.
BUNDLED = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent
TEMPLATES = BUNDLED / "templates"
FIGURE_STYLE = TEMPLATES / "style/figure.mplstyle"
SOLVERS = "solvers.py"  # in an exercise
LANGUAGES = ("en", "zh")


def source_files() -> list[Path]:
    found = (path for path in PACKAGE.rglob("*.py") if path.parent != PACKAGE / "_bundled")
    return sorted(found, key=Path.as_posix)


def template(folder: Path, name: str) -> Path:
    """The project's own copy of a template, or else the package's."""
    own = folder / "templates" / name
    return own if own.is_file() else TEMPLATES / name
