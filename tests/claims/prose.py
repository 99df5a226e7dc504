"""Faults in woven Markdown that show without knowing the numbers."""

import re

CODE = re.compile(r"^```python\n.*?^```$", re.DOTALL | re.MULTILINE)
TABLE_ROW = re.compile(r"^\|.*$", re.MULTILINE)
LEAK = re.compile(r"\b(?:nan|NaN|inf|None(?! of)|Undefined)\b|\{lab\}|\{%|\0|: >\n", re.ASCII)
MISSING_NUMBER = re.compile(r"(?<![\w–])–(?![\w–])", re.ASCII)
LABEL = r"((?:fig|tbl|eq)-[a-z0-9-]*[a-z0-9])"


def leaks(markdown):
    """Bits of Python or YAML, unevaluated expressions and, outside tables, a dash for a number."""
    text = CODE.sub("", markdown)
    found = [*LEAK.finditer(text), *MISSING_NUMBER.finditer(TABLE_ROW.sub("", text))]
    return [each.string[max(0, each.start() - 60) : each.end() + 20] for each in found]


def dangling_references(markdown):
    return set(re.findall(f"@{LABEL}", markdown)) - set(re.findall(rf"\{{#{LABEL}", markdown))
