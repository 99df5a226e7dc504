"""Tells the prose of a Markdown text from its code, formulas, tags and addresses."""

import re
from collections.abc import Iterable, Iterator

Edit = tuple[int, int, str]  # the start and the end of what is replaced, and by what

MASK = "\5"  # stands for each character that is not prose
STAND_INS = 0x100000  # a character's stand-in is this much higher, in a plane for private use
GAP = chr(STAND_INS)  # ends a word for Pandoc, and prints nothing
STAND_IN = f"[{GAP}-\U0010ffff]"
HAN = "\u2e80-\u9fff\uff00-\uffef"  # with Chinese punctuation
IN_PARAGRAPH = r"(?:[^\n]|\n(?![ \t]*\n))"
FENCED = (
    r"^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?P<fence>```+(?=[^`\n]*$)|~~~+)(?P<info>[^\n]*)"
    r"(?s:.*?)\n[ \t>]*(?P=fence)[`~]*[ \t]*$"
)
CODE = rf"(?<!`)(?P<ticks>`+)(?!`){IN_PARAGRAPH}+?(?<!`)(?P=ticks)(?!`)"
# Elements that need no end tag, and those that do.
LONE = "br|hr|img|input|col|source|wbr|li|dt|dd|td|th|tr"
PAIRED = (
    "a|abbr|article|aside|audio|b|big|blockquote|button|caption|center|cite|code|colgroup|del"
    "|details|div|dl|em|figcaption|figure|font|h[1-6]|i|iframe|ins|kbd|label|mark|ol|p|q|s|samp"
    "|section|small|span|strike|strong|sub|summary|sup|table|tbody|tfoot|thead|tt|u|ul|var|video"
)
ATTRIBUTE = (
    r"""\s+(?:[\w:-]+ *= *(?:"[^"]*"|'[^']*'|[^\s"'<>]+)"""
    "|open|controls|hidden|border|nowrap|checked|disabled|autoplay|loop|muted|allowfullscreen)"
)
SPAN = re.compile(
    "|".join(
        [
            r"\A\s*---(?s:.*?)^(?:---|\.\.\.)",
            FENCED,
            r"(?P<indented>(?<=\n\n)(?:(?: {4}|\t).*\n+)+)",
            CODE,
            r"\{\{+<(?s:.{,500}?)>\}\}+",
            r"(?P<path>(?:(?<![A-Za-z0-9])[A-Za-z]:\\|(?<![\\\w])\\\\(?=[\w.-]+\\\w)"
            r"|(?<![\w.])\.\.?\\(?=\w)|\\[dsw][+*])"  # or a regular expression
            r"[^\s`$<>|\"，。；、：）]*)",
            r"(?P<bracketed>\\\[[\d, -]+\\\])",
            r"(?P<display>\$\$[ \t]*\n(?:(?!\$\$)(?s:.)){,5000}\n[ \t]*\$\$)",
            rf"\$\${IN_PARAGRAPH}+?\$\$",
            rf"\$(?![\s$])(?:\\.|(?![$\\]){IN_PARAGRAPH})+?(?<!\s)\$(?!\d)",
            r"(?P<padded>\$[ \t]*(?P<formula>[^$\n`]{1,500}?)[ \t]*\$(?!\d))",
            rf"\\\({IN_PARAGRAPH}+?\\\)|\\\[{IN_PARAGRAPH}+?\\\]",
            r"\\begin\{(?P<environment>[\w*]+)\}(?s:.*?)\\end\{(?P=environment)\}",
            r"^\\(?:(?:re)?newcommand|def|DeclareMathOperator)\b.*",
            r"\\[A-Za-z]+\*?(?:\[[^]\n]*\])?(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\})+",
            r"\\[!-/:-@[-`{-~]",
            r"(?i:<(?P<opaque>script|style|pre|svg|math)(?=>|\s+[\w:-]+=)(?s:.*?)</(?P=opaque)>)",
            r"<(?:https?://|mailto:|[\w.+-]+@\w)[^\s<>]*>",
            rf"(?P<tag>(?i:</?(?P<name>{LONE}|{PAIRED})(?:{ATTRIBUTE})*\s*/?>))",
            r"(?P<address>(?<=\])\((?:[^()\n]|\([^()\n]*\))*\))",
            r"""\{ *(?:[#.=][\w-]|[\w-]+=)(?:[^{}"\n]|"[^"\n]*")*\}""",
        ]
    ),
    re.MULTILINE,
)
LIST_ITEM = r"[ \t]*(?:[-*+:~]|\(?(?:\d+|[#@a-z])[.)]|\[\^[^]]+\]:)[ \t]"


