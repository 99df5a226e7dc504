"""Words the teacher's text for a sample of seeds, before any student meets a failure."""

from collections.abc import Mapping, Sequence
from functools import partial

from labreport.course.worked import work_out
from labreport.document.embeds import Discussed
from labreport.document.material import Source
from labreport.document.outline import sections, studies_used
from labreport.document.provenance import digest, shipped_digests
from labreport.errors import LabError
from labreport.progress import progress
from labreport.project.assignment import SEEDS
from labreport.project.parallel import parallel_map
from labreport.studies.common.running import Run

SAMPLE = SEEDS[:40]
WITH_CELLS = SAMPLE[:3]  # cells may take minutes


def sample(source: Source) -> dict[int, Discussed]:
    """By its place from 0, each numbered discussion that any of the seeds showed, as worded."""
    varied = _own_studies(source)
    runs = work_out(source, source.settings.seed, {}).runs
    # The package's own text is tested for every seed, so its studies are run only once.
    fixed = {name: run for name, run in runs.items() if name not in varied}
    outcomes = parallel_map(
        partial(_discussed, source, fixed), SAMPLE, reads_data=source.settings.from_file
    )
    shown: dict[int, Discussed] = {}
    for found in progress(outcomes, "Trying seeds", len(SAMPLE)):
        numbered = [(each.number - 1, each) for each in found if each.number]
        if len(dict(numbered)) < len(numbered):
            raise LabError("A question stands inside a loop. Write each one out, to be answered.")
        shown.update(numbered)
    return shown


def _discussed(source: Source, fixed: Mapping[str, Run], seed: int) -> Sequence[Discussed]:
    try:
        return work_out(source, seed, fixed).woven(source, seed in WITH_CELLS).discussions
    except LabError as error:
        if fixed:  # the mixture of two seeds' results may be to blame
            return _discussed(source, {}, seed)
        raise LabError(
            f"No handout was made, because the text cannot be worded for seed {seed}. {error} "
            f"To try that seed: labreport render --seed {seed}"
        ) from None


def _own_studies(source: Source) -> tuple[str, ...]:
    known, own = shipped_digests(), list[str]()
    for passage in source.body, *source.included.values():
        for section in sections(passage.text):
            is_edited = digest(section.unanswered) not in known
            own += [section.text] if is_edited else map("\n".join, section.discussions)
    reworded = source.wording.passages.items() - source.wording.shipped.items()
    used = source.studies if reworded else studies_used(*own)
    return tuple(name for name in used if name != "solvers")  # no wording varies with its checks
