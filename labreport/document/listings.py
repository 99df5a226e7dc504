"""Code listings, cut from the source that ran."""

import ast

from labreport.bundled import PACKAGE, source_files
from labreport.errors import LabError, suggestion


def function_sources(module: str, functions: tuple[str, ...]) -> list[str]:
    """The named functions of a module such as "fits/ridge.py"."""
    if not (PACKAGE / module).is_file():
        known = (path.relative_to(PACKAGE).as_posix() for path in source_files())
        raise LabError(f"There is no module '{module}'. {suggestion(module, known)}")
    source = (PACKAGE / module).read_text("utf-8")
    defined = {
        node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)
    }
    lines, parts = source.splitlines(), []
    for name in functions:
        if name not in defined:
            raise LabError(f"{module} has no function '{name}'. {suggestion(name, defined)}")
        parts.append("\n".join(lines[defined[name].lineno - 1 : defined[name].end_lineno]))
    return parts
