"""Evaluates `{lab} expression` and {% statement %} in a passage, and reports mistakes by line."""

import re
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

import jinja2

from labreport.document.material import INCLUDE
from labreport.document.messages import place, say
from labreport.document.typed.spans import unhidden
from labreport.document.typed.statements import NOTHING, Unclosed, shielded
from labreport.document.wording import Passage
from labreport.errors import LabError, suggestion
from labreport.exhibits.numbers import significant
from labreport.exhibits.text import markdown_text

GAP = "\5"  # a space if it falls between a Chinese character and a Latin letter


class Markdown(str):
    """Text that is already Markdown. Any other string is shown as typed."""


class LocatedError(LabError):
    """An error that already names its file and line."""


class Absent(jinja2.StrictUndefined):
    """A study that this report leaves out: false in an `if`, and an error anywhere else."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False

    def __eq__(self, other: object) -> bool:  # type: ignore[override]
        return False


class Expressions:
    def __init__(self, language: str) -> None:
        self._language = language
        self.names = names = dict[str, Any]()

        class Mistyped(jinja2.StrictUndefined):
            @property
            def _undefined_message(self) -> str:
                owner, name = self._undefined_obj, str(self._undefined_name)
                if isinstance(owner, list | tuple):
                    return f"There is no entry {name}. Give a position from 0 to {len(owner) - 1}."
                known = names if owner is jinja2.utils.missing else owner
                advice = suggestion(name, known) if isinstance(known, Mapping) else "Remove it."
                return f"There is no '{name}'. {advice}"

        # Jinja's own delimiters collide with {#sec-a} and with TeX's double braces.
        self._jinja = _Environment(
            variable_start_string="`{lab}",
            variable_end_string="`",
            comment_start_string="<!--",
            comment_end_string="-->",
            trim_blocks=True,
            keep_trailing_newline=True,
            undefined=Mistyped,
            finalize=as_markdown,
            optimized=False,
        )

    def add_filters(self, **filters: Callable[..., str]) -> None:
        self._jinja.filters.update({name: _formatting(each) for name, each in filters.items()})

    def render(self, passage: Passage) -> Markdown:
        """A passage that says nothing takes its line with it, or it would split a paragraph."""
        text = INCLUDE.sub(lambda match: f"`{{lab}} include({match[1]!r})`", passage.text)
        if any(start in text for start in ("`{lab}", "{%", "<!--")):
            evaluated = self._evaluate(replace(passage, text=text))
            spaced = re.sub(f"(?<=[一-鿿]){GAP}(?=[A-Za-z])", " ", unhidden(evaluated))
            text = re.sub(f"(?m)^{NOTHING}\n|{NOTHING}|{GAP}", "", spaced)
        return Markdown(text.rstrip())

    def _evaluate(self, passage: Passage) -> str:
        try:
            return self._jinja.template(passage.text).render(self.names)
        except LocatedError:
            raise
        except Unclosed as comment:
            line = passage.text.count("\n", 0, comment.args[0]) + 1
            problem = say(self._language, "unclosed comment")
        except jinja2.TemplateSyntaxError as error:
            line, problem = error.lineno, self._syntax_problem(error.message or "")
        except (jinja2.TemplateError, ValueError, TypeError, ArithmeticError, LookupError) as error:
            frames = traceback.extract_tb(error.__traceback__)
            line = [frame.lineno or 1 for frame in frames if frame.filename == "<template>"][-1]
            named = isinstance(error, LabError | jinja2.UndefinedError)
            problem = str(error) if named else f"{error}. Correct the expression."
        raise LocatedError(place(self._language, passage.file, passage.line + line - 1) + problem)

    def _syntax_problem(self, message: str) -> str:
        if message.startswith("No filter named"):
            return f"{message} {suggestion(message.split(chr(39))[1], self._jinja.filters)}"
        if unclosed := re.search(r"needs to be closed is '(\w+)'", message):
            block = unclosed[1]
            return f"An earlier {{% {block} %}} lacks its {{% end{block} %}}. Put it back."
        return (
            f"{message.rstrip('.')}. Check the `{{lab}} …` or {{% … %}} there, "
            "or put text that only looks like one between {% raw %} and {% endraw %}."
        )


class _Environment(jinja2.Environment):
    # By text and filters. Each format, and each hand-in of a class, weaves the same passages.
    _compiled: ClassVar[jinja2.utils.LRUCache] = jinja2.utils.LRUCache(2000)

    def template(self, text: str) -> jinja2.Template:
        key = text, len(self.filters)
        if (code := self._compiled.get(key)) is None:
            code = self._compiled[key] = self.compile(shielded(text))
        return self.template_class.from_code(self, code, self.globals)

    def getitem(self, obj: Any, argument: Any) -> Any:
        # Results have JSON's keys, and degree.coefficients[3] should find "3".
        return super().getitem(obj, str(argument) if isinstance(obj, dict) else argument)


def as_markdown(value: Any) -> str:
    if isinstance(value, Markdown | jinja2.Undefined):
        return str(value) or NOTHING
    if isinstance(value, float) or value is None:
        return significant(value)
    if isinstance(value, list | tuple):
        return ", ".join(map(as_markdown, value))
    if isinstance(value, dict):
        raise LabError(f"This names a group of values. Add one of: {', '.join(value)}.")
    if callable(value):
        raise LabError("This names a function. Add its arguments in brackets.")
    return str(value) if isinstance(value, int) else markdown_text(str(value))


def _formatting(format_value: Callable[..., str]) -> Callable[..., Markdown]:
    def formatted(value: Any, *arguments: Any) -> Markdown:
        if isinstance(value, jinja2.Undefined):
            value._fail_with_undefined_error()
        return Markdown(format_value(value, *arguments))

    return formatted
