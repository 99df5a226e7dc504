"""A problem, and the choices that a report makes about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from labreport.data.problem import Problem
from labreport.data.sample import Sample
from labreport.data.streams import stream
from labreport.data.synthetic import Truth
from labreport.exhibits.numbers import Number
from labreport.fits.fit import first_lowest
from labreport.fits.inputs import Array
from labreport.models.basis import FAMILIES, Basis
from labreport.models.methods import Ridge
from labreport.models.supplied import Solvers, solved_by
from labreport.settings import Kind, Settings
from labreport.studies.common.methods import Methods
from labreport.studies.common.verdicts import Judge, NoJudge, PairedJudge

Words = Mapping[str, str]  # the labels of the report's language

CURVE_POINTS = 181


@dataclass(frozen=True)
class Lab:
    settings: Settings
    problem: Problem
    ridge: Ridge  # in the form that the ridge study shows
    judged_by: type[Judge]
    recorded: Any = None  # what an exercise's solvers.py gave
    solvers: Solvers = field(default_factory=dict)  # those that stand in for the package's

    def solved_by(self, solvers: Solvers) -> Self:
        return replace(self, ridge=solved_by(self.ridge, solvers), solvers=solvers)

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
    def truth(self) -> Truth:
        assert self.problem.truth, "the study should ask for a true curve in `applies`"
        return self.problem.truth

    @property
    def kind(self) -> Kind:
        """The problem in a word, for results.json."""
        return "sine" if self.problem.truth else "curve" if self.problem.has_one_input else "table"

    @cached_property
    def degrees(self) -> tuple[int, ...]:
        """The degrees to show. With several inputs there are none, unless some are asked for."""
        if self.problem.has_one_input:
            return self.settings.degrees_for(self.train.polynomials.distinct)
        return self.settings.degrees and self.settings.degrees_for(len(self.train))

    @property
    def highest(self) -> int:
        return self.degrees[-1]

    @property
    def basis(self) -> Basis:
        """That of the flexible model, to which the cures are applied."""
        return self.basis_of(self.highest) if self.degrees else Basis()

    @property
    def is_exact(self) -> bool:
        """Whether raw weights come from decimal arithmetic, and so agree on every processor."""
        return self.problem.has_one_input and self.basis.name == "polynomial"

    @property
    def validated_by(self) -> str:
        """The label of the error that chooses a degree or ridge's λ."""
        return "validation set" if self.problem.validation else "leave-one-out"

    def basis_of(self, degree: int) -> Basis:
        return FAMILIES[self.settings.basis](degree, self.problem.indicators)

    @property
    def bases(self) -> list[Basis]:
        """One of every degree up to the highest."""
        return [self.basis_of(degree) for degree in range(max(self.degrees, default=-1) + 1)]

    @cached_property
    def held_out_squares(self) -> Array:
        """Least squares' squared misses on the validation set or by leave-one-out, by degree."""
        method, validation = self.methods.least_squares, self.problem.validation
        return np.square([method.misses(self.train, basis, validation) for basis in self.bases])

    @property
    def chosen_degree(self) -> int:
        return first_lowest(self.held_out_squares.mean(axis=1), self.train.t)

    @cached_property
    def grid(self) -> Array:
        """Where curves are drawn."""
        every = np.concatenate(
            [each.x for each in (self.train, self.test, self.problem.validation) if each]
        )
        low, high = (
            (truth.low, truth.high) if (truth := self.problem.truth) else (every.min(), every.max())
        )
        return np.linspace(low, high, CURVE_POINTS)

    @cached_property
    def methods(self) -> Methods:
        return Methods(self.problem, self.basis, self.settings, "methods", self.solvers)

    @cached_property
    def judge(self) -> Judge:
        return (self.judged_by if self.problem.has_test_set else NoJudge)(self.problem)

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
    judge: type[Judge]
    if settings.from_file:
        problem, judge, form = (
            Problem.of_file(settings, folder),
            PairedJudge,
            "standardised",
        )
    else:
        problem, judge, form = Problem.of_sine(settings), Judge, "prml"
    standardised = settings.ridge_form.replace("auto", form) == "standardised"
    return Lab(settings, problem, Ridge(None, problem.validation, standardised), judge)
