"""Text and YAML files, read so that every value stays as it was typed."""

from pathlib import Path

import yaml

from labreport.errors import LabError


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise LabError(f"{path.name} is not UTF-8 text. Save it with the UTF-8 encoding.") from None


def compose(text: str, name: str) -> yaml.Node | None:
    """The YAML nodes, which know their lines and have not been converted to numbers."""
    try:
        node: yaml.Node | None = yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise LabError(
            f"{name}{f', line {mark.line + 1}' if mark else ''}: "
            f"{getattr(error, 'problem', 'a character is not allowed')}. "
            "Check the indentation there and just above, write ': ' and not '：' after a name, "
            "and put quotes around text that has punctuation."
        ) from None
    return node


def entries(node: yaml.Node | None, name: str) -> dict[str, yaml.Node]:
    """The entries of a mapping, of which an empty value has none."""
    if node is None or not node.value:
        return {}
    if not isinstance(node, yaml.MappingNode):
        raise LabError(
            f"{name}, line {node.start_mark.line + 1}: expected lines of the form 'name: value', "
            "with a space after the colon."
        )
    found: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if str(key.value) in found:
            line = key.start_mark.line + 1
            raise LabError(f"{name}, line {line}: '{key.value}' is given twice. Remove one.")
        found[str(key.value)] = value
    return found
