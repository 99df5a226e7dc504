"""Checks a range of reports. From tests/:

python -m claims.run 0:2000 [--files | --variants] [-P name:value]
"""

import argparse
import sys
import tempfile
import time
import warnings
from collections import defaultdict
from pathlib import Path

from claims.cases import VARIANTS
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


def check_variants(seeds, settings):
    false = 0
    for name, variant in VARIANTS.items():
        print(f"\n{name}: {variant | settings}", flush=True)
        start = time.process_time()
        false += check(seeds, variant | settings)
        print(f"{(time.process_time() - start) / len(seeds):.2f} s of CPU a seed")
    print(f"\n{false} false claims in all")
    return false


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("range", help="START:STOP, without STOP")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--files", action="store_true", help="skewed files in place of the sine")
    kind.add_argument("--variants", action="store_true", help="each basis, and three signals")
    parser.add_argument("-P", action="append", default=[], metavar="name:value", dest="settings")
    arguments = parser.parse_args()
    numbers = range(*map(int, arguments.range.split(":")))
    with warnings.catch_warnings(action="error"), threadpool_limits(1):
        settings = read_overrides(arguments.settings)
        if arguments.variants:
            return min(1, check_variants(numbers, settings))
        return min(1, check(numbers, settings, arguments.files))


if __name__ == "__main__":
    sys.exit(main())
