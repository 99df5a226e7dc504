"""The stubs, and the verdicts in words. The wording is in templates/exercise."""

import functools
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import yaml

from labreport.bundled import TEMPLATES
from labreport.exercise.child import MOST_PRINTED
from labreport.exercise.judge import PARAMETERS, Verdict, arguments
from labreport.exhibits.terminal import aligned

MOST_SHOWN = 60  # numbers of one argument


def stubs(language: str) -> str:
    """A new solvers.py."""
    return (TEMPLATES / "exercise" / language / "solvers.txt").read_text("utf-8")


@functools.cache
def wording(language: str) -> dict[str, dict[str, str]]:
    text = (TEMPLATES / "exercise" / language / "check.yml").read_text("utf-8")
    return dict(yaml.load(text, yaml.BaseLoader))


def summary(verdict: Verdict, language: str) -> tuple[str, str]:
    """The status in a word or two, and a remark that may be empty. Both are plain text."""
    words, detail = wording(language), verdict.outcome.get("detail", "")
    if verdict.status == "wrong":
        names = dict(zip("1234", PARAMETERS[verdict.function], strict=False))
        remark = words["mistakes"][verdict.mistake].format(
            detail=detail, argument=names.get(detail, ""), printed=f"{MOST_PRINTED:,}"
        )
    elif verdict.digits is not None:
        remark = words["digits"].get(str(verdict.digits), words["digits"]["several"])
        remark = remark.format(digits=verdict.digits)
    else:
        remark = words["remarks"][verdict.status].format(detail=detail)
    return words["statuses"][verdict.status], remark


def located(verdict: Verdict, language: str) -> str:
    """The remark, after the line that raised if one did."""
    frames, place = verdict.outcome.get("frames", []), wording(language)["report"]["top level"]
    where = "".join(f"({place.format(file=file, line=line)}) " for file, line, *_ in frames[-1:])
    return where + summary(verdict, language)[1]


def shortfalls(solvers: Mapping[str, Any]) -> list[str]:
    """The functions that are not right, by kind, from the results of the study `solvers`."""
    kinds = {
        said: [name for name, each in solvers["status"].items() if each == status]
        for status, said in wording("en")["statuses"].items()
        if status != "right"
    }
    kinds["failing on the report's data"] = solvers["failing"]
    kinds["short of the minimum on the report's data"] = solvers["short"]
    return [f"{kind}: {', '.join(names)}" for kind, names in kinds.items() if names]


def report(verdicts: Sequence[Verdict], seed: int, language: str) -> str:
    """What `labreport check` prints."""
    words, wrong = wording(language)["report"], [v for v in verdicts if v.status == "wrong"]
    if wrong and wrong[0].outcome.get("loading"):
        lines = [words["not loaded"], summary(wrong[0], language)[1], *_frames(wrong[0], words)]
        return "\n".join(lines)
    rows = []
    for each in verdicts:
        status, remark = summary(each, language)
        rows.append([each.function, status, words["see below"] if each in wrong else remark])
    lines = aligned(rows, text_columns=3)
    mistakes = {each.function: each.mistake for each in wrong}
    for each in wrong:
        if each.function == "bagging" and each.mistake == mistakes.get("early_stopping"):
            lines += ["", f"{each.function}: {words['inherited']}"]
            continue
        lines += ["", f"{each.function}: {summary(each, language)[1]}", *_frames(each, words)]
        lines += [textwrap.indent(line, "  ") for line in _failing_case(each, seed, words)]
    statuses = [each.status for each in verdicts if each.status != "absent"]
    total = words["total" if statuses else "empty"]
    lines += ["", total.format(right=statuses.count("right"), count=len(statuses), seed=seed)]
    return "\n".join(lines)


def _frames(verdict: Verdict, words: dict[str, str]) -> Iterator[str]:
    for file, line, function, code in verdict.outcome.get("frames", []):
        place = words["top level" if function == "<module>" else "frame"]
        yield f"  {place.format(file=file, line=line, function=function)}\n    {code}"


def _failing_case(verdict: Verdict, seed: int, words: dict[str, str]) -> Iterator[str]:
    assert verdict.case is not None
    given = arguments(seed, verdict.function, verdict.case)
    yield words["case"]
    for name, value in zip(PARAMETERS[verdict.function], given, strict=True):
        yield _shown(f"  {name} = ", value)
    if "weights" in verdict.outcome:
        yield _shown(words["returned"], np.array(verdict.outcome["weights"], float))
    elif verdict.outcome["fault"] != verdict.mistake:
        yield verdict.outcome.get("detail", "")
    if verdict.expected:
        yield _shown(words["expected"], np.array(verdict.expected))
    if any(
        np.size(each) > MOST_SHOWN or not np.allclose(np.round(each, 4), each, 0, 1e-12)
        for each in given
    ):
        yield words["in full"].format(seed=seed, function=verdict.function, case=verdict.case)


def _shown(prefix: str, value: Any) -> str:
    return prefix + np.array2string(
        np.asarray(value),
        max_line_width=96,
        separator=", ",
        prefix=prefix,
        threshold=MOST_SHOWN,
        edgeitems=2,
        formatter={"float_kind": lambda number: f"{number:z.6g}"},
    )
