"""Holds a report's text against its numbers. It shares no code with the verdicts."""

from claims.findings import CLAIMS
from claims.recomputed import NUMBERS
from claims.standing import SENTENCES


def false_phrases(report, study, verdict, value):
    """What would be untrue if the report used the wording for this value."""
    return [phrase for phrase, holds in CLAIMS[study, verdict](report)[value].items() if not holds]


def objections(report):
    found = [
        f"{study}.{verdict} = {value}: “{phrase}”"
        for study, verdict, value in report.verdicts
        for phrase in false_phrases(report, study, verdict, value)
    ]
    for kind, checks in ("sentence", SENTENCES), ("recomputed", NUMBERS):
        for study in report.results:
            outcomes = checks[study](report) if study in checks else ()
            found += [f"{study}, {kind}: “{phrase}”" for phrase, holds in outcomes if not holds]
    return found
