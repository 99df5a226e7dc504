import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from driving import QUICK, edit, use_released_engine
from playwright.sync_api import expect

from labreport.project.init import init

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses POSIX process groups")


def wait_for(log, pattern):
    deadline = time.monotonic() + 90
    while not (found := re.search(pattern, log.read_text("utf-8"))):
        assert time.monotonic() < deadline, log.read_text("utf-8")
        time.sleep(0.1)
    return found


@contextmanager
def previewing(browser, project, log):
    command = [sys.executable, "-m", "labreport", "preview", "--no-browser", *QUICK]
    with (
        log.open("wb") as file,
        subprocess.Popen(command, cwd=project, stderr=file, start_new_session=True) as preview,
    ):
        try:
            page = browser.new_page()
            page.goto(wait_for(log, r"http://localhost:\d+/report\.html")[0])
            yield page
        finally:
            os.killpg(preview.pid, signal.SIGKILL)
    assert not list(project.glob("_output/previous/*.kept-*"))
    assert "Stack trace" not in log.read_text("utf-8")


def test_preview_follows_saves_and_recovers_from_a_typo(browser, project, tmp_path):
    report, log = project / "report.qmd", tmp_path / "log"
    with previewing(browser, project, log) as page:
        expect(page.locator("main")).to_contain_text("--seed 1")
        before = page.locator("#tbl-coefficients").text_content()
        edit(report, "seed: 1 ", "seed: 2 ")
        expect(page.locator("main")).to_contain_text("--seed 2")
        assert page.locator("#tbl-coefficients").text_content() != before
        edit(report, "# Task\n", "# Task\n\nI have `{lab} data.pionts` points.\n")
        wait_for(log, r"report\.qmd, line \d+: There is no 'pionts'\. Did you mean 'points'\?")
        expect(page.locator("body")).to_contain_text("Did you mean 'points'?")
        edit(report, "pionts", "points")
        expect(page.locator("main")).to_contain_text("I have 10 points.")


def test_an_older_project_with_a_byte_order_mark_previews_in_chinese(browser, tmp_path):
    report = init(tmp_path / "project", "zh")
    use_released_engine(report.parent, tmp_path)
    edit(report, "---", "\ufeff---")
    with previewing(browser, report.parent, tmp_path / "log") as page:
        edit(report, "\n# ", "\n另见 @fig-fits\n\n# ")
        expect(page.locator("main")).to_contain_text("另见 图 2")
