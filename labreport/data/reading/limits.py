"""How large a file may be. Each limit is checked before the work that it bounds."""

from labreport.errors import LabError

LIMITS = {"rows": 5_000_000, "columns": 2_000, "cells": 100_000_000, "MB": 1_000}


def check(file: str, amount: float, unit: str) -> None:
    if amount > LIMITS[unit]:
        raise LabError(
            f"{file} holds {amount:,.0f} {unit}, and the limit is {LIMITS[unit]:,}. "
            "Save a part of it as a new file."
        )


def check_shape(file: str, rows: int, columns: int) -> None:
    check(file, rows, "rows")
    check(file, columns, "columns")
    check(file, rows * columns, "cells")
