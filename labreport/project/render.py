"""Renders a project: a Quarto for each format starts up while the studies run."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path

from labreport.document.material import Source
from labreport.errors import LabError
from labreport.project import failures
from labreport.project.files import OUTPUT, WORK, locked
from labreport.project.source import load, read_overrides
from labreport.project.stage import Stage, staged

QUARTO_NAMES = {"pdf": "typst", "html": "html", "docx": "docx"}
Rendered = tuple[list[Path], list[str]]  # the files, and any warnings


def build(folder: Path, overrides: Sequence[str]) -> Path:
    """Write the figures, the tables and results.json, without Quarto."""
    from labreport.project import cache, outputs

    source = load(folder, read_overrides(overrides))
    outputs.publish(source, material := cache.material(source, "typst"))
    for note in outputs.ignored_settings(source, material):
        print(note, file=sys.stderr)
    return source.folder / OUTPUT / outputs.RESULTS


def render(
    folder: Path, overrides: Sequence[str], suffixes: Sequence[str], ready: Sequence[Stage] = ()
) -> Rendered:
    """Render the report as each of "pdf", "html" and "docx"."""
    source = load(folder, read_overrides(overrides))
    with ExitStack() as stack:
        stages = [
            next((each for each in ready if each.suits(source, to)), None)
            or stack.enter_context(staged(source, to))
            for to in _formats(suffixes)
        ]
        with locked(source.folder / WORK / "render.lock"):
            return _perform(source, stages)


def render_when_told(folder: Path, overrides: Sequence[str], suffixes: Sequence[str]) -> Rendered:
    """For the preview: load Quarto and the libraries now, and render once a line is read."""
    with ExitStack() as stack:
        ready = []
        with suppress(LabError, OSError):  # the render will report it
            source = load(folder, read_overrides(overrides))
            ready = [stack.enter_context(staged(source, to)) for to in _formats(suffixes)]
        import_module("labreport.project.engine")
        return render(folder, overrides, suffixes, ready) if sys.stdin.readline() else ([], [])


def _formats(suffixes: Sequence[str]) -> list[str]:
    return [QUARTO_NAMES[suffix] for suffix in dict.fromkeys(suffixes)]


def _perform(source: Source, stages: Sequence[Stage]) -> Rendered:
    # Imported only now, so that Quarto starts first.
    from labreport.project import cache, engine, outputs

    formats, given = [stage.to for stage in stages], []
    with ExitStack() as drawing:
        build = drawing.enter_context(cache.filling(source, formats))
        # Pandoc needs the figures only for Word. A cell may ask for the cache, which is locked.
        if source.cells or "docx" in formats:
            drawing.close()
        for stage in stages:
            material = cache.read(source, stage.to, build)
            answer = engine.answer(
                source, material, stage.to, stage.folder, stage.toolchain(source)
            )
            stage.take_figures(source, material)
            stage.proceed(answer.reply)
            given.append((stage, material, answer))
    for stage, material, _ in given:
        stage.take_figures(source, material)
        stage.signal()
    for stage, material, answer in given:
        outputs.publish(source, material, stage.to, answer.used)
    for stage in stages:
        if outputs.DOCUMENTS[stage.to] not in (made := stage.made(source)):
            raise LabError(
                "Quarto wrote the report elsewhere. Undo the change to output-file or output-dir."
            )
        for name, content in made.items():
            outputs.deliver(source, name, content)
    for note in dict.fromkeys(note for *_, answer in given for note in answer.notes):
        print(note, file=sys.stderr)
    warnings = (each for stage in stages for each in failures.warnings(source, stage.log))
    paths = [source.folder / OUTPUT / outputs.DOCUMENTS[stage.to] for stage in stages]
    return paths, list(dict.fromkeys(warnings))
