"""Runs studies in this process, with nothing drawn."""

from labreport.studies.common.results import plain
from labreport.studies.common.running import run_study


def stored_results(lab, names):
    """What results.json holds for these studies."""
    return {name: plain(run_study(name, lab).result, lab.decimals) for name in names}
