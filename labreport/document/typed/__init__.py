"""Makes Pandoc read a text as its author meant it, where no extension of its reader can.

Once Pandoc has taken `<p and q>` for a tag or `*3*` for emphasis, the syntax tree no longer tells
what was typed. So a mark that is no markup is swapped for a stand-in, which style/typed.lua swaps
back. HTML and LaTeX are converted on the tree, by the other filters.
"""

import functools
import re

from labreport.document.typed import blocks, marks
from labreport.document.typed.spans import STAND_IN, edited, masked

READER = "markdown+tex_math_single_backslash-blank_before_header-blank_before_blockquote"
# Each walks the whole tree, so it runs only on a text that has such a thing.
FILTERS = {
    "style/typed.lua": STAND_IN,
    "style/html.lua": r"(?i)<(?:/\w|[bh]r|img|li|t[dhr])",
    "style/latex.lua": r"[$\\]",
}


@functools.lru_cache(1)
def guarded(markdown: str) -> str:
    prose, edits = masked(markdown)
    return edited(markdown, [*edits, *blocks.edits(prose), *marks.edits(prose, markdown)])


def filters(markdown: str) -> list[str]:
    return [name for name, need in FILTERS.items() if re.search(need, guarded(markdown))]
