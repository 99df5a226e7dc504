"""The same code cells under labreport and under Quarto's Jupyter engine, after editing one."""

import itertools

import pypdfium2
from commands import LABREPORT, run
from measure import Job
from renders import render_notebook

from labreport.project.init import init

OPENING = """
```{python}
import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(0)
x = np.linspace(0, 1, 30)
t = np.sin(2 * np.pi * x) + rng.normal(0, 0.3, 30)
```
"""
# Of each three cells, one fits, one prints and one draws.
STEP = """
```{python}
w = np.polyfit(x, t, 1 + NUMBER % 9)
```

```{python}
print(f"answer {np.sqrt(np.mean((np.polyval(w, x) - t) ** 2)):.6f}")
```

```{python}
#| label: fig-fitNUMBER
#| fig-cap: Fit NUMBER.
plt.plot(x, t, "o", x, np.polyval(w, x))
plt.xlabel("$x$")
plt.show()
```
"""


def answers(pdf):
    with pypdfium2.PdfDocument(pdf) as pages:
        lines = "\n".join(page.get_textpage().get_text_bounded() for page in pages).splitlines()
    return [line.strip() for line in lines if line.startswith("answer")]


def edited(folder, steps, target):
    text = OPENING + "".join(STEP.replace("NUMBER", str(k)) for k in range(steps))
    report, notebook = init(folder / f"cells{steps}", "en"), folder / f"jupyter{steps}"
    our_texts, their_texts = (
        (text.replace("1 + 1 % 9", f"1 + {k + 20} % 9") for k in itertools.count())
        for _ in range(2)
    )

    def ours():
        report.write_text(f"---\nengine: labreport\n---\n{next(our_texts)}", "utf-8")
        run(*LABREPORT, "render", report.parent, "--to", "pdf")
        return report.parent / "_output/report.pdf"

    def theirs():
        render_notebook(notebook, f"---\njupyter: python3\n---\n{next(their_texts)}", "-t", "typst")
        return notebook / "notebook.pdf"

    def agree(ours, theirs):
        assert answers(ours) == answers(theirs) and len(answers(ours)) == steps

    name = f"{1 + 3 * steps} code cells with {steps} figures, after editing one"
    return Job(name, ours, {"Jupyter": theirs}, agree, target, processes=True)


def jobs(folder):
    yield edited(folder, 3, "2×")
    yield edited(folder, 33, "")
