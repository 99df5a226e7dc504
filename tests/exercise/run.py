"""Judges every submission for a range of seeds. From tests/: python -m exercise.run 0:200"""

import argparse
import sys
from collections import Counter

from exercise.submissions import RIGHT, WRONG
from threadpoolctl import threadpool_limits


def check(seeds):
    """Print each false verdict and each misnamed mistake, and return how many there were."""
    counts = Counter()
    for seed in seeds:
        for submission in *RIGHT, *WRONG:
            verdict = submission.verdict(seed)
            false = verdict.status != ("wrong" if submission.mistake else "right")
            if false or verdict.mistake != submission.mistake:
                counts["false" if false else "misnamed"] += 1
                print(f"Seed {seed}, {submission}: {verdict.status} {verdict.mistake}", flush=True)
    print(
        f"{len(RIGHT)} right and {len(WRONG)} wrong solvers over {len(seeds)} seeds: "
        f"{counts['false']} false verdicts, {counts['misnamed']} mistakes misnamed"
    )
    return counts.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", help="START:STOP, without STOP")
    with threadpool_limits(1):
        return 1 if check(range(*map(int, parser.parse_args().seeds.split(":")))) else 0


if __name__ == "__main__":
    sys.exit(main())
