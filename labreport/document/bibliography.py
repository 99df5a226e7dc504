"""A project's own bibliographies, with Chinese names as Chinese journals export them."""

import re
from pathlib import Path
from xml.etree import ElementTree

from labreport.document.options import Option

NAME = "[\u3400-\u9fff·]"
NAMES = re.compile(r'(?i)(\b(?:author|editor)\s*=\s*)(?:\{([^{}]*)\}|"([^{}"]*)")')
SEPARATOR = r"\s+and\s+|\s*[,，、;；]\s*|\s+"
SHOWN = 3  # authors, by GB/T 7714
COMPOUND_SURNAMES = "欧阳|司马|上官|诸葛|东方|皇甫|慕容|令狐|司徒|夏侯"


def bibliographies(
    folder: Path, options: dict[str, Option], language: str
) -> list[tuple[str, str]]:
    """The suffix and the text of each file, as Pandoc should read it."""
    if (style := options.get("csl")) and not re.match("https?:", style.text):
        _check_style(style, folder)
    if not (option := options.get("bibliography")):
        return []
    shortens = language == "zh" and not style
    found = []
    for path in option.files(folder):
        try:
            text = path.read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise option.error("not utf-8", value=path.name) from None
        found.append((path.suffix, NAMES.sub(lambda field: _separated(field, shortens), text)))
    return found


def _separated(field: re.Match[str], shortens: bool) -> str:
    """BibTeX reads 甲,乙,丙 as the parts of one name."""
    typed = (field[2] or field[3] or "").strip()
    typed = re.sub(rf"(?<!{NAME})({NAME}|{COMPOUND_SURNAMES})[,， ]\s*(?={NAME})", r"\1", typed)
    names = list(filter(None, re.split(SEPARATOR, typed)))
    if not names or not all(re.fullmatch(f"{NAME}+|others", name) for name in names):
        return field[0]
    has_more = names[-1] in ("等", "others")
    names = names[:-1] if has_more else names
    if names and (has_more or (shortens and len(names) > SHOWN)):
        # A style has one word for "et al.", whatever the language of an entry.
        names = names[:SHOWN] if shortens else names
        names[-1] += ", 等"
    return field[1] + "{" + " and ".join(f"{{{name}}}" for name in names) + "}"


def _check_style(option: Option, folder: Path) -> None:
    named = folder / f"{option.text}.csl"  # Pandoc adds the suffix
    path = named if named.is_file() else option.files(folder)[0]
    try:
        root = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, ValueError):
        raise option.error("not csl") from None
    if not root.tag.endswith("style") or root.find("{*}citation") is None:
        raise option.error("not csl")
