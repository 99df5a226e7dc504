"""The command line. Each command imports what it needs, so that --help answers at once."""

import argparse
import gc
import io
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from labreport import __version__
from labreport.bundled import LANGUAGES
from labreport.errors import LabError
from labreport.project.files import explained

Arguments = argparse.Namespace


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See '{self.prog} --help'.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(100_000)  # the default looks for garbage hundreds of times in a render
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    parser = _parser()
    # Everything after "quarto" is Quarto's own, --help included.
    args = parser.parse_args(words[:1] if words[:1] == ["quarto"] else words or ["--help"])
    args.words = words[1:]
    if arguments is None and args.run is not _fit:
        # The others use a process for each core, and an idle thread spins for 0.1 s.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return args.run(args) or 0
    except BrokenPipeError:  # as in `labreport sweep | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (LabError, OSError, MemoryError) as error:
        print(f"labreport: {_explained(error, args)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        if arguments is None:
            gc.freeze()  # or Python would search every object for garbage as it exits


def _explained(error: Exception, args: Arguments) -> str:
    message = str(error)
    if isinstance(error, OSError):
        message = explained(error)
    if isinstance(error, MemoryError):
        message = "There is not enough memory. Use fewer rows or features."
    if args.run in (_render, _build, _pack, _assign):
        from labreport.project.outputs import stale_notice

        notice = stale_notice(args.dir)
        return message.removesuffix(notice) + notice
    return message


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="labreport", description="A lab report on overfitting, from a seed.")
    parser.add_argument("--version", action="version", version=f"labreport {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        run: Callable[[Arguments], int | None], project: bool = False
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(
            run.__name__[1:], help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        added.set_defaults(run=run)
        if project:
            added.add_argument(
                "dir", nargs="?", type=Path, default=Path(), help="the project's folder"
            )
            added.add_argument(
                "-P", action="append", default=[], dest="overrides", metavar="NAME:VALUE",
                help="override a setting of report.qmd",
            )  # fmt: skip
        if project and run is not _sweep:
            added.add_argument(
                "--seed", action="append", dest="overrides", type="seed:{}".format, metavar="N",
                help="short for -P seed:N",
            )  # fmt: skip
        return added

    init = command(_init)
    init.add_argument("dir", type=Path, help="a new folder")
    init.add_argument("--lang", choices=LANGUAGES, help="the report's language; default: en")
    init.add_argument(
        "--exercise", action="store_true", help="with solvers to write and questions to answer"
    )
    init.add_argument(
        "--from", type=Path, dest="handout", metavar="ZIP", help="a teacher's handout"
    )
    init.add_argument("--id", help="with --from: your student ID")
    init.add_argument("--name", help="with --from: your name")
    render = command(_render, project=True)
    render.add_argument(
        "--to", action="append", choices=["pdf", "html", "docx"], help="default: pdf and html"
    )
    render.add_argument("--when-told", action="store_true", help=argparse.SUPPRESS)
    preview = command(_preview, project=True)
    preview.add_argument("--to", choices=["html", "pdf"], default="html", help="what to show")
    preview.add_argument("--port", type=int, default=0, help="default: any free port")
    preview.add_argument("--no-browser", action="store_true", help="only print the address")
    command(_build, project=True)
    sweep = command(_sweep, project=True)
    sweep.add_argument("--seeds", required=True, metavar="FIRST:END", help="END is not included")
    sweep.add_argument("--workers", type=int, help="default: one for each core")
    _fit_options(command(_fit))
    command(_check, project=True)
    command(_pack, project=True)
    verify = command(_verify)
    verify.add_argument("zips", nargs="+", type=Path, metavar="ZIP", help="or a folder of them")
    verify.add_argument("--csv", type=Path, metavar="FILE", help="also write the rows here")
    command(_assign, project=True)
    _mark_options(command(_mark))
    command(_quarto)
    commands.add_parser("engine").set_defaults(run=_engine)
    return parser


def _fit_options(fit: argparse.ArgumentParser) -> None:
    fit.add_argument("file", type=Path, help="text, xlsx, xls, ods, MATLAB, npy or ARFF")
    fit.add_argument("--target", default="", metavar="COL", help="a name, or a position from 1")
    fit.add_argument(
        "--target-file", type=Path, metavar="FILE", help="if the target is not in file"
    )
    fit.add_argument(
        "--features", action="extend", nargs="+", default=[], metavar="COL",
        help="default: every other column of numbers, categories or dates",
    )  # fmt: skip
    fit.add_argument("--degree", type=int, default=1, metavar="M", help="of each feature's powers")
    fit.add_argument("--method", default="least-squares", help="or ridge, lasso, early-stopping")
    fit.add_argument("--penalty", type=float, metavar="λ", help="default: by cross-validation")
    fit.add_argument(
        "--ridge-form", choices=["standardised", "prml"], help="prml penalises every raw weight"
    )
    fit.add_argument("--seed", type=int, default=0, metavar="N", help="for folds and resamples")
    fit.add_argument("--plot", type=Path, metavar="FILE", help="draw the fit and its residuals")
    fit.add_argument("--json", action="store_true", help="print JSON at full precision")


def _mark_options(mark: argparse.ArgumentParser) -> None:
    mark.add_argument("handout", type=Path, metavar="ZIP", help="the handout that assign made")
    mark.add_argument(
        "handins", nargs="+", type=Path, metavar="HANDINS",
        help="zips, folders, or a learning platform's download",
    )  # fmt: skip
    mark.add_argument("--roster", type=Path, metavar="FILE", help="the class, as CSV or a workbook")
    mark.add_argument(
        "--key", type=Path, metavar="DIR",
        help="your project; default: the one that holds ZIP, or the current folder",
    )  # fmt: skip
    mark.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="for the page and marks"
    )


def _init(args: Arguments) -> None:
    """Make a report project of your own."""
    from labreport.project.init import init

    typed = {"student-id": args.id, "student-name": args.name}
    details = {name: value for name, value in typed.items() if value}
    if args.handout and (args.lang or args.exercise):
        raise LabError("The handout settles the rest. Leave out --lang and --exercise.")
    if args.handout:
        from labreport.course.take import take

        report = take(args.dir, args.handout, details)
    elif details:
        raise LabError("--id and --name go with --from. Set them in report.qmd instead.")
    else:
        report = init(args.dir, args.lang or "en", args.exercise)
    edit = "Set student-id in" if args.handout and not args.id else "Edit"
    first = " Write the functions in solvers.py, and try them with 'labreport check'."
    is_exercise = (args.dir / "solvers.py").is_file()
    print(f"{edit} {report}, then run 'labreport render' in that folder.{first * is_exercise}")


def _render(args: Arguments) -> None:
    """Render the report, installing Quarto first if there is none."""
    from labreport.project.render import render, render_when_told

    run = render_when_told if args.when_told else render
    paths, warnings = run(args.dir, args.overrides, args.to or ["pdf", "html"])
    for warning in warnings:
        print(f"labreport: warning: {warning}", file=sys.stderr)
    print(*paths, sep="\n")


def _preview(args: Arguments) -> None:
    """Show the report in a browser, and update it whenever a file is saved."""
    from labreport.project.preview.server import preview

    preview(args.dir, args.overrides, args.to, args.port, not args.no_browser)


def _build(args: Arguments) -> None:
    """Write the figures, the tables and results.json, without Quarto."""
    from labreport.project.render import build

    print(build(args.dir, args.overrides))


def _sweep(args: Arguments) -> None:
    """Print a CSV row of headline numbers and verdicts for each seed."""
    from labreport.project.sweep import sweep

    sweep(args.dir, args.overrides, args.seeds, args.workers)


def _fit(args: Arguments) -> None:
    """Fit one model to a data file."""
    from labreport.standalone.command import run

    run(
        args.file, args.target, args.features, args.degree, args.method,
        args.penalty, args.seed, args.plot, args.json, args.ridge_form, args.target_file,
    )  # fmt: skip


def _check(args: Arguments) -> int:
    """Try each function of an exercise's solvers.py on problems drawn from the seed."""
    from labreport.exercise.command import check
    from labreport.project.source import load, read_overrides

    source = load(args.dir, read_overrides(args.overrides))
    return 0 if check(source.folder, source.settings.seed, source.language) else 1


def _pack(args: Arguments) -> None:
    """Render afresh, and zip the PDF with its source for handing in."""
    from labreport.handin.pack import pack

    print(pack(args.dir, args.overrides))


def _verify(args: Arguments) -> int:
    """Recompute the numbers of each hand-in, and check its PDF."""
    from labreport.handin.verify import verify

    return 0 if verify(args.zips, args.csv) else 1


def _assign(args: Arguments) -> None:
    """Make a handout from your project, without your answers."""
    from labreport.course.assign import assign

    print(assign(args.dir, args.overrides))


def _mark(args: Arguments) -> None:
    """Check a class's hand-ins, and write a page for marking them."""
    from labreport.marking.mark import mark

    mark(args.handout, args.handins, args.roster, args.key, args.out)


def _quarto(args: Arguments) -> int:
    """Run the Quarto that render uses, with the arguments that follow."""
    from labreport.project.quarto import find

    quarto = find()
    return subprocess.run([quarto.program, *args.words], env=quarto.environment).returncode


def _engine(args: Arguments) -> None:
    from labreport.project.engine import serve

    serve()
