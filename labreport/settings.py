"""The settings of a report: their defaults, their types, and the checks between them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, Self

from labreport.errors import LabError, suggestion
from labreport.identity import Identity, shown_path
from labreport.setting_types import (
    Expected,
    Text,
    choice,
    data_source,
    formula,
    labelled,
    names,
    number,
    path,
    paths,
    several,
    switch,
    whole,
    words,
)

Kind = Literal["sine", "curve", "table"]

TEXTBOOK_DEGREES = (0, 1, 3, 9)
TEXTBOOK_SIZES = (15, 100)
HIGHEST_DEGREE = 20
MOST_POINTS = 10_000
MOST_DRAWN_VALUES = 25_000_000
MOST_RESAMPLED_VALUES = 250_000_000
BISHOP_FIXES = ("signal", "inputs", "points", "domain", "noise", "noise_level")
FORMER_DEFAULTS = {"comparison-draws": 15}  # older projects have these without having chosen them
NO_FILE = ("", "none", "random")  # as the validation or test set
IDENTITY = ("student_name", "student_id", "class_", "instructor", "cover_fields")


def setting(
    default: Any, parse: Callable[[Text], Any], affects: str = "all", used_by: str = ""
) -> Any:
    """`affects` is "all" numbers, those of the "sine" or a "file", the "code" or the "page".

    `used_by` names the studies that read it, if not every study does.
    """
    metadata = {"parse": parse, "affects": affects, "used_by": used_by.split()}
    return field(default=default, metadata=metadata)


@dataclass(frozen=True)
class Settings:
    seed: int = setting(1, whole(0, 2**64 - 1))
    data: str = setting("sine", data_source)
    target: str = setting("", words, "file")
    features: tuple[str, ...] = setting((), names, "file")
    validation: str = setting("", path, "file")
    test: str = setting("", path, "file")
    split: str = setting("", words, "file")
    target_file: tuple[str, ...] = setting((), paths, "file")
    signal: str = setting("sine", formula, "sine")
    inputs: str = setting("even", choice("even", "random"), "sine")
    points: int = setting(10, whole(3, MOST_POINTS), "sine")
    test_points: int = setting(100, whole(10, MOST_POINTS), "sine")
    domain: tuple[float, float] = setting((0.0, 1.0), several(number(-1e13, 1e13), 2, 2), "sine")
    noise: str = setting("gaussian", choice("gaussian", "uniform"), "sine")
    noise_level: float = setting(0.3, number(0, 1e6), "sine")
    basis: str = setting("powers", choice("powers", "gaussian", "fourier"))
    degrees: tuple[int, ...] = setting((), several(whole(0, HIGHEST_DEGREE), 1, 21, auto=True))
    overlay: bool = setting(False, switch, used_by="degree")
    ridge_form: str = setting(
        "auto", choice("auto", "prml", "standardised"), used_by="ridge repeats bayes bootstrap"
    )
    ridge_degrees: tuple[int, ...] = setting(
        (), several(whole(1, HIGHEST_DEGREE), 1, 3, auto=True), used_by="ridge"
    )
    ln_penalties: tuple[float, ...] = setting(
        (-18.0, 0.0), several(number(-40, 20), 1, 4), used_by="ridge"
    )
    sizes: tuple[int, ...] = setting(
        (), several(whole(3, MOST_POINTS), 2, 4, auto=True), "sine", "size"
    )
    resamples: int = setting(
        100,
        whole(10, 1000),
        used_by="early_stopping comparison repeated_comparison stopping bootstrap",
    )
    draws: int = setting(1000, whole(100, 10_000), "sine", "repeats")
    comparison_draws: int = setting(200, whole(10, 1000), "sine", "repeated_comparison")
    descent_penalty: float = setting(0.0, number(0, 1e9), used_by="optimisers")
    step_sizes: tuple[float, ...] = setting(
        (), several(number(1e-12, 1e6), 1, 5, auto=True), used_by="optimisers"
    )
    tolerance: float = setting(1e-10, number(1e-14, 0.1), used_by="optimisers")
    omit: tuple[str, ...] = setting((), names)
    exercise: bool = setting(False, switch, "code")
    listings: str = setting("inline", choice("inline", "appendix", "none"), "page")
    heading_numbers: str = setting("decimal", choice("decimal", "chinese"), "page")
    page_limit: int = setting(0, whole(0, 1000), "page")
    lab_title: str = setting("", words, "page")
    institution: str = setting("", words, "page")
    course: str = setting("", words, "page")
    student_name: str = setting("", words, "page")
    student_id: str = setting("", words, "page")
    class_: str = setting("", words, "page")
    instructor: str = setting("", words, "page")
    date: str = setting("", words, "page")
    cover_fields: tuple[str, ...] = setting((), labelled, "page")
    logo: str = setting("", path, "page")
    anonymous: bool = setting(False, switch, "page")

    @classmethod
    def from_text(cls, given: Mapping[str, Text]) -> Self:
        declared = {public_name(each.name): each for each in fields(cls)}
        values = {}
        for name, text in given.items():
            if name not in declared:
                raise LabError(f"There is no setting {name!r}. {suggestion(name, declared)}")
            try:
                parse = declared[name].metadata["parse"]
                values[declared[name].name] = parse(text.strip() if isinstance(text, str) else text)
            except Expected as expected:
                raise LabError(f"The setting {name} is {text!r:.60}. Give {expected}.") from None
        if not values.get("anonymous"):
            return cls(**values)
        settings = cls(**{name: value for name, value in values.items() if name not in IDENTITY})
        identity = Identity(given)
        if settings.seed != cls.seed:
            identity.check_seed(settings.seed)
        for file in [*(name for _, name in settings.data_files), settings.logo]:
            identity.check_file_name(shown_path(file))
        return settings

    def __post_init__(self) -> None:
        if not self.data:
            raise LabError("The setting data is empty. Give sine, bishop or a file name.")
        if self.degrees == (0,):
            raise LabError("The setting degrees is only 0. Add a degree of 1 or more.")
        if self.validation.lower() == "random":
            raise LabError(
                "The setting validation is random. Give a file, or none to cross-validate."
            )
        if not self.from_file:
            self._check_sine()

    @property
    def from_file(self) -> bool:
        return self.data not in ("sine", "bishop")

    @property
    def data_files(self) -> list[tuple[str, str]]:
        """Each file that the problem is read from, after the name of its setting."""
        sets = [("validation", self.validation), ("test", self.test)]
        files = [("data", self.data), *(each for each in sets if each[1].lower() not in NO_FILE)]
        return (files + [("target-file", name) for name in self.target_file]) * self.from_file

    def with_paths(self, changed: Callable[[str], str]) -> Self:
        return replace(
            self, data=changed(self.data), logo=changed(self.logo), test=changed(self.test),
            validation=changed(self.validation), target_file=tuple(map(changed, self.target_file)),
        )  # fmt: skip

    def degrees_for(self, points: int) -> tuple[int, ...]:
        """The degrees to show for this many distinct points. The last is the flexible model."""
        degrees = self.degrees or tuple(sorted({min(m, points - 1) for m in TEXTBOOK_DEGREES}))
        highest = max(degrees + self.ridge_degrees)
        if highest > degrees[-1]:
            raise LabError(f"ridge-degrees has {highest}, above the degrees. Add it to degrees.")
        return degrees

    def sizes_for(self, degree: int) -> tuple[int, ...]:
        """The numbers of points that the flexible model is refitted to."""
        return self.sizes or tuple(max(size, degree + 6) for size in TEXTBOOK_SIZES)

    def as_dict(self, *affects: str) -> dict[str, Any]:
        """Values under their public names, as they could be written in `params`."""
        values: dict[str, Any] = {}
        for each in fields(self):
            if not affects or each.metadata["affects"] in affects:
                value = getattr(self, each.name)
                is_auto = value == () and each.metadata["parse"] not in (names, paths, labelled)
                listed = list(value) if isinstance(value, tuple) else value
                values[public_name(each.name)] = "auto" if is_auto else listed
        return values

    def numerical(self) -> dict[str, Any]:
        """The settings that this report's numbers depend on."""
        return self.as_dict("all", "file" if self.from_file else "sine")

    def ignored(self, results: Mapping[str, Any]) -> list[str]:
        """A sentence for each changed setting that has no effect on a report with these results."""
        other_data, reasons = "sine" if self.from_file else "file", {}
        for each in fields(self):
            users = each.metadata["used_by"]
            former = FORMER_DEFAULTS.get(public_name(each.name), each.default)
            if getattr(self, each.name) in (each.default, former):
                continue
            if each.metadata["affects"] == other_data:
                reasons[each.name] = (
                    "the data come from a file" if self.from_file else "data names no file"
                )
            elif users and not results.keys() & users:
                reasons[each.name] = f"this report has no {public_name(users[0])} study"
            elif each.name in results["data"]["ignored"]:
                reasons[each.name] = results["data"]["ignored"][each.name]
        return [
            f"The setting {public_name(name)} has no effect: {why}."
            for name, why in reasons.items()
        ]

    def _check_sine(self) -> None:
        for name in BISHOP_FIXES if self.data == "bishop" else ():
            if getattr(self, name) != getattr(Settings, name):
                raise LabError(
                    f"data: bishop fixes {public_name(name)}. Use data: sine, or set "
                    f"{public_name(name)} back to {Settings().as_dict()[public_name(name)]}."
                )
        low, high = self.domain
        if high - low < max(1e-6, 1e-9 * max(-low, high)):
            raise LabError("The domain is too narrow to hold distinct points. Widen it.")
        self.degrees_for(self.points)
        if (self.points + self.test_points) * self.draws > MOST_DRAWN_VALUES:
            raise LabError(
                f"(points + test-points) × draws is above {MOST_DRAWN_VALUES:,}. Lower draws."
            )
        if (self.points + 1000) * self.resamples * self.comparison_draws > MOST_RESAMPLED_VALUES:
            raise LabError(
                f"(points + 1000) × resamples × comparison-draws is above "
                f"{MOST_RESAMPLED_VALUES:,}. Lower resamples or comparison-draws."
            )


def public_name(attribute: str) -> str:
    return attribute.rstrip("_").replace("_", "-")
