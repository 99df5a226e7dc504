import os
import random
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil
import pytest
from driving import QUICK, edit, labreport, use_released_engine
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
def previewing(browser, project, log, *options):
    command = [sys.executable, "-m", "labreport", "preview", "--no-browser", *QUICK, *options]
    with log.open("wb") as file, subprocess.Popen(command, cwd=project, stderr=file) as preview:
        try:
            page = browser.new_page()
            page.goto(wait_for(log, r"http://localhost:\d+/")[0])
            yield page
        finally:
            preview.send_signal(signal.SIGTERM)
    expect(page.locator("#preview")).to_have_attribute("data-status", "stopped")
    assert not list(project.glob("_output/previous/*.kept-*"))
    assert not re.search("Stack trace|Traceback", log.read_text("utf-8"))


def settled(page, status):
    expect(page.locator("#preview")).to_have_attribute("data-status", status)


@pytest.mark.slow
def test_the_page_is_current_updating_or_in_error_whatever_the_order(browser, project, tmp_path):
    report, note, data = project / "report.qmd", project / "note.md", tmp_path / "d.csv"
    saved = {"rows": 20, "note": 0, "typo": "pionts"}

    def save():
        rows = (f"{n},{n * n % 7}" for n in range(saved["rows"]))
        data.write_text("\n".join(["x,y", *rows]), "utf-8")
        text = "Note %(note)d on `{lab} data.%(typo)s` of `{lab} data.file.rows_used`."
        note.write_text(text % saved, "utf-8")

    def check(address):
        """A second tab, like a reload, must know at once how things stand."""
        tab = browser.new_page()
        tab.route("**/state", lambda _: None)
        tab.goto(address)
        status, text = tab.locator("#preview").get_attribute("data-status"), tab.inner_text("body")
        tab.close()
        if status == "current":
            assert re.search(rf"Note {saved['note']} on \d+ of {saved['rows']}\.", text)
        elif status == "failed":
            assert saved["typo"] == "pionts" and "Did you mean 'points'?" in text
        return status

    save()
    edit(report, "# Task\n", "# Task\n\n{{< include note.md >}}\n")
    options = ["-P", f"data:{data}", "-P", "target:y", "-P", f"{QUICK[1]},ridge,lasso,degree"]
    with previewing(browser, project, tmp_path / "log", *options) as page:
        settled(page, "failed")
        assert check(page.url) == "failed"
        rng = random.Random(0)
        for _ in range(8):
            change = rng.choice(["rows", "note", "typo"])
            saved[change] = (
                rng.choice(["points", "pionts"]) if change == "typo" else saved[change] + 1
            )
            save()
            if rng.random() < 0.3:
                settled(page, "updating")
                settled(page, "failed" if saved["typo"] == "pionts" else "current")
            time.sleep(rng.random() / 2)
            check(page.url)
            if rng.random() < 0.4:
                page.evaluate("location.reload()")

        saved["typo"] = "points"
        save()
        settled(page, "updating")
        settled(page, "current")
        assert check(page.url) == "current"
        page.evaluate("scrollTo(0, 300)")
        edit(report, "# Conclusion\n", "# Conclusion\n\n$\\fracc{a}{b}$\n")
        expect(page.locator("#preview")).to_contain_text("fracc")
        page.wait_for_function("scrollY === 300")

        port = urlsplit(page.url).port
        assert "busy" in labreport("preview", project, "--port", port, fails=True).stderr
        assert page.request.get(page.url, headers={"Host": "example.org"}).status == 403
        page.goto(f"{page.url}pdf")
        settled(page, "current")
        assert page.request.get(page.url.replace("/pdf", "/report.pdf")).body().startswith(b"%PDF")


@pytest.mark.slow
def test_a_waiting_quarto_is_replaced_if_what_it_has_read_changes(browser, project, tmp_path):
    with previewing(browser, project, tmp_path / "log") as page:
        for name, old, new, gone in [
            ("report.qmd", "params:", "format: {html: {toc: false}}\nparams:", "nav"),
            ("_quarto.yml", "method: mathml", "method: plain", "math"),
        ]:
            settled(page, "current")
            assert page.locator(gone).count()
            time.sleep(2)  # for the next Quarto to read the files
            edit(project / name, old, new)
            expect(page.locator(f"body:has(main):not(:has({gone}))")).to_be_attached()


def test_ending_the_preview_ends_quarto(project):
    command = [sys.executable, "-m", "labreport", "preview", "--no-browser"]
    with subprocess.Popen(command, cwd=project, stderr=subprocess.DEVNULL) as preview:
        while not any("deno" in each.name() for each in started(preview.pid)):
            assert preview.poll() is None
            time.sleep(0.05)
        running = started(preview.pid)
        preview.send_signal(signal.SIGTERM)
    psutil.wait_procs(running, timeout=1)
    assert not [each for each in running if each.is_running() and each.status() != "zombie"]
    assert not list(project.glob("_output/report.html"))


def started(pid):
    return psutil.Process(pid).children(recursive=True)


@pytest.mark.slow
def test_an_older_project_with_a_byte_order_mark_previews_in_chinese(browser, tmp_path):
    report = init(tmp_path / "project", "zh")
    use_released_engine(report.parent, tmp_path)
    edit(report, "---", "\ufeff---")
    with previewing(browser, report.parent, tmp_path / "log") as page:
        edit(report, "\n# ", "\n另见 @fig-fits\n\n# ")
        expect(page.locator("main")).to_contain_text("另见 图 2")
