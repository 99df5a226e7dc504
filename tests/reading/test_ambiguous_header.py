import pytest

from labreport.data.reading import read_measurements
from labreport.errors import LabError


def test_a_first_line_of_0_and_1_is_data_only_under_a_header(tmp_path):
    path, rows = tmp_path / "decay.csv", "0,1\n0.5,0.61\n1,0.37\n1.5,0.22\n"
    path.write_text(rows, "utf-8")
    with pytest.raises(LabError, match="line 1: 0 and 1 may be column names or data"):
        read_measurements(path, "2")
    path.write_text(f"x,y\n{rows}", "utf-8")
    assert read_measurements(path, "y").y.tolist() == [1, 0.61, 0.37, 0.22]
