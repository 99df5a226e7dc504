"""The process in which the cells run. Nothing that they change in it reaches the studies."""

import builtins
import faulthandler
import getpass
import json
import os
import pickle
import random
import sys
import sysconfig
import threading
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

import numpy as np

from labreport.data.streams import stream
from labreport.errors import LabError
from labreport.project.cells.failure import described
from labreport.project.cells.options import Step
from labreport.project.cells.places import Places
from labreport.project.cells.process import RUN, stop
from labreport.project.cells.shell import Shell
from labreport.project.cells.watch import Watch
from labreport.project.files import write


def main() -> None:
    work = Path(os.environ[RUN]).parent
    source, steps = pickle.loads((work / "run").read_bytes())
    _end_with_parent()
    shell, places = Shell.start(work), Places(source.folder, work)
    watch = Watch(places)
    builtins.input = getpass.getpass = _no_keyboard
    _after_each_import(watch.on_import, _set_up)
    # As in a notebook: after the standard library, and before the installed packages.
    packages = sysconfig.get_path("purelib")
    sys.path.insert(sys.path.index(packages) if packages in sys.path else 0, str(source.folder))
    sys.path_importer_cache.clear()
    _seed(source.settings.seed)
    before = set(sys.modules)
    outcome = _run(shell, watch, steps, work)
    outcome |= watch.finish() | {"imported": _packages(set(sys.modules) - before, places)}
    write(work / "outcome", json.dumps(outcome))
    os._exit(0)  # without waiting for a thread that a cell left running


def _run(shell: Shell, watch: Watch, steps: list[Step], work: Path) -> dict[str, Any]:
    outputs, process = [], os.getpid()
    with (work / "trace").open("wb", buffering=0) as trace:
        faulthandler.enable(trace)
        watch.start()
        for number, step in enumerate(steps):
            trace.write(b"step %d\n" % number)
            # This stops even compiled code, and first writes down where it was.
            faulthandler.dump_traceback_later(float(step.options["timeout"]), file=trace, exit=True)
            watch.on_code(step.code)
            shown, error = shell.run_step(number, step.task)
            if os.getpid() != process:  # a cell forked, and this is the copy
                os._exit(0)
            if error:
                return {"failure": {"step": number, **described(error)}}
            outputs.append(shown)
        shell.close_files()
        faulthandler.cancel_dump_traceback_later()
    return {"outputs": outputs}


def _packages(modules: set[str], places: Places) -> list[str]:
    """The installed packages that these modules belong to."""
    files = {name: getattr(sys.modules[name], "__file__", None) for name in modules}
    names = {name.split(".")[0] for name, file in files.items() if file and not places.own(file)}
    return sorted(names - sys.stdlib_module_names)


def _end_with_parent() -> None:
    parent = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def wait() -> None:
        os.read(parent, 1)
        stop(os.getpid())

    threading.Thread(target=wait, daemon=True).start()


def _no_keyboard(*_: object, **__: object) -> NoReturn:
    raise LabError("A report cannot wait for the keyboard. Replace input() with a value.")


def _after_each_import(*actions: Callable[[ModuleType], None]) -> None:
    execute = SourceFileLoader.exec_module

    def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
        execute(loader, module)
        for action in actions:
            action(module)

    SourceFileLoader.exec_module = exec_module  # type: ignore[assignment,method-assign]


def _set_up(module: Any) -> None:
    if module.__name__ == "pandas":
        module.set_option("display.max_columns", 20)  # a notebook's, not a terminal's
    elif module.__name__ == "polars":
        module.set_random_seed(random.Random().getrandbits(32))


def _seed(seed: int) -> None:
    """Every generator that is given no seed takes one from the report's."""
    for_numpy, for_random = (
        random.Random(stream(seed, f"cells: {name}").bytes(16)) for name in ("numpy", "random")
    )
    np.random.bit_generator.randbits = for_numpy.getrandbits  # type: ignore[attr-defined]
    np.random.seed(for_numpy.getrandbits(32))  # noqa: NPY002
    seed_with = random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        # Temporary names must stay unpredictable, and how many are made may differ.
        if a is None and sys._getframe(2).f_globals.get("__name__") != "tempfile":
            a = for_random.getrandbits(128)
        seed_with(self, a, version)

    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = random._inst.seed
    random.seed()


if __name__ == "__main__":
    main()
