"""Whatever a student's code does, each call gets an outcome."""

import numpy as np
import pytest

from labreport.exercise.runner import Call, run

CODE = """\
import os, sys
import numpy as np
from numpy import polyfit as magic
import helpers

def doubles(w):
    print("chatter", {"weights": [0]})
    os.write(1, b"and more")
    return 2 * w
def overflows(w): return w / 0
def draws(w): return [np.random.rand(), np.random.default_rng().random()]
def column(w): return w[:, None]
def pair(w): return w, [1, 2, 3]
def forgets(w): pass
def changes(w):
    w += 1
    return w
def raises(w):
    return helpers.inverse(w)
def stub(w): raise NotImplementedError
def needs_stub(w): return stub(w)
def asks(w):
    try: input("λ?")
    except Exception: return w
def exits(w): sys.exit(0)
def dies(w): os._exit(0)
def babbles(w):
    while True: print("again")
def aliased(w): return magic(w, w, 1)
def modern(w): return np.polynomial.Polynomial.fit(w, w, 1).coef
def through_helper(w): return helpers.fit(w)
def packaged(w):
    from labreport.fits import fit_polynomial
    return fit_polynomial(w, w, 1).coefficients
def evaluates(w): return np.polyval(w, w)  # not polyfit
"""
HELPERS = """\
import numpy as np
def inverse(w):
    return np.linalg.inv(np.zeros((2, 2)))
def fit(w):
    from sklearn.linear_model import Ridge as Mine
    return Mine().fit(w[:, None], w).coef_
"""
W = (np.array([1.0, 2]),)
FAULTS = {
    "column": ("shape", "float64 (2, 1)"),
    "pair": ("shape", "tuple"),
    "forgets": ("shape", "None"),
    "changes": ("changed", "1"),
    "stub": ("unwritten", "NotImplementedError"),
    "needs_stub": ("exception", "NotImplementedError"),
    "asks": ("input", ""),
    "exits": ("exit", ""),
    "dies": ("crash", ""),
    "babbles": ("printing", ""),
    "aliased": ("borrowed", "polyfit"),
    "modern": ("borrowed", "polyfit"),
    "through_helper": ("borrowed", "scikit-learn"),
    "packaged": ("borrowed", "labreport"),
    "missing": ("absent", ""),
}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("实验 1")
    (folder / "helpers.py").write_text(HELPERS, "utf-8")
    (folder / "solvers.py").write_text(CODE, "utf-8-sig", newline="\r\n")
    return folder / "solvers.py"


@pytest.fixture(scope="module")
def outcomes(file):
    names = [*FAULTS, "doubles", "overflows", "draws", "raises", "evaluates"]
    return dict(zip(names, run(file, [Call(name, W) for name in names], 60), strict=True))


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named(outcomes, name):
    assert outcomes[name]["fault"] == FAULTS[name][0]
    assert FAULTS[name][1] in outcomes[name].get("detail", "")


def test_calls_after_faults_get_their_own_arguments_and_plain_answers(outcomes):
    assert outcomes["doubles"] == {"weights": [2, 4]}
    assert outcomes["evaluates"] == {"weights": [3, 4]}
    assert outcomes["overflows"] == {"weights": [None, None]}


def test_an_exception_has_only_the_students_frames(outcomes):
    assert outcomes["raises"]["detail"] == "LinAlgError: Singular matrix"
    assert outcomes["raises"]["frames"] == [
        ["solvers.py", 19, "raises", "return helpers.inverse(w)"],
        ["helpers.py", 3, "inverse", "return np.linalg.inv(np.zeros((2, 2)))"],
    ]


def test_random_numbers_repeat_and_nothing_is_left_behind(file, outcomes):
    assert run(file, [Call("draws", W)] * 2) == [outcomes["draws"]] * 2
    assert {path.name for path in file.parent.iterdir()} == {"solvers.py", "helpers.py"}


@pytest.mark.slow
def test_a_hang_is_waited_for_once(tmp_path):
    file = tmp_path / "solvers.py"
    code = "def f(w):\n  open('tries', 'a', buffering=1).write('1\\n')\n  while 1: pass\ng = abs"
    file.write_text(code, "utf-8")
    hang = {"fault": "hang", "detail": "3"}
    calls = [Call(name, W) for name in "fgf"]
    assert run(file, calls, seconds=3) == [hang, {"weights": [1, 2]}, hang]
    assert (tmp_path / "tries").read_text("utf-8").split() == ["1"]


@pytest.mark.slow
def test_slow_imports_are_not_taken_for_a_hang(tmp_path):
    (file := tmp_path / "solvers.py").write_text("import time\ntime.sleep(3)\nf = abs", "utf-8")
    assert run(file, [Call("f", W)], seconds=3) == [{"weights": [1, 2]}]


@pytest.mark.parametrize(
    ("code", "fault"),
    [("\ndef f(w)：", "syntax"), ("\nimport absent", "exception"), ("\nn = input()", "input")],
)
def test_a_file_that_cannot_load_fails_every_call_with_its_line(tmp_path, code, fault):
    (file := tmp_path / "solvers.py").write_text(code, "utf-8")
    first, second = run(file, [Call("f", W), Call("g", W)])
    assert first == second
    assert (first["fault"], first["loading"], first["frames"][-1][1]) == (fault, True, 2)
