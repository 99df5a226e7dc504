import json

import numpy as np
import pytest

from labreport.standalone.command import run


@pytest.fixture
def save(tmp_path):
    """Write columns to a CSV file, the last one as the target y."""

    def save(*columns, names=None):
        names = names or [*"abcdefgh"[: len(columns) - 1], "y"]
        rows = [names, *np.column_stack(columns).tolist()]
        path = tmp_path / "data.csv"
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")
        return path

    return save


@pytest.fixture
def fit(capsys):
    """Run the command, and return its JSON parsed or its text as printed."""

    def fit(file, target="y", features=(), **options):
        defaults = {"degree": 1, "method": "least-squares", "penalty": None, "seed": 0}
        options = defaults | {"plot": None, "as_json": True} | options
        run(file, target, features, **options)
        printed = capsys.readouterr().out
        return json.loads(printed) if options["as_json"] else printed

    return fit
