"""Tells the words of a Markdown text from its code, formulas and markup."""

import html
import re
import unicodedata

FENCED = re.compile(
    r"(?ms)^[ \t]*(?P<fence>`{3,}+|~{3,}+)(?P<info>[^`\n]*)\n(?P<code>.*?)"
    r"(?:^[ \t]*(?P=fence)[`~]*[ \t]*$|\Z)"
)
# By Pandoc's rules. The bounds keep a search linear in a text that never closes what it opens.
INLINE = re.compile(
    r"(?s)(?P<ticks>`{1,9}+)[^`].{0,1000}?(?P=ticks)"
    r"|\$\$(?P<display>.{1,3000}?)\$\$|\\\[(?P<bracketed>.{1,3000}?)\\\]"
    r"|(?P<environment>\\begin\{(?P<kind>[a-z]{1,20}\*?)\}.{1,3000}?\\end\{(?P=kind)\})"
    r"|\$(?P<inline>(?!\s)(?:\\.|[^$\\]){1,1000}+)(?<!\s)\$(?!\d)"
    r"|\\\((?P<parenthesised>.{1,1000}?)\\\)|\\[$`\\]"
)
FORMULAS = ("display", "bracketed", "environment", "inline", "parenthesised")
EXPRESSION = re.compile(r"`\{(?:lab|python)\}[^`]*`|\{%[^\n]{0,500}?%\}|\{\{<[^\n]{0,500}?>\}\}")
# What a page shows in other words, or not at all.
MARKUP = re.compile(
    r"(?m)^[ \t]*:::.*|^[ \t]*\[[^\]\n]{1,200}\]:.*|!\[[^\]]{0,1000}\]\([^)\n]{0,500}\)"
    r"|\]\([^)\n]{0,500}\)|\]\[[^\]\n]{0,200}\]|\^\[[^\]]{0,2000}\]|\[\^[^\]]{0,50}\]"
    r"|\[[^\[\]]{0,200}@[^\]]{0,200}\]|@[A-Za-z][-\w:.]*|\\[A-Za-z]+|\{[^{}]{0,500}\}"
    r"|</?[A-Za-z][^<>]{0,500}>|^[ \t>]*\(?(?:\d{1,3}|[A-Za-z]|[ivx]{1,4})[.)](?= )"
)
GAP = "\ue000"  # stands for anything that is not words


def wording_only(markdown: str) -> str:
    """The text with a GAP for each piece of code, expression, formula or markup."""
    for pattern in FENCED, EXPRESSION, INLINE, MARKUP:
        markdown = pattern.sub(GAP, markdown)
    return html.unescape(markdown)


def letters(text: str) -> str:
    """Only the letters and digits, which typesetting leaves alone."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
