"""An extract is a table of just the values that were used. A note beside it tells of the rest."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from labreport.data.files import NOTE, Given, extract_of, note_of
from labreport.data.reading.measurements import Measurements
from labreport.errors import LabError


def note(
    found: Measurements, wanted: Sequence[str], given: Given, extract: bytes, whole: Iterable[bytes]
) -> bytes:
    """What a report prints about the originals, of which some may be packed `whole` as well."""
    original = {name: value for name, value in vars(found).items() if name not in ("X", "y")}
    record = {
        "extract": _identity(wanted, given, extract),
        "packed whole": sorted(map(_checksum, whole)),
        "original": original,
    }
    return json.dumps(record, indent=1, ensure_ascii=False).encode()


def restored(path: Path, wanted: Sequence[str], given: Given) -> Measurements:
    """What the originals gave. Under its header, an extract has the features, then the target."""
    from labreport.data.reading.table import read_cells  # `pack` needs no parser for a signal

    extract = extract_of(path)
    table = np.ascontiguousarray(read_cells(extract)[1:].T)
    originals = [each for each in [path, *given.paths] if each != extract and each.is_file()]
    with suppress(ValueError, TypeError, LookupError):
        record = json.loads(note_of(path).read_bytes())
        facts: Any = {
            k: tuple(v) if isinstance(v, list) else v for k, v in record["original"].items()
        }
        width = len(facts["features"])
        found = Measurements(X=table[:width].T, y=table[width], **facts)
        is_same = record["extract"] == _identity(wanted, given, extract.read_bytes())
        # An original that was edited or put back would be ignored.
        is_same &= all(_checksum(each.read_bytes()) in record["packed whole"] for each in originals)
        if is_same and all(given.sets.get(name, path) for name in found.sets):
            return found
    raise LabError(
        f"{extract.name}, or the files or columns asked for, changed since 'labreport pack' made "
        f"it. To use the originals or choose other columns by name, delete {path.name}{NOTE}."
    )


def _identity(wanted: Sequence[str], given: Given, extract: bytes) -> dict[str, object]:
    return {
        "columns asked for": list(wanted),
        "files": {name: path.name for name, path in given.sets.items() if path},
        "target files": [path.name for path in given.target_files],
        "split": given.split,
        "sha256": _checksum(extract),
    }


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
