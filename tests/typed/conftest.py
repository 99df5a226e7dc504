"""One document with every case, rendered once in each format."""

import html
import re
import zipfile
from pathlib import Path

import numpy as np
import pytest
from driving import edit, labreport, pdf_text
from matplotlib.image import imsave
from typed.prose import random_paragraphs

from labreport.project.init import init

CASES = Path(__file__).with_name("cases.md").read_text("utf-8")
BIBLIOGRAPHY = """
@article{wang, author={王小明,李小红,陈大力}, title={甲文}, journal={学报}, year=2020}
@article{four, author={赵一 and 钱二 and 孙三 and 李四}, title={乙文}, journal={学报}, year=2021}
@book{one, author={周, 志华}, title={丙书}, year=2016}
"""
LONG_NAME = "mean_squared_error_on_the_validation_set_after_standardisation_v2"


def table(head, rows, caption):
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) + f"\n\n: {caption}\n\n"


def tables():
    wide = [[f"-12345{row}{column:02}.890" for column in range(12)] for row in range(3)]
    return (
        table(["Row", "Square"], [[f"r{n}", str(n * n)] for n in range(80)], "Long {#tbl-long}")
        + table([f"c{n}" for n in range(12)], wide, "Wide {#tbl-wide}")
        + table(["k", LONG_NAME, f"{LONG_NAME}b", "n"], [["1", "2.5", "3.5", "4"]], "Named")
    )


class Rendered:
    def __init__(self, output):
        self.pdf = output / "report.pdf"
        self.html = (output / "report.html").read_text("utf-8").split("<main>")[1]
        with zipfile.ZipFile(output / "report.docx") as word:
            self.word = word.read("word/document.xml").decode()
        marked = {
            "html": re.sub("(?s)<annotation.*?</annotation>", "", self.html),
            "word": self.word,
        }
        self.texts = {to: html.unescape(re.sub("<[^>]*>", "", marked[to])) for to in marked}
        self.texts["pdf"] = pdf_text(self.pdf)


@pytest.fixture(scope="session")
def rendered(tmp_path_factory):
    report = init(tmp_path_factory.mktemp("typed"), "zh")
    project = report.parent
    (project / "images").mkdir()
    for name in "a", "Screenshot 1.02.03\u202fPM", "images/shot", "images/_b":
        imsave(project / f"{name}.png", np.arange(400) * np.ones((100, 1)))
    imsave(project / "photo.png", np.eye(40), format="jpeg")
    (project / "own.bib").write_text(BIBLIOGRAPHY, "utf-8")
    body = "\n".join(["", CASES, tables(), "# Random\n", "\n\n".join(random_paragraphs()), ""])
    edit(report, report.read_text("utf-8").split("\n---\n")[1], body)
    edit(report, "lang: zh\n", "lang: zh\nbibliography: own.bib\n")
    done = labreport("render", project, "--to", "pdf", "--to", "html", "--to", "docx")
    assert done.stderr == ""
    return Rendered(project / "_output")
