"""Checks a range of seeds. From tests/: python -m claims.run 0:2000 [-P name:value]..."""

import argparse
import sys
import tempfile
import warnings
from collections import defaultdict
from pathlib import Path

from claims.checker import objections
from claims.report import compute
from threadpoolctl import threadpool_limits

from labreport.project.init import init
from labreport.project.source import read_overrides


def check(seeds, settings):
    """Print each false claim, then how often each verdict came. Returns the number false."""
    seeds_by_verdict, false = defaultdict(list), 0
    with tempfile.TemporaryDirectory() as name:
        init(Path(name), "en")
        for seed in seeds:
            report = compute(Path(name), settings | {"seed": str(seed)})
            for verdict in report.verdicts:
                seeds_by_verdict[verdict].append(seed)
            for objection in objections(report):
                false += 1
                print(f"FALSE at seed {seed}: {objection}", flush=True)
    for (study, verdict, value), found in sorted(seeds_by_verdict.items()):
        print(f"{len(found):6}  {study}.{verdict} = {value}  (first at {found[:5]})")
    print(f"{false} false claims in {len(seeds)} seeds")
    return false


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", help="START:STOP, without STOP")
    parser.add_argument("-P", action="append", default=[], metavar="name:value", dest="settings")
    arguments = parser.parse_args()
    seeds = range(*map(int, arguments.seeds.split(":")))
    with warnings.catch_warnings(action="error"), threadpool_limits(1):
        return 1 if check(seeds, read_overrides(arguments.settings)) else 0


if __name__ == "__main__":
    sys.exit(main())
