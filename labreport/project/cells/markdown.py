"""A cell and its outputs as Markdown, by Quarto's rules for what is shown."""

import itertools
import re
from dataclasses import replace
from typing import Any

from labreport.document.code import verbatim
from labreport.document.embeds import LATE, TEXT_WIDTH, raw
from labreport.errors import LabError
from labreport.exhibits.text import markdown_text
from labreport.project.cells.frames import full_size, grids
from labreport.project.cells.options import OPTION, Step

Output = dict[str, Any]
Block = tuple[str, str]  # "fig", "tbl", "markdown" or "text", and its Markdown
LONGEST_UNBROKEN = 20  # rows of a table that stays on one page
PLOT_OBJECTS = ("[<matplotlib", "<matplotlib", "<seaborn.", "<ggplot:")


def cell_markdown(step: Step, outputs: list[Output], folder: str, to: str) -> str:
    if step.is_inline:
        return _inline(outputs[0])
    if not step.options["include"]:
        return ""
    if to == "docx":  # Word would get tables within tables, which clip what they hold
        stacked = {k: v for k, v in step.options.items() if not k.startswith("layout")}
        step = replace(step, options=stacked)
    has_image = any("image" in each for each in outputs)
    shown = [each for each in outputs if _is_shown(step, each, has_image)]
    blocks = [_block(step, each, folder, to) for each in _joined(shown)]
    for kind in "fig", "tbl":
        blocks = _captioned(step, kind, blocks)
    body = "\n".join(markdown for _, markdown in blocks)
    if to == "typst" and len(re.findall(r"(?m)^\|", body)) > LONGEST_UNBROKEN:
        body = raw("typst", "#[#show figure: set block(breakable: true)") + body + raw("typst", "]")
    return _echo(step) + body


def _inline(output: Output) -> str:
    text: str = output.get("text", "")
    # A number stays bare, so that it can stand in a formula.
    is_number = re.fullmatch(r"[-+]?\d+([.,]\d+)*(e[-+]?\d+)?", text)
    escaped = markdown_text(text).replace("&#58;&#58;", "&#58;[]{}&#58;")  # Quarto warns of :::
    return str(output.get("markdown", text if is_number else escaped))


def _echo(step: Step) -> str:
    options, code, attributes = step.options, step.code, ".python .cell-code"
    if not options["echo"] or not code:
        return ""
    if options["echo"] == "fenced":
        lines = (line.removeprefix(step.cell.indent or "") for line in step.cell.text.split("\n"))
        kept = (line for line in lines if not re.match(rf"{OPTION.pattern}echo: *fenced", line))
        code, attributes = "\n".join(kept), ".cell-code"
    for name in "code-fold", "code-summary":
        if name in options:
            value = options[name]
            attributes += _attribute(name, value if isinstance(value, str) else str(value).lower())
    block = verbatim(code, attributes)
    if "lst-label" in options or "lst-cap" in options:
        return _float(options.get("lst-label", ""), block, options.get("lst-cap", ""))
    return block


def _is_shown(step: Step, output: Output, has_image: bool) -> bool:
    if not step.options["output"] or (output["kind"] == "stderr" and not step.options["warning"]):
        return False
    if output["kind"] != "result" or output.keys() != {"kind", "text"}:
        return True
    # What the last plotting call returned is of no interest beside its figure.
    text: str = output["text"]
    if has_image and "\n" not in text:
        return not re.fullmatch(r"[<(\[].*[>)\]]|Text\(.*\)", text.strip())
    return not text.startswith(PLOT_OBJECTS)


def _joined(outputs: list[Output]) -> list[Output]:
    joined: list[Output] = []
    for kind, group in itertools.groupby(outputs, lambda output: output["kind"]):
        if kind in ("stdout", "stderr"):
            joined.append({"kind": kind, "text": "".join(each["text"] for each in group)})
        else:
            joined += group
    return joined


