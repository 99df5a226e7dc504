"""The fonts that come with the install."""

from functools import cache
from pathlib import Path

import pylopdf_fonts_zh_cn

CHINESE_FONTS = Path(pylopdf_fonts_zh_cn.__file__).parent


def chinese_serif() -> Path:
    return next(CHINESE_FONTS.rglob("NotoSerif*"))


def as_code(character: str) -> str:
    """What stands for a character of a data file that no font has."""
    return f"‹U+{ord(character):04X}›"


@cache
def figure_characters() -> frozenset[str]:
    """All that the fonts of the figure style can draw."""
    from matplotlib import ft2font, get_data_path

    fonts = [Path(get_data_path(), "fonts/ttf/STIXGeneral.ttf"), chinese_serif()]
    return frozenset(
        chr(code) for font in fonts for code in ft2font.FT2Font(str(font)).get_charmap()
    )
