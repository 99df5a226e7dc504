"""The solvers of simulated students: right, and as alike as the algorithms make them."""

import re

SHORT = """
def least_squares(Phi, t):
    {return np.linalg.solve(Phi.T @ Phi, Phi.T @ t)|return np.linalg.lstsq(Phi, t)[0]}

def ridge(Phi, t, penalty):
    D = {Phi.shape[1]|len(Phi.T)}
    A = Phi.T @ Phi + penalty * np.{eye|identity}(D)
    b = Phi.T @ t
    w = {np.linalg.solve(A, b)|np.linalg.inv(A) @ b}
    return w
"""
COORDINATES = """
def lasso(Z, t, penalty):
    {N, D = Z.shape|D = Z.shape[1]|D = len(Z[0])}
    w = {np.zeros(D)|np.zeros(D, dtype=float)|np.full(D, 0.0)}
    for sweep in range(1000):
        old = {w.copy()|np.array(w)|w + 0}
        for j in range(D):
            r = {t - Z @ w + Z[:, j] * w[j]|t - np.delete(Z, j, 1) @ np.delete(w, j)}
            rho = {Z[:, j] @ r|np.dot(Z[:, j], r)|(Z[:, j] * r).sum()|Z.T[j].dot(r)}
            size = {len(t)|Z[:, j] @ Z[:, j]|np.sum(Z[:, j] ** 2)}
            w[j] = {np.sign(rho) * max(abs(rho) - penalty, 0)|(rho - np.clip(rho, -penalty, penalty))} / size
        if {np.max(np.abs(w - old))|np.linalg.norm(w - old)|abs(old - w).sum()} < 1e-9:
            {break|return w}
    return w
"""  # noqa: E501
PROXIMAL = """
def lasso(Z, t, penalty):
    L = {np.linalg.norm(Z, 2) ** 2|np.linalg.eigvalsh(Z.T @ Z)[-1]|np.linalg.svd(Z)[1][0] ** 2}
    w = {np.zeros(Z.shape[1])|np.zeros_like(Z[0])}
    for k in range(5000):
        g = {Z.T @ (Z @ w - t)|Z.T @ Z @ w - Z.T @ t|-np.dot(Z.T, t - np.dot(Z, w))}
        v = {w - g / L|w - 1 / L * g}
        w = {np.sign(v) * np.maximum(np.abs(v) - penalty / L, 0)|v - np.clip(v, -penalty / L, penalty / L)}
    return w
"""  # noqa: E501
CONJUGATE = """
def conjugate_gradient(Phi, t, iterations):
    A = {Phi.T @ Phi|np.dot(Phi.T, Phi)|Phi.T.dot(Phi)}
    w = np.zeros({len(A)|Phi.shape[1]|A.shape[0]})
    r = {Phi.T @ t|Phi.T @ t - A @ w|t @ Phi}
    p = {r|r.copy()}
    for k in range(iterations):
        if {r @ r < 1e-24|np.linalg.norm(r) < 1e-12|not r.any()}:
            {break|return w}
        a = {r @ r / (p @ A @ p)|np.dot(r, r) / np.dot(p, A @ p)|p @ r / (p @ (A @ p))}
        {w = w + a * p|w += a * p}
        s = r - {a * A @ p|a * (A @ p)|A.dot(p) * a}
        {p = s + s @ s / (r @ r) * p|p = s + p * np.sum(s**2) / np.sum(r**2)}
        r = s
    return w
"""
# One student's own way, with a helper.
ORIGINAL = """
def shrink(value, by):
    if value > by:
        return value - by
    return value + by if value < -by else 0.0

def lasso(Z, t, penalty):
    gram, pull = Z.T @ Z, Z.T @ t
    weights, moved, rounds = [0.0] * len(pull), 1.0, 0
    while moved > 1e-10 and rounds < 2000:
        moved, rounds = 0.0, rounds + 1
        for place, row in enumerate(gram):
            rest = sum(g * w for k, (g, w) in enumerate(zip(row, weights)) if k != place)
            fresh = shrink(pull[place] - rest, penalty) / row[place]
            moved = max(moved, abs(fresh - weights[place]))
            weights[place] = fresh
    return np.array(weights)
"""
RENAMED = {"shrink": "soft", "gram": "G", "pull": "c", "weights": "beta", "moved": "delta"}


def honest(rng, lasso=None):
    parts = [SHORT, lasso or rng.choice([COORDINATES, COORDINATES, PROXIMAL]), CONJUGATE]
    chosen = re.sub("{(.*?)}", lambda found: rng.choice(found[1].split("|")), "".join(parts))
    return f"import numpy as np\n{chosen}"


def disguised(code):
    """With other names and numbers, a comment and a line that prints."""
    for name, other in RENAMED.items():
        code = code.replace(name, other)
    code = code.replace("1e-10", "1e-9").replace("2000", "3000")
    return code.replace("    while", "    print('start')  # my own work\n    while")
