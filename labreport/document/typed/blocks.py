"""Lists, tables and rules as GitHub finds them, without the empty line that Pandoc needs."""

import re
from collections.abc import Iterator

from labreport.document.typed.spans import LIST_ITEM, Edit, hide, masked

TABLE = re.compile(
    r"^(?P<head>.*\|.*)\n(?P<rule>(?=.*\|)[ \t]*\|?(?: *:?-+:? *[|+])* *:?-+:? *\|?[ \t]*)$"
    r"(?P<rows>(?:\n.*\|.*)*)",
    re.MULTILINE,
)
FIRST_ITEM = re.compile(
    r"^ {,3}(?:[-*+] +\S|1[.)] +\S(?=.*(?:\n.+)*?\n+ {,3}2[.)] )|(?<=[:：.。]\n)1[.)] +\S)",
    re.MULTILINE,
)
RULE = re.compile(r"(?<=\n\n)---[ \t]*\n(?!\n|[a-z-]+:\s)")  # not a block of options
NOT_A_LINK = re.compile(r"^ {,3}(\[)(?!\^)[^]\n]+\]:(?!\s*(?:<|#|\S*[/\\.]\w))", re.MULTILINE)


def edits(prose: str) -> Iterator[Edit]:
    for found in TABLE.finditer(prose):
        if not found["head"].startswith((" ", "\t", ">")):
            yield found.start(), found.start(), "\n"
    for chunk in re.finditer(r"(?:.*\S.*\n?)+", prose):
        item = FIRST_ITEM.search(prose, *chunk.span())
        above = prose[chunk.start() : item.start()] if item else ""
        if item and above and not re.search(rf"(?m)^(?:{LIST_ITEM}|[ \t])", above):
            yield item.start(), item.start(), "\n"
    yield from ((found.end(), found.end(), "\n") for found in RULE.finditer(prose))
    yield from (hide(found, 1) for found in NOT_A_LINK.finditer(prose))


def crowded_rows(markdown: str) -> Iterator[str]:
    """The rows that have more cells than their table, which Pandoc would cut short."""
    for table in TABLE.finditer(masked(markdown)[0]):
        for row in re.compile(".+").finditer(table.string, *table.span()):
            if _cells(row[0]) > _cells(table["rule"].replace("+", "|")):
                yield markdown[row.start() : row.end()].strip()


def _cells(row: str) -> int:
    return row.lstrip("> \t").removeprefix("|").rstrip("| \t").count("|") + 1
