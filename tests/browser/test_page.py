"""The HTML report in real Chromium."""

import csv
import io
import itertools
import math
import unicodedata
from pathlib import Path

import pytest
from driving import edit, labreport, pdf_text, results
from PIL import Image, ImageChops

from labreport.project.init import init

pytestmark = pytest.mark.slow

NO_COMPARISON = ["-P", "omit:comparison,repeated-comparison"]
PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True}
WIDE = (
    Path(__file__).with_name("wide.qmd").read_text("utf-8")
)  # its wide things end in 7001 to 7007


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    """Six degrees, and a student's section of everything that is too wide."""
    report = init(tmp_path_factory.mktemp("english"), "en")
    edit(report, "\n# Task\n", f"\n{WIDE}# Task\n")
    Image.new("RGB", (3000, 600), "teal").save(report.with_name("wide.png"))
    labreport("render", report.parent, "--to", "html", "-P", "degrees:0,1,3,7,8,9", *NO_COMPARISON)
    return report.parent


@pytest.fixture(scope="module")
def chinese(tmp_path_factory):
    """A few ten-digit measurements, in a project with a page.css and a page.html of its own."""
    project = init(tmp_path_factory.mktemp("chinese"), "zh").parent
    rows = (
        f"{16e8 + 1e7 * k:.0f},{15e8 + 4e8 * math.sin(k / 3) + 3e7 * (k % 3):.0f}"
        for k in range(17)
    )
    (project / "people.csv").write_text("\n".join(["时刻,人口", *rows]), "utf-8")
    (own := project / "templates/style").mkdir(parents=True)
    (own / "page.css").write_text("#explorer h3 { margin-top: 7px; }", "utf-8")
    (own / "page.html").write_text(
        '<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        '<link rel="icon" href="data:,"><title>Mine</title>$for(header-includes)$$it$$endfor$'
        '<nav id="TOC">$table-of-contents$</nav><main>$body$</main>',
        "utf-8",
    )
    data = ["-P", "data:people.csv", "-P", "target:人口"]
    labreport("render", project, "--to", "html", *data, *NO_COMPARISON)
    return project


@pytest.fixture(params=["english", "chinese"])
def either(request):
    return request.getfixturevalue(request.param)


def opened(browser, project, **options):
    page = browser.new_page(**options)
    page.goto((project / "_output/report.html").as_uri())
    settle(page)
    return page


def settle(page):
    page.evaluate("""async () => {
        await document.fonts.ready;
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }""")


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


def test_the_page_offline_and_by_keyboard(browser, either):
    address, complaints, requests = (either / "_output/report.html").as_uri(), [], []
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
    for slider, key in ("iteration", "End"), ("iteration", "Home"), ("iteration", "ArrowRight"):
        page.locator(f"#explorer input[name={slider}]").press(key)
        curves.add(page.locator("#explorer .fit").get_attribute("points"))
    assert len(curves) > 1
    assert not band.get_attribute("points")
    assert {float(cell) for cell in explorer_column(page)[1:4]} == {0}

    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("#TOC a").count() > 10
    assert page.locator("details").count() > 3
    assert page.locator("details[open]").count() == 0
    drawn = page.locator(".quarto-float:not(#fig-pair, #fig-pair *) img")
    assert drawn.evaluate_all("(images) => images.every((one) => one.alt && one.naturalWidth)")
    with page.expect_download() as download:
        page.locator("a[download='coefficients.csv']").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    shown = table_column(page, "tbl-coefficients", "M = 9")[-1]
    assert rows[-1][rows[0].index("M = 9")] == shown.replace("\xa0×\xa010", "e")
    page.emulate_media(media="print")
    assert page.locator("#explorer").is_hidden()
    assert page.locator("#fig-fits img").is_visible()
    assert not complaints
    assert [url for url in requests if not url.startswith("data:")] == [address]

    without_scripts = browser.new_page(java_script_enabled=False)
    without_scripts.goto(address)
    assert without_scripts.locator("#explorer").is_hidden()
    assert without_scripts.locator("#fig-fits img").is_visible()
    assert (either / "_output/report.html").stat().st_size < 2_000_000


