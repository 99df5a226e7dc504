"""The settings and the command that a report prints about itself."""

import json
import re
import shlex
from typing import Any

from labreport.document.expressions import Markdown
from labreport.settings import Settings


def settings_line(settings: Settings) -> Markdown:
    pairs = [
        f"{name}: {_typed(value)}" for name, value in settings.numerical().items() if value != []
    ]
    return _code("; ".join(pairs))


def command(settings: Settings) -> Markdown:
    """The command that gives these numbers in a project with default settings."""
    defaults, words = Settings().as_dict(), ["labreport", "render", "--seed", str(settings.seed)]
    for name, value in settings.numerical().items():
        if name != "seed" and value != defaults[name]:
            words += ["-P", f"{name}:{_typed(value)}"]
    return _code(shlex.join(words))


def _typed(value: Any) -> str:
    """A value as -P reads it back."""
    if isinstance(value, list):
        items = [_typed(item) for item in value]
        simple = all(re.fullmatch(r"[\w.+ -]+", item) for item in items)
        return ",".join(items) if simple else json.dumps(value, ensure_ascii=False)
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.startswith(("'", '"', "[")) else value
    return repr(value).removesuffix(".0")


def _code(text: str) -> Markdown:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return Markdown(f"{fence} {text} {fence}{{shortcodes=false}}")
