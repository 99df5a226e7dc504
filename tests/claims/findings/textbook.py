import math
from functools import cache

from claims.findings import claims
from oracles import BISHOP_T, BISHOP_X, polynomial


@claims("textbook.table_1_1")
def table_1_1(r, s):
    d = r.textbook
    every_digit = all(d.deviations[degree] <= 0.005 for degree in "013")
    explained = d.deviations["9"] <= d.rounding_allowance
    largest, allowance = s.fixed(d.deviations["9"], 2), s.fixed(d.rounding_allowance, 1)
    yield (
        "every printed digit of PRML Table 1.1 for M = 0, 1 and 3",
        "对 M = 0, 1, 3 求得的系数与 PRML 表 1.1 逐位一致",
        every_digit,
    )
    yield f"For M = 9 the largest difference is {largest}", f"当 M = 9 时最大相差 {largest}"
    yield (
        f"can explain up to {allowance}",
        f"六位小数，仅此一项就可造成至多 {allowance} 的差别",
        explained,
    )
    yield (
        "differs from PRML Table 1.1 by more than rounding explains",
        "与 PRML 表 1.1 的差别超出了舍入所能解释的范围",
        not (every_digit and explained),
    )


@cache
def textbook_weights(ln_penalty):
    weights = polynomial(BISHOP_X, BISHOP_T, 9, math.exp(ln_penalty), digits=60)
    return [round(float(weight), 2) for weight in weights]


@claims("textbook.table_1_2")
def table_1_2(r, s):
    weak, strong = r.textbook.columns
    mislabelled = all(textbook_weights(each["label"]) != each["book"] for each in (weak, strong))
    exact = textbook_weights(round(weak["matching"], 4)) == weak["book"]
    near = textbook_weights(round(strong["matching"], 1)) == strong["book"]
    first, second = s.fixed(weak["matching"], 4), s.fixed(strong["matching"], 1)
    yield "Table 1.2", "表 1.2"
    yield "does not match its own labels", "与其标注不符", mislabelled
    yield (
        f'"ln λ = {weak["label"]}" is, in all ten entries, the solution at ln λ = {first}',
        f"标为 ln λ = {weak['label']} 的一列，十个系数全部对应 ln λ = {first} 的解",
        exact,
    )
    yield (
        f'"ln λ = {strong["label"]}" is the solution near ln λ = {second}',
        f"标为 ln λ = {strong['label']} 的一列，对应 ln λ 约为 {second} 的解",
        near,
    )
    yield "its weights differ from the book's", "系数也与书中不同", mislabelled
    yield "does not settle", "尚不能确定", not (mislabelled and exact and near)
