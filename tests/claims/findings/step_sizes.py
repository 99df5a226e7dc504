"""The optimisers' penalty, rank and step sizes."""

from claims.findings import claims
from claims.spectra import eigenvalues

ALWAYS = ("",)


@claims("optimisers.penalty")
def penalty(r, s):
    given = s.setting(value := r.lab.settings.descent_penalty)
    yield (
        "E includes the penalty λlVertmathbf{w}rVert^2/2 on every weight, with "
        f"λ = {given}, which adds λ to each eigenvalue",
        f"E 含作用于全部系数的正则项 λlVertmathbf{{w}}rVert^2/2，λ = {given}，各特征值因此都增加 λ",
        value > 0,
        ALWAYS,
    )


@claims("optimisers.rank")
def rank(r, s):
    m = r.data.degree
    yield (
        f"At M = {m} the points do not determine every weight",
        f"M = {m} 时样本不足以确定全部系数",
        len(eigenvalues(r, m)) <= m,
        ALWAYS,
    )
    yield "these are left out of κ", "迭代不会沿未确定的方向移动，故 κ 不计这些方向"


@claims("optimisers.steps")
def steps(r, s):
    m, sizes = r.data.degree, r.lab.settings.step_sizes
    limit = 2 / eigenvalues(r, m)[0]
    long = [s.setting(size) for size in sizes if size > limit]
    shown = s.significant(limit)
    yield f"At M = {m} the limit is {shown},", f"当 M = {m} 时上限为 {shown}，"
    yield "no run diverges", "所试步长均未发散", not long, ALWAYS
    yield "every run diverges", "所试步长全部发散", len(long) == len(sizes), ALWAYS
    yield (
        f"the run diverges with eta = {s.listed(long)}.",
        f"eta 取 {'、'.join(long)} 时迭代发散",
        bool(long),
    )
