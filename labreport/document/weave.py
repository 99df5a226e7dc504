"""results + report.qmd → Markdown."""

from dataclasses import dataclass
from typing import Any

from labreport import studies
from labreport.document import provenance
from labreport.document.embeds import Embeds, raw
from labreport.document.expressions import Absent, Expressions, Markdown
from labreport.document.material import Material, Source
from labreport.document.outline import for_studies
from labreport.document.wording import Passage
from labreport.exhibits import numbers

# These hold places, wherever they stand, for what is known only once the rest is woven.
NOTE, APPENDIX = Markdown("\1"), Markdown("\2")


@dataclass(frozen=True)
class Woven:
    markdown: str
    title: str
    unanswered: list[str]


def weave(source: Source, material: Material, to: str, quarto_version: str) -> Woven:
    """`to` is "typst", "html" or "docx"."""
    expressions, embeds = evaluator(source, material, to, quarto_version)
    markdown: str = expressions.render(for_studies(provenance.upgraded(source), material.results))
    own = provenance.authors_share(source, material, markdown)
    note = expressions.render(source.wording["passages", "provenance"], own=own)
    markdown = markdown.replace(NOTE, note).replace(APPENDIX, "".join(embeds.appendix))
    return Woven(f"{markdown}\n", embeds.passage("title"), embeds.unanswered)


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
        "sine": "a true curve" in material.offers,
        "polynomial": "one input" in material.offers,
        "format": to,
        "finding": embeds.finding,
        "figure": embeds.figure,
        "table": embeds.table,
        "listing": embeds.listing,
        "code": embeds.code,
        "collected_listings": lambda: APPENDIX if source.settings.listings == "appendix" else "",
        "discussion": embeds.discussion,
        "answered": lambda: embeds.answered,
        "passage": embeds.passage,
        "include": lambda name: render(for_studies(source.included[name], material.results)),
        "having": lambda judged, value: [name for name in judged if judged[name] == value],
        "explorer": lambda: Markdown(raw("html", '<div id="explorer" hidden></div>')),
        "provenance": lambda: NOTE,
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
