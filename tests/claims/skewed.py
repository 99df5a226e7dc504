"""Seeded files whose x is spread as badly as users' can be."""

import numpy as np
from oracles import uneven

KINDS = ("far", "clustered", "skewed", "heavy tails", "repeated")


def column(kind, rng, rows):
    if kind == "heavy tails":
        return (rng.standard_cauchy(rows) * 10).round(3)
    if kind == "repeated":
        values = uneven(rng.choice(KINDS[:3]), rng, rng.integers(3, 13))
        return rng.permutation(np.resize(values, rows))
    return uneven(kind, rng, rows)


def skewed_table(number):
    """7 to 200 rows, the target last. Every third has copies, and every seventh three inputs."""
    rng, kind = np.random.default_rng(number), KINDS[number % len(KINDS)]
    rows = round(7 * (200 / 7) ** rng.random())
    X = np.column_stack([column(kind, rng, rows) for _ in range(3 if number % 7 == 6 else 1)])
    x = X[:, 0]
    shapes = [0 * x, x / 3, 3 * np.arcsinh(x), 4 * np.sin(6 * x.argsort().argsort() / rows)]
    t = shapes[rng.integers(len(shapes))] + rng.choice([0.1, 1]) * rng.normal(size=rows)
    table = np.column_stack([X, t.round(4)])
    if number % 3 == 2:
        copies = rng.integers(rows, size=min(200 - rows, rng.integers(1, 2 * rows)))
        table = rng.permutation(np.vstack([table, table[copies]]))
    return table


def skewed_file(folder, number):
    """Writes the file, and returns the settings of its report."""
    table, name = skewed_table(number), f"skewed-{number}.csv"
    header = ",".join([*"abc"[: table.shape[1] - 1], "y"])
    np.savetxt(folder / name, table, "%s", ",", header=header, comments="")
    return {"data": name, "target": "y", "seed": str(number)}
