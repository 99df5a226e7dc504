"""Makes a release's archive of projects and hand-ins, with that release on PYTHONPATH.

    python tests/release/make.py DATA_FOLDER tests/release/0.1.0.tar.xz

An archive is made only once. Its hand-ins are unzipped, so that their code compresses to one copy.
"""

import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from matplotlib.image import imsave

from labreport.bundled import TEMPLATES

FEW = {"resamples": 20, "draws": 100, "comparison-draws": 10}
PROJECTS = {
    "en-sine": {},
    "zh-sine": FEW,
    "zh-cooling": {"data": "cooling.csv", "target": "temperature"},
    "en-houses": {"data": "houses.csv", "target": "price"},
    "en-far": {"data": "one-far-x.csv", "target": "y"},
    "zh-copies": {"data": "noise-four-times.csv", "target": "y", "resamples": 20},
    "en-serial": {"data": "serial-no.csv", "target": "y"},
}
ANSWER = "My answer 我的回答 uses `{lab} data.points * 11` points.\n"
OWN = """
# My own section

![My photograph](photo.png)

{{< include notes.md >}}

"""
EXPRESSIONS = """
Best `{lab} degree.best` at `{lab} degree.best_test_rms | error`, see @fig-degree-error.
With $M = `{lab} degree.highest`$, the first slope is `{lab} degree.coefficients[9][1] | fixed(2)`.
{% if lasso %}
The lasso keeps `{lab} (lasso.kept / lasso.features) | percent` of the weights.
{% endif %}
Noise `{lab} settings.noise_level | shortest`, `{lab} degree.train_rms[3] | significant(4)`,
`{lab} degree.test_rms[3]`. `{lab} finding("degree.overfit")` Write {% raw %}{% this{% endraw %}.
<!-- `{lab} disabled` -->

`{lab} listing("fits/ridge.py", "fit_ridge")`

"""
OVERRIDE = """captions:
  fig-fits: My fits to `{lab} data.points` points.
findings:
  choice:
    same: Cross-validation agrees with the test set.
"""
STYLES = ("page.typ", "page.css", "page.html", "word/styles.xml")


def labreport(*arguments):
    subprocess.run([sys.executable, "-P", "-m", "labreport", *map(str, arguments)], check=True)


def write_project(folder, settings, data):
    language, kind = folder.name.split("-")
    labreport("init", folder, "--lang", language)
    text = (folder / "report.qmd").read_text("utf-8")
    for name, value in (settings | {"student-id": "0042", "student-name": "张三"}).items():
        text, count = re.subn(rf"(?m)^  {name}:.*", f"  {name}: {value}", text)
        text = text if count else text.replace("params:\n", f"params:\n  {name}: {value}\n")
    text = text.replace("{% endcall %}", ANSWER + "{% endcall %}")
    text += OWN + EXPRESSIONS * (kind == "sine")
    (folder / "report.qmd").write_text(text, "utf-8")
    (folder / "notes.md").write_text("My notes on `{lab} data.test_points` test points.\n", "utf-8")
    imsave(folder / "photo.png", [[0, 1]], metadata={"Software": None})
    (folder / "templates" / language).mkdir(parents=True)
    (folder / "templates" / language / "degree.yml").write_text(OVERRIDE, "utf-8")
    for name in STYLES if folder.name == "en-sine" else ():
        (folder / "templates/style" / name).parent.mkdir(exist_ok=True)
        shutil.copy(TEMPLATES / "style" / name, folder / "templates/style" / name)
    if "data" in settings:
        shutil.copy(data / settings["data"], folder)


def portable(member):
    if re.search(r"/(\.quarto|\.labreport/(cache|python)|_output/figures)|\.lock$", member.name):
        return None
    return member.replace(mtime=0, uid=0, gid=0, uname="", gname="", deep=False)


def main(data, archive):
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(archive, "w:xz") as tar:
        for name, settings in PROJECTS.items():
            project, handin = Path(scratch, "projects", name), Path(scratch, "hand-ins", name)
            write_project(project, settings, Path(data))
            labreport("pack", project)
            [packed] = project.glob("_output/*.zip")
            with zipfile.ZipFile(packed) as opened:
                opened.extractall(handin)
            packed.unlink()
            tar.add(project, f"projects/{name}", filter=portable)
            tar.add(handin, f"hand-ins/{name}", filter=portable)


if __name__ == "__main__":
    main(*sys.argv[1:])
