"""The cover in Word, which a filter makes."""

import re
import zipfile

from driving import QUICK, labreport
from matplotlib.image import imsave


def test_words_cover_has_its_logo_and_details_before_a_page_break(project):
    imsave(project / "logo.png", [[0, 1]])
    cover = ["-P", "logo:logo.png", "-P", "course:ML 101", "-P", "student-id:007"]
    labreport("render", project, "--to", "docx", *cover, *QUICK)
    with zipfile.ZipFile(project / "_output/report.docx") as word:
        first_page, _ = word.read("word/document.xml").decode().split('<w:br w:type="page"', 1)
    shown = "".join(re.findall("<w:t [^>]*>([^<]*)", first_page))
    assert shown == "ML 101Overfitting in polynomial regressionLab reportStudent ID\u2003007"
    assert "<w:drawing>" in first_page
