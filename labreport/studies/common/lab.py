"""A problem, and the choices that a report makes about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from labreport.data.problem import Problem
from labreport.data.sample import Sample
from labreport.data.streams import stream
from labreport.data.synthetic import Sine
from labreport.exhibits.numbers import Number
from labreport.fits.inputs import Array
from labreport.models.basis import Basis, Powers
from labreport.models.methods import Ridge
from labreport.settings import Kind, Settings
from labreport.studies.common.methods import Methods
from labreport.studies.common.verdicts import Judge, PairedJudge

Words = Mapping[str, str]  # the labels of the report's language

CURVE_POINTS = 181


@dataclass(frozen=True)
class Lab:
    settings: Settings
    problem: Problem
    ridge: Ridge  # in the form that the ridge study shows
    judged_by: type[Judge]

    @property
    def train(self) -> Sample:
        return self.problem.train

    @property
    def test(self) -> Sample:
        return self.problem.test

    @property
    def decimals(self) -> int:
        return self.problem.decimals

    @property
    def truth(self) -> Sine:
        assert self.problem.truth, "the study should ask for a true curve in `applies`"
        return self.problem.truth

    @property
    def kind(self) -> Kind:
        """The problem in a word, for results.json."""
        return "sine" if self.problem.truth else "curve" if self.degrees else "table"

    @cached_property
    def degrees(self) -> tuple[int, ...]:
        """The degrees to show. With several inputs there are none."""
        if not self.problem.has_one_input:
            return ()
        return self.settings.degrees_for(self.train.polynomials.distinct)

    @property
    def highest(self) -> int:
        return self.degrees[-1]

    @property
    def basis(self) -> Basis:
        """That of the flexible model, to which the cures are applied."""
        return Powers(self.highest) if self.degrees else Basis()

    @cached_property
    def grid(self) -> Array:
        """Where curves are drawn."""
        every = np.concatenate([self.train.x, self.test.x])
        return np.linspace(every.min(), every.max(), CURVE_POINTS)

    @cached_property
    def methods(self) -> Methods:
        return Methods(self.problem, self.basis, self.settings, "methods")

    @cached_property
    def judge(self) -> Judge:
        return self.judged_by(self.problem)

    def stream(self, name: str) -> np.random.Generator:
        return stream(self.settings.seed, name)

    def sample_of(self, points: int) -> Sample:
        return self.problem.resized(points, self.stream(f"size {points}"))

    def error(self, value: float | None) -> Number:
        return Number.fixed(value, self.decimals)


def prepare(settings: Settings, folder: Path) -> Lab:
    """Draw the data, or read the file, whose name is relative to `folder`.

    Nothing after this asks where the data came from.
    """
    if settings.from_file:
        return Lab(
            settings, Problem.of_file(settings, folder / settings.data), Ridge(), PairedJudge
        )
    return Lab(settings, Problem.of_sine(settings), Ridge(standardised=False), Judge)
