"""One report's numbers, and how a reader sees them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from types import SimpleNamespace

from claims.refits import Refits

from labreport.document.material import Source
from labreport.project.compute import applicable
from labreport.project.source import load
from labreport.studies import study
from labreport.studies.common.lab import Lab, prepare
from labreport.studies.common.results import plain

QUICK = {"comparison-draws": "10", "resamples": "20"}


class Numbers(dict):
    """Plain results, read with dots as the templates read them."""

    def __getattr__(self, name):
        if name not in self:
            raise AttributeError(name)
        return Numbers(self[name]) if isinstance(self[name], dict) else self[name]


@dataclass
class Report:
    """`report.degree.best` is what a template sees, and an absent study is None."""

    source: Source
    lab: Lab
    plotted: dict  # the studies' own results, which also hold the curves of the figures
    decimals: int

    @cached_property
    def results(self):
        return {name: plain(result) for name, result in self.plotted.items()}

    @cached_property
    def claims(self):
        """Those worked out so far, by finding and language."""
        return {}

    def __getattr__(self, name):
        return Numbers(self.results[name]) if name in self.results else None

    @property
    def verdicts(self):
        return [
            (name, verdict, value)
            for name, result in self.results.items()
            for verdict, value in result["verdicts"].items()
            if value
        ]

    @property
    def tested(self):
        return len(self.lab.test) > 0

    @property
    def validation(self):
        return self.lab.problem.validation

    @property
    def one_input(self):
        return self.lab.train.x.ndim == 1

    @property
    def basis(self):
        """As the setting names it, or "linear" for several features without degrees."""
        settings = self.lab.settings
        return settings.basis if self.one_input or settings.degrees else "linear"

    @cached_property
    def indicators(self):
        """The places of those among several features that are named column=level."""
        names = () if self.one_input else self.data.file.features
        return tuple(j for j, name in enumerate(names) if "=" in name)

    @property
    def has_prml_ridge(self):
        form = self.lab.settings.ridge_form
        return form == "prml" or (form == "auto" and not self.data.file)

    @cached_property
    def rules(self):
        """The thresholds that the text quotes, as exact numbers."""
        return SimpleNamespace(**{k: Fraction(str(v)) for k, v in self.data.rules.items()})

    def printed(self, error):
        """The exact value of an error as it is printed."""
        if abs(error) >= 1e9 or self.decimals > 8:
            return Fraction(f"{round(error, self.decimals):.2e}")
        return Fraction(f"{error:.{self.decimals}f}")

    def reading(self, problem):
        """The problem with many features has a scale of its own, and always three decimals."""
        return self if problem == "main" else replace(self, decimals=3)

    def lowest(self, errors):
        return min(self.printed(error) for error in errors if error is not None)

    def below(self, error, other):
        return self.printed(error) < self.printed(other)

    def above_by(self, share, error, base):
        """“`error` is more than `share` above `base`.”"""
        return self.printed(error) > (1 + share) * self.printed(base)

    def close(self, error, base):
        """“The difference is at most 5%”, whichever of the two it is measured from."""
        margin = self.rules.noticeable
        return not (self.above_by(margin, error, base) or self.above_by(margin, base, error))

    @cached_property
    def refits(self):
        return Refits(self, self.lab.test)

    @cached_property
    def validated(self):
        return Refits(self, self.validation)

    def worse(self, one, other):
        """Whether some predictions count as worse than others, by the rule that the text gives."""
        errors = map(self.refits.error, (one, other))
        if not self.data.file:
            return self.above_by(self.rules.noticeable, *errors)
        gap, error = (Fraction(f"{each:.2e}") for each in self.refits.paired(one, other))
        return self.above_by(0, *errors) and gap > self.rules.standard_errors * error

    def level(self, one, other):
        return not (self.worse(one, other) or self.worse(other, one))


def percent(share):
    return round(100 * share)


def compute(folder, settings):
    source = load(folder, settings)
    lab = prepare(source.settings, source.folder)
    plotted = {name: study(name).run(lab) for name in applicable(lab)}
    return Report(source, lab, plotted, plotted["data"].decimals)
