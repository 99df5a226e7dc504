"""results + report.qmd → Markdown."""

from dataclasses import dataclass

from labreport import studies
from labreport.document import provenance
from labreport.document.code import Ran, Runner, as_typed, filler
from labreport.document.credit import credited
from labreport.document.embeds import Discussed, Embeds, raw
from labreport.document.expressions import Absent, Expressions, Markdown
from labreport.document.material import Material, Source
from labreport.document.outline import for_studies
from labreport.exhibits import numbers

# These hold places, wherever they stand, for what is known only once the rest is woven.
NOTE, APPENDIX = Markdown("\1"), Markdown("\2")


@dataclass(frozen=True)
class Woven:
    markdown: str
    title: str
    unanswered: list[str]
    discussions: list[Discussed]
    ran: Ran
    modules: list[str]  # the project's own that were imported or listed
    read: list[str]  # the files that the author's code opened

    @property
    def files(self) -> list[str]:
        """What the author's code and its outputs come from."""
        return [*self.modules, *self.read, *self.ran.kept]


def weave(
    source: Source, material: Material, to: str, quarto_version: str, run: Runner = as_typed
) -> Woven:
    """`to` is "typst", "html" or "docx"."""
    expressions, embeds = evaluator(source, material, to, quarto_version)
    body = for_studies(source.body, material.results)
    markdown: str = expressions.render(provenance.upgraded(body, source.wording))
    fill, ran = filler(markdown, source.cells, run)
    imported = (name for name in material.solver_files if name.endswith(".py"))
    modules = sorted({*embeds.modules, *ran.modules, *imported})
    read = list(dict.fromkeys([*ran.read, *material.solver_files]))
    own = provenance.own_parts(body, markdown, embeds.placed, source.wording)
    own |= provenance.own_code(ran, modules, material)
    expressions.names["own"] = credited(own, source, markdown)
    markdown = fill(markdown).replace(NOTE, fill(embeds.passage("provenance")))
    markdown = markdown.replace(APPENDIX, "".join(embeds.appendix))
    unanswered = list(map(fill, embeds.unanswered))
    discussions = [
        each._replace(question=fill(each.question), answer=fill(each.answer))
        for each in embeds.discussions
    ]
    return Woven(
        f"{markdown}\n", embeds.passage("title"), unanswered, discussions, ran, modules, read
    )


def evaluator(
    source: Source, material: Material, to: str, quarto_version: str
) -> tuple[Expressions, Embeds]:
    """Everything that an expression can name."""
    expressions, results = Expressions(source.language), material.results
    embeds = Embeds(source, material, to, expressions)
    for name in studies.EVERY:
        advice = f"This report has no {name} study. Put the text inside {{% if {name} %}}."
        expressions.names[name] = results.get(name, Absent(advice))
    expressions.names |= {name: getattr(embeds, name) for name in embeds.FUNCTIONS} | {
        "settings": vars(source.settings),
        "versions": material.versions | {"quarto": quarto_version},
        "rules": results["data"]["rules"],
        "sine": "a true curve" in material.offers,
        "polynomial": "one input" in material.offers,
        "formula": Markdown(results["data"]["formula"]),
        "format": to,
        "collected_listings": lambda: APPENDIX if source.settings.listings == "appendix" else "",
        "answered": lambda: embeds.answered,
        "include": lambda name: expressions.render(for_studies(source.included[name], results)),
        "having": lambda judged, value: [name for name in judged if judged[name] == value],
        "explorer": lambda: Markdown(raw("html", '<div id="explorer" hidden></div>')),
        "provenance": lambda: NOTE,
        "settings_line": lambda: provenance.settings_line(source.settings),
        "command": lambda: provenance.command(source.settings),
    }
    expressions.add_filters(
        **{name: getattr(embeds, name) for name in embeds.FILTERS},
        error=lambda value: numbers.fixed(value, results["data"]["decimals"]),
        fixed=numbers.fixed,
        significant=numbers.significant,
        percent=numbers.percent,
        shortest=lambda value: numbers.shortest(value).replace("-", "−"),
    )
    return expressions, embeds
