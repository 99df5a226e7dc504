"""Runs labreport in this process, for tests whose subject is not the process."""

import io
from contextlib import redirect_stderr, redirect_stdout

from driving import QUICK

from labreport.cli import main

DEGREE_ONLY = ["-P", f"{QUICK[1]},ridge,lasso"]


def command(*arguments, fails=False):
    """All that the command printed."""
    with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
        status = main(list(map(str, arguments)))
    assert bool(status) == fails, printed.getvalue()
    return printed.getvalue()


def rewrite(project, body):
    """Keep the report's settings, and replace its text."""
    text = (project / "report.qmd").read_text("utf-8")
    (project / "report.qmd").write_text(text[: text.index("\n---\n") + 5] + body, "utf-8")
