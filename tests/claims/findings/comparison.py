import numpy as np
from claims.bases import term_names
from claims.findings import METHODS, claims
from claims.findings.degree import against_best


def cures(r):
    return {name: getattr(r.refits, name) for name in METHODS if name != "least_squares"}


@claims("comparison.main")
def main(r, s):
    yield from overfitting(r, s)
    errors, fits = r.comparison.main.test_rms, {name: getattr(r.refits, name) for name in METHODS}
    best = min(METHODS, key=lambda name: r.printed(errors[name]))
    behind = [name for name in METHODS if r.worse(fits[name], fits[best])]
    level, [lowest] = (
        s.methods(name for name in METHODS if name not in behind),
        s.errors(errors[best]),
    )
    yield f"For {s.model},", f"{s.model}的四种拟合中"
    yield (
        f"{s.methods([best])} has the lowest test error, and each of the others is higher "
        + s.beyond,
        f"{s.methods([best])}的测试误差最小，其余三种与它的{s.beyond}",
        len(behind) == 3,
    )
    yield f"the lowest test error is {lowest}", f"最小的测试误差为 {lowest}"
    yield (
        f"higher {s.beyond} only for {s.methods(behind)}, "
        f"so there is no clear winner among {level}.",
        f"与之{s.beyond}的只有{s.methods(behind)}，{level}之间尚不能确定谁最好",
        0 < len(behind) < 3,
    )
    yield (
        f"no method trails the best {s.beyond}, so this run has no clear winner",
        f"没有哪一种与最优者的{s.beyond}，本次实验尚不能确定谁最好",
        not behind,
    )


@claims("comparison.overfitting")
def overfitting(r, s, summed_up="in conclusion"):
    """The report must say whether it was found. `summed_up` is the form that does so briefly."""
    better = s.methods(k for k, fit in cures(r).items() if r.worse(r.refits.least_squares, fit))
    yield (
        f"Least squares trails {better} {s.beyond}, which shows that it overfits",
        f"最小二乘法不如{better}，{s.beyond}，可见它存在过拟合",
        bool(better),
    )
    yield (
        f"Least squares trails none of the cures {s.beyond}",
        f"以{s.beyond}为标准，三种改进方法都未能胜过最小二乘法",
        not better,
    )
    yield (
        "The gain from restraining the weights shows that least squares overfits",
        "约束系数能降低测试误差，说明最小二乘法存在过拟合",
        bool(better),
        (summed_up,),
    )
    # A report that has called the highest degree overfitted must not seem to take that back.
    seen = bool(r.degree) and against_best(r, r.degree.highest)[1]
    yield (
        "this comparison finds no overfitting",
        "这一比较未发现过拟合",
        not better and not seen,
        ("", summed_up),
    )
    yield (
        f"no cure is shown to reduce the overfitting of degree {r.data.degree}",
        f"尚不能认为这些方法减轻了 {r.data.degree} 阶{s.noun}的过拟合",
        not better and seen,
        ("", summed_up),
    )


@claims("comparison.many_features")
def many_features(r, s):
    errors, r = r.comparison.many_features.test_rms, r.reading("many_features")
    level = [name for name in METHODS if r.close(errors[name], min(errors.values()))]
    names = s.methods(level)
    yield f", {names} leads {s.beyond}", f"，{names}最好，其余三种与它的{s.beyond}", len(level) == 1
    yield (
        f", {names} lie within {s.margin} of the lowest",
        f"，{names}的测试误差比最小值高出不超过 {s.margin}",
        len(level) > 1,
    )
    yield (
        f"all four methods lie within {s.margin} of the best",
        f"四种方法的测试误差相差不超过 {s.margin}",
        len(level) == 4,
    )


@claims("comparison.columns")
def columns(r, s):
    Z, t = r.refits.features[0], r.lab.train.t
    rank, names = (
        np.linalg.matrix_rank(Z),
        term_names(r.basis, r.data.file.features, r.data.degree, r.indicators),
    )
    redundant = {
        name for k, name in enumerate(names) if np.linalg.matrix_rank(np.delete(Z, k, 1)) == rank
    }
    smallest = np.linalg.pinv(Z, rtol=1e-10) @ (t - t.mean())
    shown, named = r.comparison.standardised.least_squares, r.comparison.collinear
    is_smallest = np.allclose(shown, smallest, rtol=1e-6, atol=1e-9 * t.std())
    yield (
        "the change in the prediction for one standard deviation",
        "每变化一个标准差，预测值随之变化多少",
        is_smallest and not redundant,
    )
    yield (
        f"constant or follow from one another: {s.quoted(named)}.",
        f"{s.quoted(named)}为常数或彼此线性相关",
        bool(named) and set(named) <= redundant,
    )
    yield (
        "more weights than training rows",
        "系数个数多于训练样本数",
        len(names) + 1 > len(t),
    )
    yield "squares then has many solutions", "最小二乘解不唯一", rank < len(names)
    yield "squares has many solutions", "", rank < len(names)
    yield "the table shows the smallest", "范数最小的解", is_smallest
