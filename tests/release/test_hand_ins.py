"""Hand-ins made by 0.1.0 verify."""

from driving import labreport
from zips import folder_contents, zipped


def test_every_hand_in_verifies(release, tmp_path):
    for folder in (release / "hand-ins").iterdir():
        zipped(tmp_path / f"{folder.name}.zip", folder_contents(folder))
    assert "7 of 7 match" in labreport("verify", tmp_path).stdout
