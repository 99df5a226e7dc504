"""Code listings, cut from the source that ran."""

import ast
import re
from pathlib import Path

from labreport.bundled import PACKAGE, source_files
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
        known = [path.relative_to(PACKAGE).as_posix() for path in source_files()]
        if module not in known:
            known = [*sorted(path.name for path in folder.glob("*.py")), *known]
            raise LabError(f"This report has no module '{module}'. {suggestion(module, known)}")
        code = "".join(
            f"```python\n{part}\n```\n" for part in _parts(PACKAGE / module, module, names)
        )
        module = f"labreport/{module}"
    return f'\n::: {{.lab-listing file="{module}"}}\n{code}:::\n'


def _parts(path: Path, module: str, names: tuple[str, ...]) -> list[str]:
    text = read_text(path)
    if not names:
        return [text.strip("\n")]
    try:
        body = ast.parse(text).body
    except SyntaxError as error:
        raise LabError(f"{module}, line {error.lineno}: {error.msg}. Correct that.") from None
    kinds = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef
    nodes = {node.name: node for node in body if isinstance(node, kinds)}
    for name in set(names) - nodes.keys():
        raise LabError(
            f"This report has no function in {module} named '{name}'. {suggestion(name, nodes)}"
        )
    lines, wanted = text.split("\n"), (nodes[name] for name in names)
    return ["\n".join(lines[[*n.decorator_list, n][0].lineno - 1 : n.end_lineno]) for n in wanted]
