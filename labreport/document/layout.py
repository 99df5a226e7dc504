"""The PDF's layout from Quarto's usual options, and the options that it does not follow."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from labreport.bundled import template
from labreport.document.material import Source
from labreport.document.messages import nearest, say
from labreport.document.options import Option
from labreport.document.yaml_text import entries, read_text
from labreport.exhibits.text import typst_text

NUMBER = r"(\d{1,3}(\.\d+)?|\.\d+)"
FONTS = ("mainfont", "CJKmainfont")
# Those that page.typ reads.
LAYOUT = ("papersize", "margin", "fontsize", "linestretch", "columns", *FONTS, "toc", "toc-depth")
NUMBERING = ("number-sections", "number-depth")
# Those that Quarto or Pandoc acts on whatever the template, or that only another format has.
ELSEWHERE = re.compile(
    "project|engines?|params|lang|language|crossref|execute|filters|shortcodes|resources|editor.*"
    "|bibliography|references|csl|nocite|suppress-bibliography|citation-.*|reference-.*|toc-title"
    "|(fig|tbl)-(?!pos).*|cap-location|callout-.*|code-.*|syntax-.*|highlight-style|keep-(typ|md)"
    "|(header-)?includes?(-.*)?|shift-heading-level-by|output.*|metadata-files?|pdf-standard"
    "|eval|echo|warning|error|cache|freeze|jupyter|css|embed-resources|html-.*|font-paths"
)
PAPERS = {"letter": "us-letter", "legal": "us-legal", "executive": "us-executive"}
PAPERS |= {f"b{size}": f"iso-b{size}" for size in (4, 5)}
PAPER_WIDTHS = {"a3": "297mm", "a4": "210mm", "a5": "148mm", "b4": "250mm", "b5": "176mm"}
PAPER_WIDTHS |= {"executive": "184mm"}
SIDES: dict[str, tuple[str, ...]] = {"x": ("left", "right"), "y": ("top", "bottom")}
SIDES |= {side: (side,) for side in ("left", "right", "top", "bottom")}
CHINESE_SIZES = {"小五": "9pt", "五号": "10.5pt", "小四": "12pt", "四号": "14pt"}
CHINESE_FONTS = {"宋体": "SimSun", "黑体": "SimHei", "楷体": "KaiTi", "仿宋": "FangSong"}


def layout(options: dict[str, Option]) -> dict[str, Any]:
    """The variable `layout` of page.typ. Each value is checked, since it becomes Typst code."""
    found: dict[str, Any] = {}
    for name, option in options.items():
        match name:
            case "papersize":
                known = f"(a[345]|(iso-|jis-)?b[45]|(us-)?({'|'.join(PAPERS)}))(paper)?"
                paper = option.matching(known, "a4, b5, letter").removesuffix("paper")
                found[name] = PAPERS.get(paper, paper)
            case "margin":
                found[name] = _margin(option)
            case "fontsize":
                known = rf"([6-9]|1\d|2[0-4])(\.\d+)? ?(pt)?|{'|'.join(CHINESE_SIZES)}"
                size = option.matching(known, "10pt, 10.5pt, 12pt, 小四")
                found[name] = CHINESE_SIZES.get(size, f"{size.rstrip('pt ')}pt")
            case "linestretch":
                found[name] = option.matching(r"0\.[89]\d*|[123](\.\d+)?", "1, 1.5, 2")
            case "columns":
                found[name] = option.matching("[123]", "1, 2")
            case "toc-depth":
                found[name] = option.matching("[1-6]", "1, 2, 3")
            case "toc":
                found[name] = option.switch()
            case _ if name in FONTS:
                found[name] = typst_text(font_family(option))
    return found


def text_widths(page: dict[str, Any], language: str) -> dict[str, str]:
    """How wide the text and one column of it are, in ems of a table's text."""
    usual = "10.5pt" if language == "zh" else "11pt"
    size = _points(page.get("fontsize", usual)) * 0.91
    margins = (page.get("margin", {}).get(side, "25mm") for side in SIDES["x"])
    paper = PAPER_WIDTHS.get(page.get("papersize", "a4").split("-")[-1], "216mm")
    ems = (_points(paper) - sum(map(_points, margins))) / size
    column = ems * (1.04 / int(page.get("columns", 1)) - 0.04)
    return {"page-ems": f"{ems:.1f}", "column-ems": f"{column:.1f}"}


def _points(length: str) -> float:
    return float(length[:-2]) * {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}[length[-2:]]


def font_family(option: Option) -> str:
    return CHINESE_FONTS.get(option.texts[0], option.texts[0]) if option.texts else ""


def numbered_depth(options: dict[str, Option]) -> int:
    """The deepest level of heading that has a number."""
    if "number-sections" in options and not options["number-sections"].switch():
        return 0
    depth = options.get("number-depth")
    return int(depth.matching("[0-6]", "1, 2, 3")) if depth else 6


def idle_options(source: Source, options: dict[str, Option]) -> Iterator[str]:
    """A line for each option that changes nothing in the PDF."""
    page = read_text(template(source.folder, "style/page.typ"))
    typed = "".join(each.text for each in source.passages)
    for name, option in options.items():
        key = re.escape(name)
        is_read = re.search(rf"[$(](layout\.)?{key}[$)./]", page)
        is_quoted = re.search(rf"\{{\{{< *meta +{key}\b", typed)
        if is_read or is_quoted or name in NUMBERING or ELSEWHERE.fullmatch(name):
            continue
        known = [*LAYOUT, *NUMBERING]
        advice = nearest(source.language, name, known)
        if name in LAYOUT:
            advice = say(source.language, "own template")
        listed = say(source.language, "layout options", names=", ".join(known))
        yield option.message("idle option", advice=advice or listed)


def _margin(option: Option) -> dict[str, str]:
    is_mapping = isinstance(option.node, yaml.MappingNode)
    given = entries(option.node, option.name) if is_mapping else dict.fromkeys("xy", option.node)
    if given.keys() - SIDES.keys():
        raise option.error("bad option", value=", ".join(given), examples="{x: 2cm, top: 1in}")
    lengths: dict[str, str] = {}
    for key in filter(given.get, SIDES):
        length = replace(option, node=given[key]).matching(f"{NUMBER} ?(mm|cm|in|pt)", "2cm, 1in")
        lengths |= dict.fromkeys(SIDES[key], length.replace(" ", ""))
    return lengths
