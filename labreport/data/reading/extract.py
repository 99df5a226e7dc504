"""An extract is a table of just the values that were used. A note beside it tells of the rest."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labreport.data.reading.measurements import Measurements
from labreport.errors import LabError

NOTE = ".note.json"  # follows the extract's whole name


def note(found: Measurements, wanted: Sequence[str], extract: bytes) -> bytes:
    """What a report prints about the original file, from which `wanted` chose these columns."""
    original = {name: value for name, value in vars(found).items() if name not in ("X", "y")}
    record = {"extract": _identity(wanted, extract), "original": original}
    return json.dumps(record, indent=1, ensure_ascii=False).encode()


def restored(path: Path, wanted: Sequence[str], cells: NDArray[np.float64]) -> Measurements:
    """What the original gave. Under its header, an extract has the features and then the target."""
    table = np.ascontiguousarray(cells[1:].T)
    with suppress(ValueError, TypeError, KeyError):
        record = json.loads(path.with_name(path.name + NOTE).read_bytes())
        if record["extract"] == _identity(wanted, path.read_bytes()):
            facts: Any = {
                k: tuple(v) if isinstance(v, list) else v for k, v in record["original"].items()
            }
            return Measurements(X=table[:-1].T, y=table[-1], **facts)
    raise LabError(
        f"{path.name}, the target or the features changed since 'labreport pack' made that file. "
        f"Use the original, or delete {path.name}{NOTE} and choose the columns by name."
    )


def _identity(wanted: Sequence[str], extract: bytes) -> dict[str, object]:
    return {"columns asked for": list(wanted), "sha256": hashlib.sha256(extract).hexdigest()}
