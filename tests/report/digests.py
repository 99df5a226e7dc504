"""Adds a checkout's texts to templates/digests.txt, by which a report tells them from an author's.

    python tests/report/digests.py [CHECKOUT]

Run it after changing either report.qmd, and before a release. It never removes a digest, because
projects keep the text that they were made with.
"""

import sys
import textwrap
from pathlib import Path

from labreport.bundled import BUNDLED, LANGUAGES
from labreport.document.outline import sections
from labreport.document.provenance import DIGESTS, digest
from labreport.document.wording import _load


def report_texts(checkout):
    for path in checkout / "report.qmd", *checkout.glob("templates/**/report.qmd"):
        text = path.read_text("utf-8")
        yield from (section.unanswered for section in sections(text)[1:])


def main(checkout=BUNDLED):
    folders = [Path(checkout, "templates", language) for language in LANGUAGES]
    wordings = [passage.text for folder in folders for _, passage in _load(folder)]
    known = DIGESTS.read_text("ascii")
    new = set(map(digest, [*report_texts(Path(checkout)), *wordings])) - set(known.split())
    lines = textwrap.wrap(" ".join(sorted(new)), 100)
    DIGESTS.write_text(known + "".join(f"{line}\n" for line in lines), "ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
