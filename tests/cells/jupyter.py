"""Renders a document here and with Quarto's Jupyter engine, and gives what each page shows.

python tests/cells/jupyter.py    compares each of the documents on its own
"""

import difflib
import re
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from driving import labreport, quarto

from labreport.project.init import init

DOCUMENTS = sorted(Path(__file__).with_name("documents").glob("*.qmd"))
JUPYTER = "jupyter: python3\nformat: {html: {minimal: true, html-math-method: mathml}}"
MARKED = ("img", "table", "tr", "strong", "em", "li", "math", "figcaption")


class Page(HTMLParser):
    """The words and the elements that carry meaning. A block of code or output is one item."""

    def __init__(self, path):
        super().__init__()
        self.items, self.open = [], []
        self.feed(re.search(r"(?s)BEGIN(.*)END", path.read_text("utf-8"))[1])

    def handle_starttag(self, tag, attrs):
        self.items += [f"<{tag}>"] * (tag in MARKED) + [""] * (tag == "pre")
        self.open += [tag] * (tag in ("pre", "style"))

    def handle_endtag(self, tag):
        if self.open[-1:] == [tag]:
            self.open.pop()

    def handle_data(self, data):
        if self.open == ["pre"]:
            self.items[-1] += data
        elif not self.open:
            self.items += data.split()


def _less_the_kernels_places(item):
    """Jupyter adds a temporary file's name to a warning, and a traceback to an error."""
    item = re.sub(r"(?s)^\S*ipykernel\S*:\d+: (\w+:)\s+(.*?)\n.*", r"\1 \2", item)
    return re.sub(r"(?s)^-{20,}.*\n", "", item.strip("\n")).rstrip()


def both(body, folder):
    """What the page shows here, and what it shows under Jupyter."""
    body = f"\nBEGIN\n\n{body}\n\nEND\n"
    report = init(folder / "here", "en")
    report.write_text(f"---\nengine: labreport\n---\n{body}", "utf-8")
    labreport("render", report.parent, "--to", "html")
    (folder / "there.qmd").write_text(f"---\n{JUPYTER}\n---\n{body}", "utf-8")
    environment = {"QUARTO_PYTHON": sys.executable}
    quarto(folder, "render", "there.qmd", "--no-execute-daemon", environment=environment)
    there = map(_less_the_kernels_places, Page(folder / "there.html").items)
    return [item.rstrip() for item in Page(folder / "here/_output/report.html").items], list(there)


if __name__ == "__main__":
    for document in DOCUMENTS:
        with tempfile.TemporaryDirectory() as temporary:
            here, there = both(document.read_text("utf-8"), Path(temporary))
        print(document.name, f"has the same {len(here)} items" if here == there else "differs")
        print(*difflib.unified_diff(there, here, "Jupyter", "here"), sep="\n", end="")
