"""Code listings, cut from the source that ran."""

import ast
import functools
import re
from collections.abc import Container
from pathlib import Path

from labreport.bundled import PACKAGE, SOLVERS, TEMPLATES, source_files
from labreport.document.code import verbatim
from labreport.document.yaml_text import read_text
from labreport.errors import LabError, suggestion


def is_own(folder: Path, module: str) -> bool:
    """Whether the project has such a file. It comes before one of the package's."""
    is_plain = re.fullmatch(r"[\w -][\w. -]*(/[\w -][\w. -]*)*\.py", module)
    return bool(is_plain) and (folder / module).is_file()


def listing(folder: Path, module: str, names: tuple[str, ...]) -> str:
    """Functions and classes of a module such as "fits/ridge.py", or with no names all of it."""
    if is_own(folder, module):
        parts = _parts(folder / module, module, names)
        code = "".join(verbatim(part, ".python") for part in parts)
    else:
        if not is_own(PACKAGE, module):
            known = [path.relative_to(PACKAGE).as_posix() for path in source_files()]
            known = [*sorted(path.name for path in folder.glob("*.py")), *known]
            raise LabError(f"This report has no module '{module}'. {suggestion(module, known)}")
        code = "".join(
            f"```python\n{part}\n```\n" for part in _parts(PACKAGE / module, module, names)
        )
        module = f"labreport/{module}"
    return _block(module, code)


def solver(folder: Path, name: str, shown: set[int], solvers: Container[str]) -> str:
    """A function of solvers.py, with what it uses there that is no solver and not yet `shown`."""
    text = read_text(folder / SOLVERS)
    try:
        body = _parsed(text)
    except (SyntaxError, ValueError):  # the table of checks reports it
        return ""
    nodes, waiting = {}, [name]
    while waiting:
        wanted = waiting.pop()
        for node in body:
            is_new = node.lineno not in nodes and (wanted == name or node.lineno not in shown)
            if is_new and _binds(node, wanted):
                nodes[node.lineno] = node
                used = (each.id for each in ast.walk(node) if isinstance(each, ast.Name))
                waiting += (each for each in used if each not in solvers)
    shown.update(nodes)
    code = "".join(verbatim(_own_lines(text, nodes[line]), ".python") for line in sorted(nodes))
    return code and _block(SOLVERS, code)


@functools.lru_cache(32)
def _parsed(text: str) -> list[ast.stmt]:
    return ast.parse(text).body


def _own_lines(text: str, node: ast.stmt) -> str:
    """Less a docstring that is still the stub's."""
    code = _cut(text, node)
    if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
        docstring = f"\n{_cut(text, node.body[0])}"
        if any(docstring in read_text(stubs) for stubs in TEMPLATES.glob("exercise/*/solvers.txt")):
            return code.replace(docstring, "", 1)
    return code


def _binds(node: ast.AST, name: str) -> bool:
    match node:
        case ast.FunctionDef() | ast.ClassDef():
            return node.name == name
        case ast.alias():
            return (node.asname or node.name.partition(".")[0]) in (name, "*")
        case ast.Name(ctx=ast.Store()):
            return node.id == name
        case ast.If() if "__name__" in ast.unparse(node.test):
            return False
    return any(_binds(child, name) for child in ast.iter_child_nodes(node))


def _cut(text: str, node: ast.stmt) -> str:
    first = [*getattr(node, "decorator_list", ()), node][0]
    return "\n".join(text.split("\n")[first.lineno - 1 : node.end_lineno])


def _block(module: str, code: str) -> str:
    return f'\n::: {{.lab-listing file="{module}"}}\n{code}:::\n'


def _parts(path: Path, module: str, names: tuple[str, ...]) -> list[str]:
    text = read_text(path)
    if not names:
        return [text.strip("\n")]
    try:
        body = _parsed(text)
    except SyntaxError as error:
        raise LabError(f"{module}, line {error.lineno}: {error.msg}. Correct that.") from None
    kinds = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
    nodes = {node.name: node for node in body if isinstance(node, kinds)}
    for name in set(names) - nodes.keys():
        raise LabError(
            f"This report has no function in {module} named '{name}'. {suggestion(name, nodes)}"
        )
    return [_cut(text, nodes[name]) for name in names]
