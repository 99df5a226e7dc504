"""From saving prose to having the new page, against Quarto's own preview of the notebook."""

import itertools
import json
import re
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import psutil
from commands import LABREPORT
from measure import Job
from renders import ENVIRONMENT, NOTEBOOK, QUARTO, WARM

from labreport.project.init import init

TYPING = 3  # seconds between saves
fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(command, folder):
    """Its address, and its log from there on."""
    with subprocess.Popen(
        command, cwd=folder, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            found = (re.search(r"http://localhost:\d+/", line) for line in server.stderr)
            yield next(filter(None, found))[0], server.stderr
        finally:
            for each in [*psutil.Process(server.pid).children(), server]:
                each.terminate()


def saved(path, edits):
    with path.open("a", encoding="utf-8") as file:
        file.write(f"\n{(mark := f'Edit{next(edits)}x')}\n")
    return mark.encode()


def jobs(folder):
    report, notebook = init(folder / "previewed", "en"), folder / "watched/notebook.qmd"
    notebook.parent.mkdir()
    notebook.write_text(NOTEBOOK, "utf-8")
    by_quarto = [QUARTO, "preview", notebook.name, "--to", "html", "--no-browser", *WARM]
    edits = itertools.count()
    with (
        serving([*LABREPORT, "preview", "--no-browser"], report.parent) as (our_address, _),
        serving(by_quarto, notebook.parent) as (their_address, log),
    ):

        def ours():
            mark = saved(report, edits)
            while json.load(fetch(f"{our_address}state"))["status"] != "current":
                time.sleep(0.05)  # as the page does while it is updating
            assert mark in fetch(f"{our_address}report.html").read()

        def theirs():
            mark = saved(notebook, edits)
            next(line for line in log if "Output created" in line)
            assert mark in fetch(f"{their_address}notebook.html").read()

        yield Job(
            "`labreport preview`, from saving prose to the page",
            ours,
            {"`quarto preview`": theirs},
            target="3×",
            processes=True,
            rounds=5,
            pause=TYPING,
        )
