"""The cells' process: its limits, its errors, its random numbers and its cache."""

import os
import py_compile
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from cells.typed import cell, printed
from driving import labreport
from PIL import Image

from labreport.errors import LabError
from labreport.project.cells import inputs, running

COUNTED = cell("with open('runs.log', 'a') as log: log.write('x')")


def runs(writer):
    return len((writer.folder / "runs.log").read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("x = 1\ny = (", r"line 6: SyntaxError: '\(' was never closed\."),
        ("#| error: true\nexit()", r"line 6: The cell called exit\(\)"),
        ("import os\nos._exit(3)", "line 4: Python ended in this cell, with status 3"),
        ("\nn = input('N? ')", "line 6: A report cannot wait for the keyboard"),
        ("#| timeout: 1\nx = 1\n9**9**9**9", r"line 7: .* limit of 1 seconds.*#\| timeout: 10'"),
        (
            "while True:\n    try: print('again')\n    except BaseException: pass",
            "line 4: The cells printed past the limit of 10,000 lines or 1 MB",
        ),
        ("while True: display(1)", "line 5: The cell is past the limit of 200 outputs"),
        (
            "import absent_package",
            f"line 5: .*'absent_package'.*{re.escape(sys.executable)}.* absent_package`",
        ),
        ("open('_output/results.json')", r"line 5: A cell cannot read .*labreport\.load\(\)"),
        ("import matplotlib.pyplot as plt\nplt.title('🦄');", r"line 4: No font has .*U\+1F984"),
    ],
    ids=lambda text: text[:12],
)
def test_a_cell_that_cannot_finish_is_stopped_and_told_why(shared_writer, code, message):
    with pytest.raises(LabError, match=rf"^report\.qmd, {message}"):
        shared_writer.weave(cell(code))


def test_an_exception_shows_the_authors_frames_and_no_others(writer):
    solver = "import numpy as np\n\ndef solve(A):\n    return np.linalg.inv(A)\n"
    (writer.folder / "求解.py").write_text(solver, "utf-8")
    definition = cell("#| echo: false\n\nimport 求解\ndef fit():\n    return 求解.solve([[0]])")
    (writer.folder / "part.md").write_text(f"Text.\n\n{definition}", "utf-8")
    with pytest.raises(LabError) as caught:
        writer.weave("{{< include part.md >}}\n\nIt is\n`{python} fit()`.")
    assert str(caught.value) == (
        "report.qmd, line 7: LinAlgError: Singular matrix. Your code: report.qmd, line 7 (`fit()`)"
        " → part.md, line 8, in fit (`return 求解.solve([[0]])`)"
        " → 求解.py, line 4, in solve (`return np.linalg.inv(A)`)."
    )


def test_a_hang_is_waited_for_once_and_leaves_no_process(writer):
    hang = (
        "#| timeout: 1\nimport subprocess, sys\n"
        "other = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])\n"
        "with open('pid', 'w') as file: file.write(str(other.pid))\nother.wait()"
    )
    writer.weave("")
    writer.write(COUNTED + cell(hang))
    assert "line 12: The cell ran past" in labreport("render", writer.folder, fails=True).stderr
    assert runs(writer) == 1
    pid = int((writer.folder / "pid").read_bytes())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_cells_run_once_for_all_formats_and_not_after_a_prose_edit(writer):
    figure = cell("#| fig-cap: Old\nimport matplotlib.pyplot as plt\nplt.plot([1, 2]);")
    writer.write(COUNTED + figure)
    with ThreadPoolExecutor() as pool:
        woven = list(pool.map(lambda to: writer.weave(to=to), ["html", "typst", "docx"]))
    assert [re.findall(r"\.(svg|png)\)", each.markdown) for each in woven] == [["svg"]] * 2 + [
        ["png"]
    ]
    (writer.folder / "photo.png").write_bytes(b"")
    edited = writer.weave(f"# New\n\nText.\n\n{COUNTED}More.\n{figure.replace('Old', 'Newer')}")
    assert "Newer" in edited.markdown and runs(writer) == 1
    next(writer.folder.glob(".labreport/cells/*/*.svg")).unlink()
    writer.weave()
    assert runs(writer) == 2


