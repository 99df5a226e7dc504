"""An exercise's solvers.py as students get it. None of it comes from the teacher's file."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping

from labreport.bundled import SOLVERS
from labreport.document.material import Material, Source
from labreport.document.yaml_text import read_text
from labreport.errors import LabError, suggestion
from labreport.exercise.messages import stubs
from labreport.handin.flags import wording

POINTS = "POINTS"


def solver_points(source: Source, material: Material) -> dict[str, float]:
    """The solvers that the teacher's file has, each worth 1 unless its POINTS says otherwise."""
    if not source.settings.exercise:
        return {}
    statuses = material.results["solvers"]["status"]
    points = {name: 1.0 for name, status in statuses.items() if status != "absent"}
    for node in _parsed(source, SOLVERS):
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                points |= _given(value, points, node.lineno) if name == POINTS else {}
    return points


def stubs_for(points: Mapping[str, float], language: str) -> str:
    header, *functions = re.split(r"(?m)^(?=def )", stubs(language))
    named = {function[4:].partition("(")[0]: function for function in functions}
    worth = wording(language)["handout"]["worth"]
    kept = (f"# {worth.format(f'{points[name]:g}')}\n{named[name]}" for name in points)
    return (header + "".join(kept)).rstrip() + "\n"


def solver_bodies(source: Source, files: Collection[str]) -> Iterator[tuple[str, str]]:
    """The code of each function in the files that solvers.py is made of."""
    for name in (name for name in files if name.endswith(".py")):
        lines = read_text(source.folder / name).split("\n")
        for node in _parsed(source, name):
            if isinstance(node, ast.FunctionDef):
                start = (node.body[bool(ast.get_docstring(node)) :] or node.body)[0]
                body = lines[start.lineno - 1 : node.end_lineno]
                yield f"{node.name} in {name}", "\n".join(filter(str.strip, body))


def _parsed(source: Source, name: str) -> list[ast.stmt]:
    try:
        return ast.parse(read_text(source.folder / name)).body
    except SyntaxError as error:
        raise LabError(f"{name}, line {error.lineno}: {error.msg}. Correct it.") from None


def _given(value: ast.expr | None, known: Collection[str], line: int) -> dict[str, float]:
    where = f"{SOLVERS}, line {line}"
    try:
        points = {str(name): float(n) for name, n in ast.literal_eval(value or "").items()}
        if not all(0 <= each < 1e6 for each in points.values()):
            raise ValueError
    except (ValueError, TypeError, AttributeError, SyntaxError):
        raise LabError(
            f'{where}: write {POINTS} = {{"ridge": 5, …}}, with plain numbers.'
        ) from None
    for name in (name for name in points if name not in known):
        raise LabError(f"{where}: the file has no solver '{name}'. {suggestion(name, known)}")
    return points
