"""Checks a range of reports. From tests/: python -m claims.run 0:2000 [--files] [-P name:value]"""

import argparse
import sys
import tempfile
import warnings
from collections import defaultdict
from pathlib import Path

from claims.checker import objections
from claims.report import compute
from claims.skewed import skewed_file
from threadpoolctl import threadpool_limits

from labreport.project.init import init
from labreport.project.source import read_overrides

PROGRESS = 50


def check(numbers, settings, files=False):
    """Print each false claim, then how often each verdict came. Returns the number false."""
    numbers_by_verdict, false, unit = defaultdict(list), 0, "file" if files else "seed"
    with tempfile.TemporaryDirectory() as name:
        init(folder := Path(name), "en")
        for done, number in enumerate(numbers, 1):
            own = skewed_file(folder, number) if files else {"seed": str(number)}
            try:
                report = compute(folder, settings | own)
                found = objections(report)
            except Exception as error:
                error.add_note(f"At {unit} {number}.")
                raise
            for verdict in report.verdicts:
                numbers_by_verdict[verdict].append(number)
            for objection in found:
                print(f"FALSE at {unit} {number}: {objection}", flush=True)
            false += len(found)
            if done % PROGRESS == 0:
                print(f"{done} checked, {false} false", file=sys.stderr)
    for (study, verdict, value), seen in sorted(numbers_by_verdict.items()):
        print(f"{len(seen):6}  {study}.{verdict} = {value}  (first at {seen[:5]})")
    print(f"{false} false claims in {len(numbers)} {unit}s")
    return false


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("range", help="START:STOP, without STOP")
    parser.add_argument("--files", action="store_true", help="skewed files in place of the sine")
    parser.add_argument("-P", action="append", default=[], metavar="name:value", dest="settings")
    arguments = parser.parse_args()
    numbers = range(*map(int, arguments.range.split(":")))
    with warnings.catch_warnings(action="error"), threadpool_limits(1):
        return 1 if check(numbers, read_overrides(arguments.settings), arguments.files) else 0


if __name__ == "__main__":
    sys.exit(main())