READING = """
import glob, os, pathlib, sqlite3, sys
import numpy as np, pandas as pd, polars as pl
name = lambda stem: f"in/{stem}" + ".csv"  # so that no file is named in the code
pd.read_csv(name("pandas")), np.loadtxt(name("numpy")), pl.read_csv(name("polars"))
pl.scan_csv(source=name("parts/*")).collect(), sqlite3.connect("in/" + "base").close()
os.path.exists(name("a")), pathlib.Path(name("b")).is_file(), glob.glob("listed/" + "*")
list(pathlib.Path("later").glob("*")), os.system("echo " + name("shell"))
for attempt in lambda: open(name("c")), lambda: __import__("optional"):
    try: attempt()
    except (OSError, ImportError): pass
with open("made.txt", "w") as file: file.write("1")
open("made.txt").read(), "in/named.csv", open(os.path.join("..", "outside")).read()
import mine
%run script
print(mine.VALUE)
"""


def test_whatever_a_cell_looked_at_is_watched(writer):
    folder, read = writer.folder, ["base", "numpy.csv", "pandas.csv", "parts/1.csv", "polars.csv"]
    read = [f"in/{name}" for name in [*read, "shell.csv"]]
    for name in *read, "in/named.csv", "listed/a", "../outside":
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"1\n2\n" * name.endswith("csv"))
    module = folder / "mine.py"
    module.write_bytes(b"VALUE = 1")
    py_compile.compile(module)
    (folder / "script.py").touch()
    ran = writer.weave(cell(READING)).ran
    assert ran.read == [(folder.parent / "outside").as_posix(), *read, "mine.py", "script.py"]
    assert (ran.modules, ran.unseen) == (["mine.py", "script.py"], ["in/named.csv"])
    assert {"pandas", "polars"} <= set(ran.imported) and "mine" not in ran.imported

    kept = (folder / ran.kept[0]).parent
    changed = [*read, "in/named.csv", "../outside", "made.txt", "mine.py"]
    added = ["in/a.csv", "in/b.csv", "in/c.csv", "in/parts/2.csv", "listed/b", "optional.py"]
    for name in *changed, *added, "later":
        assert running._cached(folder, kept)
        before = (folder / name).read_bytes() if name in changed else None
        (folder / name).write_bytes(b"other")
        assert not running._cached(folder, kept), name
        (folder / name).unlink() if before is None else (folder / name).write_bytes(before)

    was = module.stat()
    module.write_bytes(b"VALUE = 2")  # which its bytecode would pass for
    os.utime(module, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert printed(writer.weave())[-1].endswith("\n2")


def test_a_new_package_runs_the_cells_again(writer, tmp_path, monkeypatch):
    writer.weave(COUNTED)
    (tmp_path / "new-1.0.dist-info").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    writer.weave()
    assert runs(writer) == 2


def test_what_a_render_leaves_in_the_folder_is_no_change(tmp_path):
    before = inputs.state(tmp_path, "entries", ".")
    for name in "_output", ".labreport", "report.typ":
        (tmp_path / name).touch()
    assert inputs.state(tmp_path, "entries", ".") == before


RANDOM = """
import random, numpy as np, polars as pl, matplotlib.pyplot as plt
for value in (np.random.rand(), np.random.default_rng().random(), np.random.RandomState().rand(),
              random.random(), random.Random().random(), pl.Series(range(10**6)).sample(1)[0]):
    display(value)
display((list(set("abcdefgh")), object()))
plt.style.use("default")
plt.scatter(*np.random.rand(2, 9));
"""


def test_the_seed_alone_fixes_every_output(writer):
    first = writer.weave(cell(RANDOM))
    shutil.rmtree(writer.folder / ".labreport/cells")
    assert writer.weave().markdown == first.markdown  # an image is named by its bytes
    other = printed(writer.weave(seed="2"))
    assert [a == b for a, b in zip(printed(first), other, strict=True)] == [False] * 6 + [True]


def test_word_gets_a_figures_pixels_without_another_run(writer):
    figure = "#| fig-dpi: 50\nimport matplotlib.pyplot as plt\nplt.bar([0], [1], color='red');"
    writer.weave(COUNTED + cell(figure))
    [svg] = writer.folder.glob(".labreport/cells/*/*.*g")
    [name] = re.findall(r"\((\S+\.png)\)", writer.weave(to="docx").markdown)
    points = float(re.search(r'width="([\d.]+)pt"', svg.read_text("utf-8"))[1])
    with Image.open(writer.folder / name) as image:
        assert image.width == pytest.approx(50 * points / 72, abs=1)
        assert image.convert("RGB").getpixel((image.width // 2, image.height // 2)) == (255, 0, 0)
    assert runs(writer) == 1
