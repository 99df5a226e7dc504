"""What is to be learnt: training rows, test rows, and the true curve if it is known."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from labreport.data import prml
from labreport.data.files import TEST, TRAIN, VALIDATION, Given
from labreport.data.reading import Measurements, read_measurements
from labreport.data.sample import Sample
from labreport.data.streams import stream
from labreport.data.synthetic import DECIMALS, Design, Truth
from labreport.errors import LabError
from labreport.fits.scaling import TINY
from labreport.formula import Formula
from labreport.settings import Settings

DESIGN_DECIMALS = 3
FEWEST_FILE_ROWS = 3
FEWEST_TO_SPLIT = 7  # five to train, which early stopping needs, and two to test


@dataclass(frozen=True)
class Problem:
    train: Sample
    test: Sample  # empty if every row is fitted
    decimals: int  # that an error is printed with
    truth: Truth | None = None
    inputs: tuple[str, ...] = ("x",)
    target: str = "t"
    read: Measurements | None = None  # what a file held, for the report's account of it
    validation: Sample | None = None  # if there is one, every choice is made on it
    precisions: tuple[float, float] | None = None  # α and β, if they came with the data

    @classmethod
    def of_sine(cls, settings: Settings) -> Self:
        formula = None if settings.signal == "sine" else Formula(settings.signal)
        is_random = settings.inputs == "random"
        sine = Truth(*settings.domain, settings.noise, settings.noise_level, formula, is_random)
        x = sine.inputs(settings.points, stream(settings.seed, "inputs"))
        train = sine.sample(x, stream(settings.seed, "train"))
        test = sine.sample(sine.midpoints(settings.test_points), stream(settings.seed, "test"))
        # Errors are about as large as the noise. The targets themselves have six decimals.
        decimals = min(DECIMALS, max(0, 2 - math.floor(math.log10(sine.deviation or 0.1))))
        if settings.data == "bishop":
            return cls(prml.POINTS, test, decimals, sine, precisions=prml.PRECISIONS)
        return cls(train, test, decimals, sine)

    @classmethod
    def of_design(cls, design: Design, rng: np.random.Generator) -> Self:
        train, test = (design.sample(rows, rng) for rows in (design.rows, design.test_rows))
        inputs = tuple(f"x{k + 1}" for k in range(design.features))
        return cls(train, test, DESIGN_DECIMALS, inputs=inputs)

    @classmethod
    def of_file(cls, settings: Settings, folder: Path) -> Self:
        """The sets that are given, or else a fifth of the rows held out for testing."""
        path, given = folder / settings.data, Given.of(settings, folder)
        read = read_measurements(path, settings.target, settings.features, given)
        sets = _given_sets(read)
        rest = sets[TRAIN]
        if (count := rest.different_rows) < FEWEST_FILE_ROWS:
            rows = "usable rows" if count == len(rest) else "different rows, the rest being copies"
            raise LabError(
                f"{path.name} has {count} {rows}{' to train on' * bool(read.sets)}, and a report "
                f"needs {FEWEST_FILE_ROWS}. "
                + (read.why_few_rows() or "Add rows, or use 'labreport fit'.")
            )
        if (is_asked := settings.test.lower() == "random") and count < FEWEST_TO_SPLIT:
            raise LabError(
                f"test: random needs {FEWEST_TO_SPLIT} different rows, and {path.name} has "
                f"{count}. Set test to none."
            )
        is_split = is_asked or (count >= FEWEST_TO_SPLIT and not (settings.test or read.sets))
        # Copies of a row go where it goes.
        place = stream(settings.seed, "split").permutation(count).argsort()[rest.groups]
        held = np.count_nonzero(place < max(2, count // 5) * is_split)
        test, train = map(rest.take, np.split(place.argsort(kind="stable"), [held]))
        for name, values in (read.target, train.t), (", ".join(read.features), train.x):
            if not np.ptp(values, axis=0).any():
                raise LabError(
                    f"'{name}' has the same value in every training row, so there is nothing to "
                    "fit. Choose another column."
                )
        if np.ptp(train.t) < TINY:
            raise LabError(f"'{read.target}' varies by less than {TINY:g}. Rescale it.")
        decimals = max(0, 3 - math.floor(math.log10(train.t.std())))
        test, validation = sets.get(TEST, test), sets.get(VALIDATION)
        return cls(train, test, decimals, None, read.features, read.target, read, validation)

    @property
    def has_true_curve(self) -> bool:
        return self.truth is not None

    @property
    def has_test_set(self) -> bool:
        return len(self.test) > 0

    @property
    def has_one_input(self) -> bool:
        return self.train.x.ndim == 1

    @property
    def indicators(self) -> tuple[int, ...]:
        """Which of several inputs only tell one category from the others."""
        return self.read.indicators if self.read and not self.has_one_input else ()

    @property
    def copies(self) -> int:
        """How many rows repeat an earlier one of their set."""
        sets = self.train, self.validation, self.test
        return sum(len(each) - each.different_rows for each in sets if each)

    def resized(self, points: int, rng: np.random.Generator) -> Sample:
        """A training set of this size: this one, a fresh draw, or else its first rows."""
        if points == len(self.train):
            return self.train
        if self.truth is None:
            return self.train.take(slice(points))
        return self.truth.sample(self.truth.inputs(points, rng), rng)

    def redrawn(self, rng: np.random.Generator) -> Self:
        """The same inputs with fresh noise, which takes a true curve."""
        assert self.truth
        train, test = (self.truth.sample(each.x, rng) for each in (self.train, self.test))
        return replace(self, train=train, test=test)


def sample_of(read: Measurements) -> Sample:
    return Sample(read.X[:, 0] if len(read.features) == 1 else read.X, read.y)


def _given_sets(read: Measurements) -> dict[str, Sample]:
    every, sets, start = sample_of(read), dict[str, Sample](), 0
    for name, part in read.sets.items():
        sample = every.take(slice(start, start := start + part["rows"]))
        for other in sets:
            if sample.rows_in(sets[other]) == len(sample):
                raise LabError(
                    f"Every {name} row of {part['file']} is also a "
                    f"{other.replace(TRAIN, 'training')} row, so its error would say nothing new. "
                    f"Give other rows as the {name} set, or none."
                )
        sets[name] = sample
    return sets or {TRAIN: every}
