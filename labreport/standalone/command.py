"""The `fit` command."""

from collections.abc import Sequence
from pathlib import Path

from labreport.data.files import Given
from labreport.data.reading import read_measurements
from labreport.errors import LabError
from labreport.standalone.output import to_json, to_text
from labreport.standalone.regression import regress
from labreport.standalone.request import Request

IMAGES = (".png", ".svg", ".pdf")


def run(
    file: Path,
    target: str,
    features: Sequence[str],
    degree: int,
    method: str,
    penalty: float | None,
    seed: int,
    plot: Path | None,
    as_json: bool,
    ridge_form: str | None = None,
    target_file: Path | None = None,
) -> None:
    request = Request(method, degree, penalty, seed, ridge_form)
    if plot is not None:
        _check_plot(plot, file)
    given = Given(target_files=(target_file,) if target_file else ())
    result = regress(read_measurements(file, target, features, given), request)
    if plot is not None:
        from labreport.standalone.plot import save_plot  # Matplotlib takes longer than most fits.

        save_plot(result, plot)
    print(to_json(result) if as_json else to_text(result))


def _check_plot(plot: Path, file: Path) -> None:
    if plot.suffix.lower() not in IMAGES:
        raise LabError(f"--plot is '{plot.name}'. Give a name that ends in {', '.join(IMAGES)}.")
    if not plot.parent.is_dir():
        raise LabError(f"--plot is in '{plot.parent}', which is not a folder. Create it first.")
    if plot.exists() and not _replaceable(plot, file):
        raise LabError(f"--plot would replace '{plot}', which is not a plot. Give another name.")


def _replaceable(plot: Path, file: Path) -> bool:
    """Only an empty file or a figure may be written over: a PDF may be somebody's thesis."""
    if not plot.is_file() or (file.exists() and plot.samefile(file)):
        return False
    with plot.open("rb") as existing:
        content = existing.read(10_000_000)
    if plot.suffix.lower() == ".pdf":
        return not content or b"/Creator (Matplotlib" in content
    return not content or content.startswith(b"\x89PNG") or b"<svg" in content[:1000]
