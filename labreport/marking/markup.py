"""Markdown that anyone may have written, as HTML that can only show it."""

import html
import re
from collections.abc import Callable, Sequence
from functools import cache

import nh3
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.subscript import sub_plugin
from mdit_py_plugins.superscript import superscript_plugin

from labreport.document.embeds import LATE
from labreport.document.prose import FENCED, FORMULAS, INLINE

# Returns an image's address on the page, or else "".
Locate = Callable[[str], str]

HELD = re.compile("\ue001(\\d+)\ue002")
REFERENCE = re.compile(
    r"\[@((?:fig|tbl|eq|sec)-[\w-]+)\]|@((?i:fig|tbl|eq|sec)-[-\w]*\w)", re.ASCII
)
# The converter recurses, and would overflow the stack on thousands of nested groups.
MOST_GROUPS = 400
TAGS = """
    p br hr em strong s sub sup code pre blockquote ul ol li h1 h2 h3 h4 h5 h6 span img
    table thead tbody tr th td math mi mn mo mtext mspace mrow mfrac msqrt mroot mstyle mpadded
    mphantom menclose msub msup msubsup munder mover munderover mmultiscripts mprescripts
    mtable mtr mtd
"""
ATTRIBUTES = """
    display displaystyle scriptlevel mathvariant stretchy form lspace rspace accent accentunder
    largeop movablelimits symmetric minsize maxsize linethickness width columnspan notation start
    style
"""


def to_html(markdown: str, locate: Locate, unshown: str) -> str:
    """`unshown` is what to say in place of an image, with {} for its name."""
    held: list[str] = []

    def hold(markup: str) -> str:
        held.append(markup)
        return f"\ue001{len(held) - 1}\ue002"

    parts, position, markdown = [], 0, re.sub("[\ue001\ue002]", "", markdown)
    for block in FENCED.finditer(markdown):
        parts += [_prose(markdown[position : block.start()], hold), _fenced(block, hold)]
        position = block.end()
    text = "".join(parts) + _prose(markdown[position:], hold)
    rendered = _parser().render(text, {"locate": locate, "unshown": unshown})
    whole = HELD.sub(lambda found: "".join(held[int(found[1]) :][:1]), rendered)
    return _cleaner().clean(whole)


def _fenced(block: re.Match[str], hold: Callable[[str], str]) -> str:
    info, code = block["info"].strip(), block["code"]
    if info == f"{{={LATE}}}":
        return f"\n{_prose(code, hold)}\n"
    if info == "{=typst}" and re.fullmatch(r"#\[#show [^\n]*\n|\]\n", code):
        return ""  # what lets a cell's long table break
    shown = html.unescape(code) if ".lab-verbatim" in info else code
    return f"\n{hold(f'<pre><code>{html.escape(shown)}</code></pre>')}\n"


def _prose(text: str, hold: Callable[[str], str]) -> str:
    def piece(found: re.Match[str]) -> str:
        kind = next((kind for kind in FORMULAS if found[kind]), None)
        if found["ticks"]:
            return hold(f"<code>{html.escape(found[0].strip('`').strip())}</code>")
        return hold(_formula(found[kind], kind in FORMULAS[:3])) if kind else found[0]

    def label(name: str) -> str:
        return hold(f'<span class="label">{name.lower()}</span>')

    text = INLINE.sub(piece, text)
    text = re.sub(r"(?m)^[ \t]*:::.*$", "", text)
    text = re.sub(
        r'\{(?:[#.][a-z]|width=|shortcodes=| ?[-a-z]+=")[^{}\n]{0,1000}\}|(?<=\))\{\}', "", text
    )
    text = re.sub(
        r"""<img\s[^<>]{0,500}?src=["']([^"'<>]{1,500})["'][^<>]{0,500}>""", r"![](<\1>)", text
    )
    return REFERENCE.sub(lambda found: label(found[1] or found[2]), text)


def _formula(tex: str, is_display: bool) -> str:
    tex = re.sub(r"\\tag\*?\{[^{}]*\}", "", html.unescape(tex))
    if len(re.findall(r"[\\{]", tex)) <= MOST_GROUPS and not re.search(
        r"\\\w*(command|def|let)\b", tex
    ):
        try:
            return _converter().convert_with_local_state(tex, displaystyle=is_display)
        except LatexError:
            pass
    return f"<code>{html.escape(tex)}</code>"


def _image(
    renderer: RendererHTML, tokens: Sequence[Token], k: int, _: OptionsDict, context: EnvType
) -> str:
    name, caption = str(tokens[k].attrs["src"]), html.escape(tokens[k].content)
    if address := context["locate"](name):
        return f'<img src="{html.escape(address)}"><span class="caption">{caption}</span>'
    return html.escape(context["unshown"].format(name[:80])) + f" {caption}"


def _link_end(renderer: RendererHTML, tokens: Sequence[Token], k: int, *_: object) -> str:
    """A link shows its address, and leads nowhere."""
    start = next(tokens[j] for j in range(k, -1, -1) if tokens[j].type == "link_open")
    return "" if start.markup == "autolink" else f" ({html.escape(str(start.attrs['href']))})"


@cache
def _parser() -> MarkdownIt:
    # Pandoc has no indented code inside a paragraph's lines, and pasted answers are often indented.
    parser = MarkdownIt("js-default").disable("code").use(superscript_plugin).use(sub_plugin)
    parser.add_render_rule("image", _image)
    parser.add_render_rule("link_open", lambda *_: "")
    parser.add_render_rule("link_close", _link_end)
    return parser


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(allow_unreliable_rendering=True, fancy_error=False)


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=set(TAGS.split()),
        attributes={"*": set(ATTRIBUTES.split()), "img": {"src"}},
        allowed_classes={"span": {"label", "caption"}},
        url_schemes={"data"},
        filter_style_properties={"text-align", "justify-items", "padding-left", "padding-right"},
    )
