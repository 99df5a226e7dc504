import numpy as np
from claims.findings import claims


@claims("lasso.search")
def search(r, s):
    yield (
        "the smallest penalty tried, so a smaller one might do better",
        "搜索范围内的最小值，更小的值或许更好",
        r.lasso.ln_penalty == r.plotted["lasso"].ln_penalties.min(),
        ("",),
    )


@claims("lasso.kept")
def kept(r, s):
    count, total = np.count_nonzero(r.lasso.standardised), len(r.lasso.standardised)
    yield "@tbl-lasso-weights", "@tbl-lasso-weights"
    yield "the lasso keeps no weight", "所有系数均为零", count == 0
    yield "is a constant", "退化为常数", not any(r.lasso.coefficients[1:])
    yield (
        f"the lasso keeps {count} of the {total} weights",
        f"{total} 个系数中保留了 {count} 个",
        0 < count < total,
    )
    yield (
        "Neighbouring powers can stand in for one another",
        "相邻的幂次可以互相替代，因此不宜",
        r.one_input and r.basis == "powers" and total > 1,
    )
    yield "sets the rest to exactly zero", "其余恰好为零", count < total
    yield "the lasso keeps every weight", "全部系数都被保留", count == total
    yield "discards no feature", "没有剔除任何特征", count == total


@claims("lasso.effect")
def effect(r, s):
    if not r.tested:
        [error] = s.errors(r.lasso.train_rms)
        yield f"Its training error is {error}", f"该模型的训练误差为 {error}"
        return
    new, old = r.refits.lasso, r.refits.least_squares
    own, plain = s.errors(r.lasso.test_rms, r.lasso.plain_test_rms)
    yield f"Its test error is {own}", f"该模型的测试误差为 {own}"
    yield f"down from {plain} for least squares", f"低于最小二乘法的 {plain}", r.worse(old, new)
    yield f"worse than the {plain} of least squares", f"高于最小二乘法的 {plain}", r.worse(new, old)
    yield (
        f"against {plain} for least squares; {s.within}",
        f"最小二乘法为 {plain}，{s.within}",
        r.level(new, old),
    )
