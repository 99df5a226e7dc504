"""Prints the table of docs/performance.md: python benchmarks/speed.py [GROUP]…"""

import compileall
import sys
import tempfile
import warnings
from pathlib import Path

import cells
import classes
import commands
import features
import preview
import renders
import solvers
from measure import row
from sklearn.exceptions import ConvergenceWarning

from labreport.bundled import PACKAGE

GROUPS = {
    "renders": renders.jobs,
    "preview": preview.jobs,
    "cells": cells.jobs,
    "features": features.jobs,
    "classes": classes.jobs,
    "commands": commands.jobs,
    "solvers": lambda _: solvers.jobs(),
}

if __name__ == "__main__":
    warnings.simplefilter("ignore", ConvergenceWarning)
    compileall.compile_dir(PACKAGE, quiet=1)  # pip does this for the peers, but not for a checkout
    print("| Job | labreport | Fastest peer | Ratio | Target |\n|---|--:|---|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for group in sys.argv[1:] or GROUPS:
            for job in GROUPS[group](Path(folder)):
                print(row(job), flush=True)
