"""The fonts that come with the install."""

from pathlib import Path

import pylopdf_fonts_zh_cn

CHINESE_FONTS = Path(pylopdf_fonts_zh_cn.__file__).parent
