"""The marks in prose that Pandoc would take for markup, and that their author did not mean so."""

import re
from collections.abc import Iterator

from labreport.document.typed.spans import GAP, HAN, MASK, Edit, hide

OPERAND = "A-Za-z0-9Α-ω"
PARAGRAPH = re.compile(r"(?:.*\S.*\n?(?![ \t]*(?:[-*+|]|\d+[.)]) ))+|.+")  # or an item, or a row
# The commands that take no argument and belong in prose. Any other, such as \n, is text.
COMMANDS = "newpage|clearpage|pagebreak|newline|noindent|par|centering|q?quad|l?dots|(?:La)?TeX"
DUNDERS = "init|main|name|call|file|len|[gs]etitem|dict|class|repr|str|future|pycache|version"
LITERAL = re.compile(
    "|".join(
        [
            r"<(?=[^\W\d]|[/?!])",  # the real tags are masked
            r"<-+>?|(?<!-)--+>|(?<![\w-])--(?=[A-Za-z])|(?<=[A-Za-z])--(?=[;)])",
            rf"__(?:{DUNDERS})__|__\w+__(?=\(|\.py)",
            r"(?<=[)\]])@",
            r"(?<=\^)\[(?=[^]\s]+\]\^)",  # ^[1]^ is a superscript
            r"\](?=\()",  # the real links are masked
            r"\^(?=\[[^]\s]{1,3}\](?!\^))(?<=[A-Za-z0-9]\^)(?=\[[ -~]+?\])",  # a^[l] is no footnote
        ]
    )
)
SCRIPT = re.compile(
    rf"~~+|\[\^|(?P<mark>[~^])(?:(?P<body>(?:\\ |[^\s~^{HAN}])+)(?P=mark)|(?=[^\s[])|(?<=~)(?=\[))"
)
REFERENCE = re.compile(r"(?<![A-Za-z0-9])@((?i:fig|tbl|eq|sec|lst)-[\w-]+)")
QUOTED = re.compile(
    r'"(?P<double>[^"]+)"|(?<![A-Za-z0-9])\'(?P<single>[^\'\n]+)\'(?![A-Za-z0-9])',
)


def edits(prose: str, markdown: str) -> Iterator[Edit]:
    yield from map(hide, LITERAL.finditer(prose))
    own = re.findall(r"\\(?:(?:re)?newcommand|def)\{?\\([A-Za-z]+)", markdown)
    commands = "|".join([COMMANDS, *own])
    yield from map(hide, re.finditer(rf"\\(?!(?:{commands})(?![A-Za-z.\\]))(?=[^\W\d])", prose))
    yield from _scripts(prose)
    yield from _references(prose, set(re.findall(r"#([a-z]+-[\w-]+)", markdown)))
    for paragraph in PARAGRAPH.finditer(prose):
        yield from _quotes(paragraph)
        for mark in "*_":
            yield from map(hide, _no_emphasis(paragraph, mark))


def _scripts(prose: str) -> Iterator[Edit]:
    """H~2~O and x^2^ are scripts. 3~9,0.1~0.5 and x^2+y^2 are not."""
    position = 0
    while found := SCRIPT.search(prose, position):
        position = found.end()
        if found["mark"] and not (found["body"] and _is_script(found)):
            position = found.start() + 1
            if not prose.startswith("^[", found.start()):
                yield hide(found, "mark")


def _is_script(found: re.Match[str]) -> bool:
    body, is_low = found["body"], found["mark"] == "~"
    after = found.string[found.end() : found.end() + 2]
    follows_digit = found.string[found.start() - 1].isdigit()
    if not re.match(rf"[{OPERAND}({{*]|[-.]\d", after):
        return bool(re.search(rf"[^\W_]|[{MASK}*+†−-]", body)) and body[-1] not in ",;=/("
    # The second mark could open a script of its own, so only the plainest pass.
    if (is_low and follows_digit) or (after[0].isdigit() and not is_low):
        return False
    return bool(re.fullmatch(rf"[+−-]?\d+[+−-]?|[{OPERAND}]{'+' * is_low}", body))


def _no_emphasis(paragraph: re.Match[str], mark: str) -> Iterator[re.Match[str]]:
    """The runs of a mark that pair with no other, or that stand in a formula such as 2*3*4."""
    text, opened = paragraph.string, list[tuple[re.Match[str], int]]()
    mark_ = re.escape(mark)
    structure = rf"(?m)^[ \t>]*(?:(?:{mark_} *){{3,}}$|\*[ \t])"  # a rule or a bullet
    for run in re.compile(rf"{structure}|({mark_}+)").finditer(text, *paragraph.span()):
        if not run[1]:
            continue
        size, before, after = (
            len(run[0]),
            text[run.start() - 1],
            text[run.end() : run.end() + 40] or " ",
        )
        is_inside = before.isalnum() and (
            after[0].isalnum() if mark == "_" else size == 1 and after[0].isdigit()
        )
        may_close = not is_inside and (
            not before.isspace() or (size == 2 and not after[0].isascii())
        )
        may_close |= size == 2 and after[0].isspace()  # **Note: ** as Typora allows
        may_close &= not (before in "([{" and after[0].isalnum())  # f(*args)
        if may_close and opened and (size == opened[-1][1] or 3 in (size, opened[-1][1])):
            while size > 0 and opened:
                opener, length = opened.pop()
                opened += [(opener, length - size)] * (length > size)
                size -= length
        elif size == 4 and opened and opened[-1][1] == 2:
            continue  # one strong text ends and the next begins
        elif is_inside or size > 3 or after[0].isspace() or _follows_operand(before, size, after):
            yield run
        else:
            opened.append((run, size))
    yield from (opener for opener, _ in opened)


def _follows_operand(before: str, size: int, after: str) -> bool:
    is_strong = size > 1 and re.match(rf"[{HAN}]|[A-Za-z]{{2,}}\*\*", after)
    return bool(re.match(rf"[{OPERAND})\]}}^]", before)) and not is_strong


def _references(prose: str, labels: set[str]) -> Iterator[Edit]:
    """Chinese has no spaces to show where @fig-a begins and ends."""
    for found in REFERENCE.finditer(prose):
        if not prose[found.start() - 1].isascii():
            yield found.start(), found.start(), GAP
        ends = [each.start() for each in re.finditer(f"[{HAN}]|$", found[1])]
        end = max((end for end in ends if found[1][:end] in labels), default=ends[0])
        if end < len(found[1]) and found[1][end - 1] != "-":
            yield found.start(1) + end, found.start(1) + end, GAP


def _quotes(paragraph: re.Match[str]) -> Iterator[Edit]:
    """Pandoc tells an opening quote by the space before it, which Chinese does not have."""
    if re.search(f"[{HAN}]", paragraph[0]):
        for found in QUOTED.finditer(paragraph.string, *paragraph.span()):
            opening, closing = "“”" if found["double"] else "‘’"
            yield found.start(), found.start() + 1, opening
            yield found.end() - 1, found.end(), closing
