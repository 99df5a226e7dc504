"""Whole renders against the notebook that they replace."""

import itertools
import json
import sys

from commands import LABREPORT, PEERS, run
from measure import Job
from numpy.testing import assert_allclose

from labreport.project import quarto
from labreport.project.init import init

WARM = ["--execute-daemon", "60", "--cache"]  # as a practised user runs a notebook
QUARTO = quarto.find().program
ENVIRONMENT = quarto.find().environment | {"QUARTO_PYTHON": sys.executable}
NOTEBOOK = (PEERS / "notebook.qmd").read_text("utf-8")


def render_notebook(folder, text, *options):
    folder.mkdir(exist_ok=True)
    (folder / "notebook.qmd").write_text(text, "utf-8")
    run(QUARTO, "render", "notebook.qmd", *options, *WARM, cwd=folder, env=ENVIRONMENT)


def jobs(folder):
    project, notebook = init(folder / "ours", "en").parent, folder / "notebook"
    edits = itertools.count()

    def theirs(seeds, *to):
        # The parameter cell is edited, because -P would need papermill as well.
        text = NOTEBOOK.replace("seed = 1", f"seed = {next(seeds)}")
        render_notebook(notebook, f"{text}\nEdit {next(edits)}.\n", *to)
        return json.loads((notebook / "answers.json").read_bytes())

    def ours(command, seeds):
        with (project / "report.qmd").open("a", encoding="utf-8") as report:
            report.write("Edited.\n")
        run(*command, "-P", f"seed:{next(seeds)}", cwd=project, env=ENVIRONMENT)
        return json.loads((project / "_output/results.json").read_bytes())["degree"]["test_rms"]

    both, pdf = [*LABREPORT, "render"], [*LABREPORT, "render", "--to", "pdf"]
    typst, by_quarto = ["--to", "typst"], [QUARTO, "render"]
    for k, (name, command, to, new_seed, target) in enumerate([
        ("`labreport render`, new seed", both, [], True, "5×"),
        ("`labreport render --to pdf`, new seed", pdf, typst, True, "3×"),
        ("`labreport render --to pdf`, prose edit", pdf, typst, False, "2×"),
        ("`quarto render --to typst`, prose edit", [*by_quarto, *typst], typst, False, ""),
        ("`quarto render`, new seed", by_quarto, [], True, ""),
    ]):  # fmt: skip
        our_seeds, their_seeds = (itertools.count(100 * k, new_seed) for _ in range(2))
        yield Job(
            name,
            lambda command=command, seeds=our_seeds: ours(command, seeds),
            {"notebook": lambda to=to, seeds=their_seeds: theirs(seeds, *to)},
            lambda ours, theirs: assert_allclose(ours, theirs, rtol=1e-5),
            target,
            processes=True,
        )
    (folder / "empty.qmd").write_text("---\nformat: typst\n---\nOne line.\n", "utf-8")
    yield Job(
        "For scale: Quarto on a document of one line",
        lambda: run(QUARTO, "render", "empty.qmd", cwd=folder, env=ENVIRONMENT),
        processes=True,
    )
