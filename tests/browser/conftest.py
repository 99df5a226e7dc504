import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

expect.set_options(timeout=60_000)  # a preview re-renders while other tests share the cores


@pytest.fixture
def launch():
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not program and not os.environ.get("CI"):
        pytest.skip("no Chromium on the path; set CHROMIUM to a browser's program")
    with sync_playwright() as playwright:
        yield lambda *more: playwright.chromium.launch(
            executable_path=program, args=[*QUIET, *more]
        )


@pytest.fixture
def browser(launch):
    return launch()