def test_on_a_phone_figures_are_whole_and_whatever_scrolls_shows_it(browser, english):
    page = opened(browser, english, **PHONE)
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    settle(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert max(page.evaluate("[...document.images].map((each) => each.x + each.width)")) <= 390
    scrolling = """() => [...document.querySelectorAll("main *")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .filter((box) => getComputedStyle(box).overflowX != "visible")"""
    edges = f"""() => ({scrolling})()
        .map((box) => [box.textContent, getComputedStyle(box).boxShadow])"""
    before = page.evaluate(edges)
    for end in range(7001, 7008):
        assert any(str(end) in text for text, _ in before)
    assert all("-22px 0px" in shadow and " 22px 0px" not in shadow for _, shadow in before)
    page.evaluate(f"({scrolling})().forEach((box) => box.scrollLeft = 9999)")
    settle(page)
    after = page.evaluate(edges)
    assert all(" 22px 0px" in shadow and "-22px 0px" not in shadow for _, shadow in after)
    # The report's own equations need no scrolling.
    assert not [text for text, _ in before if "Φ" in text and "def " not in text]
    assert page.locator("#eq-data").evaluate("(box) => box.querySelector('.more-right')") is None


def test_print_cuts_nothing_off(browser, english, tmp_path):
    page = opened(browser, english)
    margins = dict.fromkeys(["left", "right", "top", "bottom"], "25mm")
    page.pdf(path=tmp_path / "printed.pdf", format="A4", margin=margins)
    printed = "".join(pdf_text(tmp_path / "printed.pdf").split())
    wanted = [
        *page.locator("#tbl-coefficients td:last-child").all_text_contents(),
        *page.locator("pre code > span").all_text_contents(),
        *["+7001", "+7002", "11257003", "700370047005", "700470057006"],
    ]
    assert len(wanted) > 50
    for text in wanted:
        if text.isascii() or len(text) < 15:  # other letters may come from another font
            assert "".join(unicodedata.normalize("NFKC", text).split()) in printed
    assert printed.count("7007") == 2  # in the code, and in its output


def test_formulas_have_their_own_font_their_accents_and_their_punctuation(browser, english):
    page = opened(browser, english)
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable"), tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    query = {"nodeId": root, "selector": ":is([id^=eq-], #wide-things ~ ul) :is(mi, mo, mn)"}
    fonts = {
        (font["familyName"], font["isCustomFont"])
        for node in tools.send("DOM.querySelectorAll", query)["nodeIds"]
        for font in tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    }
    assert fonts == {("STIX Two Math", True)}

    tilde = page.locator("#wide-things ~ ul mover").first
    page.add_style_tag(content="#wide-things ~ ul { font-size: 60px; }")
    tilde.scroll_into_view_if_needed()
    letter = tilde.locator("mi").bounding_box()
    above = letter | {"y": letter["y"] - 20, "height": 18}
    assert Image.open(io.BytesIO(page.screenshot(clip=above))).convert("L").getextrema()[0] < 80

    # At every width, each mark is on the line of the formula beside it.
    strays = page.locator("#punctuation p").evaluate(r"""(text) => {
        const strays = [], range = new Range(), walker = document.createTreeWalker(text, 4);
        const marks = [];
        while (walker.nextNode()) {
            const node = walker.currentNode;
            if (node.parentNode.closest("math")) continue;
            for (const mark of node.data.matchAll(/\p{P}/gu)) {
                marks.push([node, mark.index, mark[0]]);
            }
        }
        for (let width = 120; width < 400; width += 3) {
            text.style.width = `${width}px`;
            const { left } = text.getBoundingClientRect();
            for (const [node, at, mark] of marks) {
                range.setStart(node, at), range.setEnd(node, at + 1);
                const opens = "（[“".includes(mark);
                if (!opens && range.getBoundingClientRect().left < left + 1) strays.push(mark);
            }
        }
        return marks.length > 10 && strays;
    }""")
    assert strays == []


def test_the_explorer_is_legible_when_the_browser_forces_dark_mode(launch, english):
    browser = launch("--blink-settings=forceDarkModeEnabled=true")
    page = opened(browser, english, color_scheme="light")  # so the page cannot opt out
    assert Image.open(io.BytesIO(page.screenshot())).convert("L").getpixel((2, 2)) < 40
    plot = page.locator("#explorer .view > svg")
    drawn = Image.open(io.BytesIO(plot.screenshot())).convert("L")
    page.add_style_tag(content="#explorer :is(.fit, path, text) { visibility: hidden; }")
    bare = Image.open(io.BytesIO(plot.screenshot())).convert("L")
    assert sum(ImageChops.difference(drawn, bare).histogram()[128:]) > 1000


def test_after_back_the_sliders_agree_with_their_readouts(browser, english):
    page = opened(browser, english)
    press_until(page, "degree", "ArrowLeft", "3")
    page.goto((english / "_output/figures/fits.svg").as_uri())
    page.go_back()
    settle(page)
    degree = page.locator("#explorer input[name=degree]").input_value()
    assert page.locator("#explorer output").first.text_content() == degree
    assert explorer_column(page) == table_column(page, "tbl-coefficients", f"M = {degree}")


def test_the_explorer_has_a_legend_an_entry_and_every_penalty_cited(browser, english):
    page = opened(browser, english)
    legend = page.locator("#explorer .legend text").all_text_contents()
    assert legend == ["Training points", "Fit", "True curve", "Predictive band"]
    entries = page.locator("#TOC a").all_text_contents()
    assert entries[entries.index("Try it yourself") - 1].endswith("Too simple, too flexible")
    page.locator("#TOC a[href='#explorer']").click()
    assert abs(page.locator("#explorer").bounding_box()["y"]) < 2
    for slider in "penalty", "iteration":
        control = page.locator(f"#explorer input[name={slider}]")
        assert (control.input_value(), control.get_attribute("aria-valuetext")) == ("0", "off")
    stored = results(english)
    cited = (
        stored["ridge"]["chosen"],
        stored["ridge"]["best"],
        stored["repeats"]["by_penalty"]["best"],
    )
    assert any(ln % 3 for ln in cited)
    for ln in sorted(cited):
        press_until(page, "penalty", "ArrowRight", f"{ln:g}".replace("-", "−"))
    for key in "Home", "End":
        page.locator("#explorer input[name=points]").press(key)
        points = page.locator("#explorer input[name=points]").get_attribute("aria-valuetext")
        assert page.locator("#explorer circle").count() == int(points)


def test_the_explorer_shows_long_numbers_whole_and_no_idle_slider(browser, chinese):
    page = opened(browser, chinese, **PHONE)
    assert page.locator("#explorer input:visible").count() == 3
    assert page.locator("#explorer h3").evaluate("(h) => getComputedStyle(h).marginTop") == "7px"
    frame, texts = (
        page.locator("#explorer .view > svg").bounding_box(),
        page.locator("#explorer text"),
    )
    assert "1500000000" in texts.all_text_contents()
    boxes = [text.bounding_box() for text in texts.all()]
    for box in boxes:
        assert frame["x"] <= box["x"] <= frame["x"] + frame["width"] - box["width"]
    for one, other in itertools.combinations(boxes, 2):
        assert one["y"] != other["y"] or one["x"] + one["width"] < other["x"]
