"""results + report.qmd → Markdown."""

from dataclasses import dataclass
from typing import Any

from labreport import studies
from labreport.document import provenance
from labreport.document.embeds import Embeds, raw
from labreport.document.expressions import Absent, Expressions, Markdown
from labreport.document.material import Material, Source
from labreport.document.wording import Passage
from labreport.exhibits import numbers


@dataclass(frozen=True)
class Woven:
    markdown: str
    title: str
    unanswered: list[str]


def weave(source: Source, material: Material, to: str, quarto_version: str) -> Woven:
    """`to` is "typst", "html" or "docx"."""
    expressions, embeds = evaluator(source, material, to, quarto_version)
    markdown = expressions.render(source.body)
    return Woven(
        f"{markdown}\n", expressions.render(source.wording["passages", "title"]), embeds.unanswered
    )


def evaluator(
    source: Source, material: Material, to: str, quarto_version: str
) -> tuple[Expressions, Embeds]:
    """Everything that an expression can name."""

    def render(passage: Passage) -> Markdown:
        return expressions.render(passage)

    embeds = Embeds(source, material, to, render)
    data = material.results["data"]
    absent = {
        name: Absent(f"This report has no {name} study. Put the text inside {{% if {name} %}}.")
        for name in studies.NAMES
    }
    names: dict[str, Any] = {
        **absent,
        **material.results,
        "settings": vars(source.settings),
        "versions": material.versions | {"quarto": quarto_version},
        "rules": data["rules"],
        "sine": data["kind"] == "sine",
        "polynomial": data["kind"] != "table",
        "format": to,
        "finding": embeds.finding,
        "figure": embeds.figure,
        "table": embeds.table,
        "listing": embeds.listing,
        "collected_listings": embeds.collected_listings,
        "discussion": embeds.discussion,
        "answered": lambda: embeds.answered,
        "passage": lambda name: render(source.wording["passages", name]),
        "include": lambda name: render(source.included[name]),
        "having": lambda judged, value: [name for name in judged if judged[name] == value],
        "explorer": lambda: Markdown(raw("html", '<div id="explorer" hidden></div>')),
        "settings_line": lambda: provenance.settings_line(source.settings),
        "command": lambda: provenance.command(source.settings),
    }
    expressions: Expressions = Expressions(
        names,
        {
            "error": lambda value: numbers.fixed(value, data["decimals"]),
            "fixed": numbers.fixed,
            "significant": numbers.significant,
            "percent": numbers.percent,
            "shortest": lambda value: numbers.shortest(value).replace("-", "−"),
            "listed": embeds.listed,
            "quoted": embeds.quoted,
            "methods": embeds.methods,
        },
    )
    return expressions, embeds