def hidden(text: str, marks: str = r"[!-/:-@[-`{-~]") -> str:
    return re.sub(marks, lambda mark: chr(STAND_INS + ord(mark[0])), text)


def unhidden(text: str) -> str:
    return re.sub(STAND_IN, lambda each: chr(ord(each[0]) - STAND_INS).strip("\0"), text)


def hide(found: re.Match[str], group: int | str = 0) -> Edit:
    return *found.span(group), hidden(found[group])


def edited(text: str, edits: Iterable[Edit]) -> str:
    parts, done = [], 0
    for start, end, new in sorted(edits):
        if start >= done:
            parts += [text[done:start], new]
            done = end
    return "".join(parts) + text[done:]


def masked(text: str) -> tuple[str, list[Edit]]:
    """The text with a MASK for all that is not prose, and the edits which that part needs."""
    masks, edits, position = list[Edit](), list[Edit](), 0
    while found := SPAN.search(text, position):
        if _is_prose(found):
            position = found.start() + 1
            continue
        position = found.start() + len(found[0].rstrip("\n"))
        masks.append((found.start(), position, MASK * (position - found.start())))
        edits += _mended(found)
    return edited(text, masks), edits


def _is_prose(found: re.Match[str]) -> bool:
    """Whether this only looks like a span."""
    text, (start, end) = found.string, found.span()
    if found["indented"]:  # under a list item or in HTML, it is not code
        above = text[text.rfind("\n\n", 0, len(text[:start].rstrip())) + 1 : start]
        return bool(re.search(rf"(?m)^(?:{LIST_ITEM}|[ \t]+\S|<)", above))
    if found["padded"]:  # and not two prices
        has_words = re.search(rf"[A-Za-z]{{2}}|[{HAN}]|^[\d\W]*$", found["formula"])
        return bool(has_words) and not re.search(r"\\[A-Za-z]|[_^=]", found["formula"])
    if found["tag"] and not re.fullmatch(LONE, name := found["name"].lower()):
        if found[0].startswith("</"):
            return f"<{name}" not in text[:start].lower()
        return f"</{name}>" not in text[end:].lower()
    if found["address"]:  # w[0](x) is no link
        follows_name = re.search(r"[A-Za-z0-9_\]]\[[^][]*\]\Z", text[max(0, start - 80) : start])
        return bool(follows_name) and not re.search(r"[/#]|\.[A-Za-z]", found[0])
    return False


def _mended(found: re.Match[str]) -> Iterator[Edit]:
    typed = found[0]
    if found["path"]:
        new = hidden(typed, r"[\\~^@[\]-]|(?<=\\)[*_]|_(?=\\)|__+")
    elif found["bracketed"]:  # as Typora escapes [1]
        new = hidden(typed.replace("\\", ""))
    elif found["display"]:
        new = re.sub(r"\n\s*\n", "\n", typed)
    elif found["padded"]:
        new = f"${found['formula']}$"
    elif found["address"]:  # Pandoc would drop a backslash, and make any space a plain one
        new = hidden(typed, r"\\(?![() ])|[^\S \t]")
    else:
        return
    yield *found.span(), new
