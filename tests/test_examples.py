"""The example projects render, pack and verify as they stand."""

import re
import shutil

import pypdfium2
import pytest
from driving import CHECKOUT, labreport, pdf_text

from labreport.project.source import QUARTO_FILES

SHOWN = {
    "own-optimisers": r"一、\s*实验目的.* 0\.1 \d+ \d+ \d+ 未收敛 \d+ ",
    "given-splits": r"The validation set chooses degree \d",
    "runge": r"Figure \d+\. The variance of the fit",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SHOWN)
def test_an_example(tmp_path, name):
    project = shutil.copytree(CHECKOUT / "examples" / name, tmp_path / name)
    for each in QUARTO_FILES:
        assert (project / each).read_bytes() == (CHECKOUT / each).read_bytes()
    assert "no effect" not in labreport("pack", project).stderr
    assert "1 of 1 match" in labreport("verify", project / "_output").stdout
    assert re.search(SHOWN[name], pdf_text(project / "_output/report.pdf"))
    with pypdfium2.PdfDocument(project / "_output/report.pdf") as document:
        assert len(document) <= 6
