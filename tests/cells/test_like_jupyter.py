import pytest
from cells.jupyter import DOCUMENTS, both


@pytest.mark.slow
def test_ten_documents_show_what_they_show_under_jupyter(tmp_path):
    assert len(DOCUMENTS) == 10
    here, there = both("\n\n".join(path.read_text("utf-8") for path in DOCUMENTS), tmp_path)
    assert here == there
    assert here.count("<img>") == 7 and here.count("<table>") == 5 and "42" in here
