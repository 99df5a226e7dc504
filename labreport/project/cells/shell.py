"""IPython's shell without a kernel: a notebook's rules, with each output kept as plain data."""

import base64
import gc
import hashlib
import io
import re
import subprocess
import sys
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure
from PIL import Image
from traitlets.config import Config

from labreport.errors import LabError
from labreport.project.cells import figures
from labreport.project.cells.failure import CELL
from labreport.project.cells.process import MOST_DISPLAYS, MOST_LINES, STREAMS, TOO_MUCH

Output = dict[str, Any]  # a "kind" of stdout, stderr, error, result or display, and its forms
DRAWN = "application/x-labreport-figure"
TEXTS = {
    "text/plain": "text",
    "text/markdown": "markdown",
    "text/latex": "tex",
    "text/html": "html",
}
IMAGES = {"image/svg+xml": "svg", "image/png": "png", "image/jpeg": "jpg"}
SCREEN_DPI = 96


class Shell(InteractiveShell):
    work: Path
    number: int
    outputs: list[Output]
    error: BaseException | None
    printed_lines = 0
    _printed: dict[str, io.BufferedReader]
    display_formatter: DisplayFormatter

    @classmethod
    def start(cls, work: Path) -> "Shell":
        config = Config({"HistoryManager": {"enabled": False}})
        shell = cls.instance(
            config=config,
            colors="nocolor",
            compiler_class=_Compiler,
            displayhook_class=_Hook,
            display_pub_class=_Publisher,
        )
        shell.work, shell.display_formatter = work, _Formatter(parent=shell)
        shell._printed = {name: (work / name).open("rb") for name in STREAMS}
        figures.prepare()
        shell.enable_matplotlib("inline")
        # The usual form has a path of this machine, or a line that a prose edit would move.
        warnings.formatwarning = lambda message, category, *_, **__: (
            f"{category.__name__}: {message}\n"
        )
        for file in shell._printed.values():
            file.read()  # such as Matplotlib's word that it is building its font cache
        return shell

    def run_step(self, number: int, task: dict[str, Any]) -> tuple[list[Output], Any]:
        """The outputs, and the exception that must stop the render if there is one."""
        self.number, self.outputs, self.error = number, [], None
        try:
            if task["inline"]:
                return [self._inline(task["code"])], self.error
            with figures.sized(task):
                result = self.run_cell(task["code"], store_history=True)
            self.collect_printed()
        except BaseException as error:
            return [], self.error or error
        failed = self.error or result.error_before_exec or result.error_in_exec
        if task["error"] and isinstance(failed, Exception):
            text = f"{type(failed).__name__}: {failed}"
            return [*self.outputs, {"kind": "error", "text": _steady(text)}], None
        return self.outputs, failed

    def _inline(self, code: str) -> Output:
        value = eval(compile(code, CELL.format(self.number), "eval"), self.user_ns)
        data = self.display_formatter.format(value, include=["text/plain", "text/markdown"])[0]
        if isinstance(value, str | np.generic):  # and not np.float64(0.5) in a sentence
            data["text/plain"] = str(value)
        self.show("result", data, {})
        return self.outputs[-1]

    def show(self, kind: str, data: dict[str, Any], metadata: dict[str, Any], **more: Any) -> None:
        self.collect_printed()
        if len(self.outputs) >= MOST_DISPLAYS:
            raise LabError(f"The cell is past the limit of {MOST_DISPLAYS} outputs. Show fewer.")
        output = {form: _steady(str(data[mime])) for mime, form in TEXTS.items() if mime in data}
        image = data.get(DRAWN) or _picture(data, metadata)
        if image:
            more |= {"image": self._saved(*image.pop("file")), **image}
        self.outputs.append({"kind": kind, **output, **more})

    def _saved(self, suffix: str, content: bytes) -> str:
        name = f"{hashlib.sha256(content).hexdigest()[:16]}.{suffix}"
        (self.work / "images" / name).write_bytes(content)
        return name

    def collect_printed(self) -> None:
        """Both streams are files, so what a library or another program prints is there too."""
        for name, file in self._printed.items():
            with suppress(Exception):
                getattr(sys, name).flush()
            if text := _steady(file.read().decode("utf-8", "replace")):
                self.outputs.append({"kind": name, "text": text})
                self.printed_lines += text.count("\n")
        if self.printed_lines > MOST_LINES:
            raise LabError(TOO_MUCH)

    def close_files(self) -> None:
        """Flush what a cell wrote and never closed, as the end of a script would."""
        for each in gc.get_objects():
            if type(each) in (io.TextIOWrapper, io.BufferedWriter):
                with suppress(OSError, ValueError):
                    each.flush()

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        self.error = self.error or (exc_tuple or sys.exc_info())[1]

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    showindentationerror = showsyntaxerror

    def system(self, command: str) -> None:
        subprocess.run(self.var_expand(command, depth=1), shell=True)

    def enable_gui(self, gui: Any = None) -> None:
        """There are no windows, and `%matplotlib inline` needs none."""

    def ask_exit(self) -> None:
        raise SystemExit


class _Compiler(CachingCompiler):
    def __init__(self) -> None:
        super().__init__()
        self.flags = 0  # a prompt's would call an unclosed bracket "incomplete input"

    def get_code_name(self, *_: Any, **__: Any) -> str:
        return CELL.format(Shell.instance().number)


class _Formatter(DisplayFormatter):
    def format(self, obj: Any, include: Any = None, exclude: Any = None) -> Any:
        if not isinstance(obj, Figure):
            return super().format(obj, include, exclude)
        try:
            return ({DRAWN: figures.drawn(obj)} if obj.get_children()[1:] else {}), {}
        except Exception:  # the inline backend would only print it
            Shell.instance().showtraceback()
            return {}, {}


class _Hook(DisplayHook):
    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        Shell.instance().show("result", format_dict, md_dict or {})

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, **options: Any) -> None:
        shell, name = Shell.instance(), (options.get("transient") or {}).get("display_id", "")
        shell.show("display", data, metadata or {})
        self._named: dict[str, Output] = getattr(self, "_named", {})
        if options.get("update"):
            earlier = self._named.get(name, {})
            earlier.clear()
            earlier.update(shell.outputs.pop())
        elif name:
            self._named[name] = shell.outputs[-1]

    def clear_output(self, wait: bool = False) -> None:
        Shell.instance().collect_printed()
        Shell.instance().outputs.clear()


def _picture(data: dict[str, Any], metadata: dict[str, Any]) -> dict[str, Any] | None:
    """An image that is not one of Matplotlib's."""
    for mime, suffix in IMAGES.items():
        if content := data.get(mime):
            if isinstance(content, str):
                content = content.encode() if suffix == "svg" else base64.b64decode(content)
            pixels = metadata.get(mime, {}).get("width")
            pixels = pixels or (0 if suffix == "svg" else Image.open(io.BytesIO(content)).width)
            return {"file": (suffix, content), "inches": float(pixels) / SCREEN_DPI}
    return None


def _steady(text: str) -> str:
    """As a terminal would leave it, less colours, and less the addresses that differ each time."""
    text = re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", text).replace("\r\n", "\n")
    text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in text.split("\n"))
    text = re.sub(r"(?<= at 0x)[\da-fA-F]{6,}", "…", text)
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]", "", text)