def _block(step: Step, output: Output, folder: str, to: str) -> Block:
    text, html, tex = (output.get(form, "") for form in ("text", "html", "tex"))
    is_opaque = not text or re.fullmatch(r"<[\w.]+( object)?( at 0x…)?>", text)
    if "markdown" in output or re.fullmatch(r"(?s)\$.*\$|\\begin\{.*", tex.strip()):
        return "markdown", f"\n{output.get('markdown', tex)}\n"
    if output["kind"] == "stdout" and step.options["output"] == "asis":
        return "markdown", f"\n{text}\n"
    if "image" in output:
        file = output["image"]
        natural = f"{min(100, round(100 * output['inches'] / TEXT_WIDTH))}%" * bool(
            output["inches"]
        )
        laid_out = "100%" * any(name.startswith("layout") for name in step.options)
        width = step.options.get("out-width", laid_out or natural)
        return "fig", f"![]({folder}/{file}){{{_attribute('width', width) * bool(width)}}}"
    is_table = is_opaque or 'class="dataframe"' in html or html.lstrip().startswith("<table")
    if is_table and (found := grids(html)):
        tables = (table for grid in found for table in grid.markdown(paged=to != "html"))
        return "tbl", "".join(raw(LATE, table) for table in tables) + full_size(html)
    if html and is_opaque and to == "html":
        return "text", f"\n````````{{=html}}\n{html}\n````````\n"
    if html and is_opaque:
        words = re.sub(r"(?s)<(script|style).*?</\1>", "", html)
        if re.sub(r"<.*?>|\s", "", words):
            return "text", verbatim(words, ".lab-html")
    if output["kind"] in ("display", "result") and is_opaque and (html or "text" not in output):
        raise LabError(
            f"{step.cell.file}, line {step.cell.line}: This cell's output needs a browser, so a "
            "page cannot show it. Draw it with Matplotlib, or display an image of it."
        )
    return "text", verbatim(text.rstrip("\n"), ".cell-output")


def _captioned(step: Step, kind: str, blocks: list[Block]) -> list[Block]:
    """Give the cell's figures, or its tables, their label and captions."""
    options, label = step.options, step.options.get("label", "")
    label = label if label.startswith(f"{kind}-") else ""
    caption, subcaptions = options.get(f"{kind}-cap", ""), options.get(f"{kind}-subcap", [])
    layout = "".join(_attribute(k, v) for k, v in options.items() if k.startswith("layout"))
    places = [k for k, block in enumerate(blocks) if block[0] == kind]
    if not places and (label or caption):  # such as a table that was printed
        places = [k for k, block in enumerate(blocks) if block[0] == "markdown"]
        places = places or [k for k, block in enumerate(blocks) if block[0] == "text"][-1:]
    if not places:
        return blocks
    parts = [_part(step, blocks[place], number) for number, place in enumerate(places)]
    if isinstance(caption, list):
        subcaptions, caption, outer = caption, "", ""
    else:
        subcaptions, outer = [""] * len(parts) if subcaptions == "true" else subcaptions, label
    subcaptions = [subcaptions] if isinstance(subcaptions, str) else subcaptions
    if len(parts) == 1 and not (caption and subcaptions):
        whole = _float(label, parts[0], caption or "".join(subcaptions[:1]))
    else:
        for number, text in zip(range(len(parts)), subcaptions, strict=False):
            # Quarto letters a table correctly only if it has seen that it is one.
            part = re.sub(rf"(?s)```\{{={LATE}\}}\n(.*?)```", r"\1", parts[number])
            parts[number] = _float(label and f"{label}-{number + 1}", part, text)
        whole = _float(outer, "\n\n".join(parts), caption, layout)
    # They stand together where the last one was.
    rest = [block for k, block in enumerate(blocks) if k not in places[:-1]]
    rest[places[-1] - len(places) + 1] = ("placed", whole)
    return rest


def _part(step: Step, block: Block, number: int) -> str:
    kind, markdown = block
    alt = step.options.get("fig-alt", [])
    alt = "".join(alt[number : number + 1]) if isinstance(alt, list) else alt
    return f"{markdown[:-1]}{_attribute('fig-alt', alt)}}}" if kind == "fig" and alt else markdown


def _float(label: str, content: str, caption: str, attributes: str = "") -> str:
    if label:
        return f"\n::: {{#{label}{attributes}}}\n{content}\n\n{caption}\n:::\n"
    caption = f"\n::: {{.lab-caption}}\n{caption}\n:::\n" * bool(caption)
    parts = (caption, content) if content.lstrip().startswith("```") else (content, caption)
    kind = "" if "layout" in attributes else ".lab-unnumbered"
    return f"\n::: {{{kind}{attributes}}}\n{parts[0]}\n\n{parts[1]}\n:::\n"


def _attribute(name: str, value: str) -> str:
    quoted = value.replace("\\", "\\\\").replace('"', '\\"')
    return f' {name}="{quoted}"'
