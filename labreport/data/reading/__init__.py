"""Reading a user's data file, however it was saved, into the numbers of one regression."""

from collections.abc import Sequence
from pathlib import Path

from labreport.data.files import Given
from labreport.data.reading.measurements import Measurements

__all__ = ["Measurements", "read_measurements"]


def read_measurements(
    path: Path, target: str, features: Sequence[str] = (), given: Given | None = None
) -> Measurements:
    """Read the target and the features, each a column's name or its position from 1.

    Without `features`, every other column of numbers, categories or dates is one.
    """
    # The parsers take longer to import than NumPy, so only reading a file pays for them.
    from labreport.data.reading.reader import read

    return read(path, target, features, given or Given())
