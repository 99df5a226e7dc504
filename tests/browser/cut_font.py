"""Cuts the web page's maths font from ziamath's STIX Two Math. Needs the extra `font`."""

from importlib.resources import files

from fontTools import subset
from fontTools.ttLib import TTFont

from labreport.bundled import TEMPLATES

CHARACTERS = [
    "20-7E,A0-FF,131,237,2C6-2DD,300-30C,332,338",  # Latin and accents
    "391-3C9,3D1,3D5,3D6,3F0,3F1,3F4,3F5",  # Greek
    "2010-2026,2032-2037,203E,2044,2061-2064,20D6,20D7,20DB,20DC,20E1,2100-2138",
    "2190-21AA,21BC-21D5,27F5-27FC",  # arrows
    "2200-22FF,2308-230B,23B4,23B5,23DC-23DF,27C2,27E6-27EB,2A00-2A06,2A2F,2A7D,2A7E,2AAF,2AB0",
    "25A0,25A1,25B3,25BD,25CA,25CB,25FB,25FC,2605,2713",
    "1D400-1D4CF,1D504-1D56B,1D5A0-1D5D3,1D670-1D6A5",  # bold, italic, script and so on
    "1D6A8-1D755,1D7CE-1D7E1",  # the same of Greek and digits
]

font = TTFont(files("ziamath") / "fonts/STIXTwoMath-Regular.ttf", recalcTimestamp=False)
options = subset.Options(hinting=False, layout_features=["ccmp", "dtls", "flac", "kern", "mark"])
options.name_IDs += [13, 14]  # the licence
cutter = subset.Subsetter(options)
cutter.populate(unicodes=subset.parse_unicodes(",".join(CHARACTERS)))
cutter.subset(font)
font.flavor = "woff2"
font.save(TEMPLATES / "style/maths.woff2")
