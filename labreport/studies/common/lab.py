"""The data of one report, and the choices that follow from its settings."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from labreport.data import prml
from labreport.data.sample import Sample
from labreport.data.streams import stream
from labreport.data.synthetic import DECIMALS, Sine
from labreport.errors import LabError
from labreport.exhibits.numbers import fixed
from labreport.fits.fit import Array
from labreport.fits.polynomial import Polynomials
from labreport.fits.smoother import Smoother
from labreport.settings import Kind, Settings
from labreport.studies.common.methods import Methods

if TYPE_CHECKING:
    from labreport.data.reading import Measurements

Words = Mapping[str, str]  # the labels of the report's language

FEWEST_FILE_ROWS = 7  # five to train, which early stopping needs, and two to test
CURVE_POINTS = 181


@dataclass(frozen=True)
class Lab:
    settings: Settings
    train: Sample
    test: Sample
    file: "Measurements | None" = None

    @property
    def kind(self) -> Kind:
        return "sine" if self.file is None else "curve" if self.train.x.ndim == 1 else "table"

    @property
    def sine(self) -> Sine:
        return _sine(self.settings)

    @cached_property
    def degrees(self) -> tuple[int, ...]:
        return self.settings.degrees_for(len(np.unique(self.train.x)))

    @property
    def highest(self) -> int:
        """The degree of the flexible model, to which the cures are applied."""
        return self.degrees[-1]

    @cached_property
    def decimals(self) -> int:
        """How many decimals an error is printed with."""
        if self.file:
            return max(0, 3 - math.floor(math.log10(self.train.t.std())))
        # Errors are about as large as the noise. The targets themselves have six decimals.
        exponent = math.floor(math.log10(self.sine.deviation or 0.1))
        return min(DECIMALS, max(0, 2 - exponent))

    @cached_property
    def grid(self) -> Array:
        """Where curves are drawn."""
        every = np.concatenate([self.train.x, self.test.x])
        return np.linspace(every.min(), every.max(), CURVE_POINTS)

    @cached_property
    def polynomials(self) -> Polynomials:
        return Polynomials(self.train.x, self.train.t, self.highest)

    @cached_property
    def smoother(self) -> Smoother:
        if self.file:
            return Smoother(self.train.x, self.highest)
        return _grid_smoother(self.sine, len(self.train), self.highest)

    @cached_property
    def methods(self) -> Methods:
        degree = None if self.kind == "table" else self.highest
        return Methods(self.train, self.test, degree, self.settings, "methods")

    def stream(self, name: str) -> np.random.Generator:
        return stream(self.settings.seed, name)

    def sample_of(self, points: int) -> Sample:
        """The training set if it has this size, else a fresh draw or the file's first rows."""
        if self.file or points == len(self.train):
            return self.train.take(slice(points))
        return self.sine.sample(self.sine.grid(points), self.stream(f"size {points}"))

    def error(self, value: float | None) -> str:
        return fixed(value, self.decimals)


def prepare(settings: Settings, folder: Path) -> Lab:
    """Draw the data, or read and split the file, whose name is relative to `folder`."""
    if settings.from_file:
        return _from_file(settings, folder / settings.data)
    sine = _sine(settings)
    train = sine.sample(sine.grid(settings.points), stream(settings.seed, "train"))
    test = sine.sample(sine.midpoints(settings.test_points), stream(settings.seed, "test"))
    return Lab(settings, prml.POINTS if settings.data == "bishop" else train, test)


def _sine(settings: Settings) -> Sine:
    return Sine(*settings.domain, settings.noise, settings.noise_level)


@lru_cache(maxsize=4)
def _grid_smoother(sine: Sine, points: int, degree: int) -> Smoother:
    # It does not depend on the seed, so a sweep builds it once.
    return Smoother(sine.grid(points), degree)


def _from_file(settings: Settings, path: Path) -> Lab:
    from labreport.data.reading import read_measurements

    file = read_measurements(path, settings.target, settings.features)
    every = Sample(file.X[:, 0] if len(file.features) == 1 else file.X, file.y)
    if len(every) < FEWEST_FILE_ROWS:
        raise LabError(
            f"{path.name} has {len(every)} usable rows, and a report needs {FEWEST_FILE_ROWS}. "
            "Add rows, or use 'labreport fit'."
        )
    order = stream(settings.seed, "split").permutation(len(every))
    test, train = map(every.take, np.split(order, [max(2, len(every) // 5)]))
    for name, values in (file.target, train.t), (", ".join(file.features), train.x):
        if not np.ptp(values, axis=0).any():
            raise LabError(
                f"'{name}' has the same value in every training row, so there is nothing to fit. "
                "Choose another column."
            )
    return Lab(settings, train, test, file)
