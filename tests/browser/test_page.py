"""The HTML report in real Chromium."""

import csv

import pytest
from driving import CHECKOUT, labreport

from labreport.project.init import init

COOLING = ["-P", f"data:{CHECKOUT / 'examples/cooling.csv'}", "-P", "target:temperature"]


def table_column(page, table, heading):
    headings = page.locator(f"#{table} th").all()
    [k] = [k for k, cell in enumerate(headings) if heading in cell.text_content()]
    cells = page.locator(f"#{table} td:nth-child({k + 1})").all_text_contents()
    return [cell for cell in cells if cell]


def explorer_column(page):
    return [
        cell
        for rows in ("weights", "errors")
        for cell in page.locator(f"#explorer .{rows} td").all_text_contents()
    ]


def press_until(page, slider, key, shown):
    control = page.locator(f"#explorer input[name={slider}]")
    for _ in range(int(control.get_attribute("max")) + 1):
        if control.get_attribute("aria-valuetext") == shown:
            return
        control.press(key)
    pytest.fail(f"{slider} never showed {shown}")


@pytest.mark.parametrize(("language", "options"), [("en", []), ("zh", COOLING)])
def test_the_page_offline_by_keyboard_and_at_phone_width(browser, tmp_path, language, options):
    project = init(tmp_path, language).parent
    labreport("render", project, "--to", "html", *options)
    address, complaints, requests = (project / "_output/report.html").as_uri(), [], []
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)

    assert explorer_column(page) == table_column(page, "tbl-coefficients", "M = 9")
    press_until(page, "penalty", "ArrowRight", "−18")
    assert explorer_column(page) == table_column(page, "tbl-ridge-coefficients", "= -18")
    page.locator("#explorer input[name=penalty]").press("Home")
    press_until(page, "degree", "ArrowLeft", "3")
    assert explorer_column(page) == table_column(page, "tbl-coefficients", "M = 3")
    band = page.locator("#explorer .band")
    plain_band = band.get_attribute("points")
    page.locator("#explorer input[name=penalty]").press("End")
    assert band.is_visible() and band.get_attribute("points") != plain_band
    curves = set()
    for slider, key in ("iteration", "End"), ("iteration", "ArrowLeft"), ("iteration", "Home"):
        page.locator(f"#explorer input[name={slider}]").press(key)
        curves.add(page.locator("#explorer .fit").get_attribute("points"))
    assert len(curves) > 1
    assert not band.get_attribute("points")
    assert {float(cell) for cell in explorer_column(page)[1:4]} == {0}
    for key in "Home", "End":
        page.locator("#explorer input[name=points]").press(key)
        points = page.locator("#explorer input[name=points]").get_attribute("aria-valuetext")
        assert page.locator("#explorer circle").count() == int(points)

    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#TOC a").count() > 10
    assert page.locator("details").count() > 3
    assert page.locator("details[open]").count() == 0
    assert page.evaluate("[...document.images].every((image) => image.alt && image.naturalWidth)")
    with page.expect_download() as download:
        page.locator("a[download='coefficients.csv']").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows[-1][rows[0].index("M = 9")] == table_column(page, "tbl-coefficients", "M = 9")[-1]
    page.emulate_media(media="print")
    assert page.locator("#explorer").is_hidden()
    assert page.locator("#fig-fits img").is_visible()
    assert not complaints
    assert [url for url in requests if not url.startswith("data:")] == [address]

    without_scripts = browser.new_page(java_script_enabled=False)
    without_scripts.goto(address)
    assert without_scripts.locator("#explorer").is_hidden()
    assert without_scripts.locator("#fig-fits img").is_visible()
