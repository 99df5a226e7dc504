"""Finds solvers with the same structure, whatever their names, numbers, comments and layout."""

import ast
import builtins
import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Indel

from labreport.bundled import PACKAGE, source_files
from labreport.marking.evidence import Alike, Side

SMALLEST = 80  # nodes of the syntax tree: about eight lines. Shorter solvers are alike by nature.
LARGEST = 5000
LONG = 120  # a solver this long need only be nearly the same
SAME, LEAST_ALIKE, LEAST_LIKE_PACKAGE = 0.99, 0.92, 0.85
# How much closer a pair must be to each other than to anyone else. A usual form has many near it.
MARGIN, FILE_MARGIN, MOST_COPIES = 0.15, 0.06, 8
WHOLE_FILE = "solvers.py"
SILENT = (ast.expr_context, ast.alias, ast.Import, ast.ImportFrom, ast.Pass, ast.Assert)


class Function(NamedTuple):
    code: str
    shape: list[str]
    uses: set[str]


def functions(text: str) -> dict[str, Function]:
    """Those at the top of a file, which is parsed and never run."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = [each for each in ast.parse(text).body if isinstance(each, ast.FunctionDef)]
        lines = text.split("\n")
        return {
            node.name: Function(
                "\n".join(lines[node.lineno - 1 : node.end_lineno]),
                [token for statement in node.body for token in _shape(statement)][:LARGEST],
                {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
                | {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)},
            )
            for node in nodes
        }
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return {}


def solver_code(texts: Iterable[str], solvers: Iterable[str]) -> dict[str, str]:
    """Each solver, followed by the helpers that it calls. A later text overrides an earlier."""
    defined = {name: each for text in texts for name, each in functions(text).items()}
    code = {}
    for solver in (names := [name for name in solvers if name in defined]):
        used = [solver]
        for name in used:
            used += sorted(defined[name].uses & defined.keys() - {*used, *names})
        code[solver] = "\n\n\n".join(defined[name].code for name in used)
    return code


def similar_solvers(students: Mapping[str, Mapping[str, str]]) -> Iterator[Alike]:
    """`students` has each one's code by solver."""
    subjects: dict[str, dict[str, str]] = {}
    for key, solvers in students.items():
        long = {name: code for name, code in solvers.items() if len(_whole(code)) >= SMALLEST}
        for name, code in long.items():
            subjects.setdefault(name, {})[key] = code
        yield from _like_package(key, solvers)
        # Solvers that are each of a usual kind are seldom all of the same kinds.
        if len(long) > 1:
            subjects.setdefault(WHOLE_FILE, {})[key] = "\n\n\n".join(long.values())
    found = set()
    for subject in sorted(subjects, key=WHOLE_FILE.__eq__):
        for each in _pairs(subject, subjects[subject]):
            pair = frozenset(side.student for side in each.sides)
            yield from [each] * (subject != WHOLE_FILE or pair not in found)
            found.add(pair)


def _pairs(subject: str, codes: Mapping[str, str]) -> Iterator[Alike]:
    keys, shapes = list(codes), list(map(_whole, codes.values()))
    scores = process.cdist(shapes, shapes, scorer=Indel.normalized_similarity)
    scores[range(len(keys)), range(len(keys))] = 0
    margin = FILE_MARGIN if subject == WHOLE_FILE else MARGIN
    for a, b in combinations(range(len(keys)), 2):
        least = LEAST_ALIKE if len(shapes[a]) >= LONG and subject != WHOLE_FILE else SAME
        if (score := float(scores[a, b])) >= least:
            # Those who are as close to either belong to the same group of copies.
            closeness = scores[[a, b]].max(axis=0)
            group = closeness >= score - margin / 4
            rest = float(closeness[~group].max(initial=0))
            if score - rest >= margin and group.sum() <= min(MOST_COPIES, max(3, len(keys) // 3)):
                sides = [Side(keys[k], [codes[keys[k]]]) for k in (a, b)]
                yield Alike("similar solver", subject, sides, 100 * score, 100 * rest)


def _like_package(key: str, solvers: Mapping[str, str]) -> Iterator[Alike]:
    package = _package()
    for solver, code in solvers.items():
        matches = [
            (Indel.normalized_similarity(own.shape, theirs.shape), name, own.code)
            for own in functions(code).values()
            if len(own.shape) >= SMALLEST * LEAST_LIKE_PACKAGE
            for name, theirs in package.items()
        ]
        score, name, own_code = max(matches, default=(0, "", ""))
        if score >= LEAST_LIKE_PACKAGE:
            sides = [Side(key, [own_code]), Side(name, [package[name].code])]
            yield Alike("package solver", solver, sides, 100 * score)


@cache
def _package() -> dict[str, Function]:
    paths = (path.relative_to(PACKAGE) for path in source_files())
    return {
        f"labreport/{path.as_posix()}: {name}": each
        for path in paths
        if path.parts[0] in ("fits", "models", "exercise")
        for name, each in functions((PACKAGE / path).read_text("utf-8")).items()
    }


@lru_cache(2048)
def _whole(code: str) -> list[str]:
    return [token for each in functions(code).values() for token in each.shape][:LARGEST]


def _shape(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return
        case ast.Name(name):
            yield name if hasattr(builtins, name) else "name"
        case ast.AnnAssign(target, _, value) if value:
            yield from ("Assign", *_shape(target), *_shape(value))
        case _ if not isinstance(node, SILENT):
            yield node.attr if isinstance(node, ast.Attribute) else type(node).__name__
            for child in ast.iter_child_nodes(node):
                yield from _shape(child)
