import numpy as np
from claims.findings import claims
from claims.recomputed import signal
from claims.refits import rows_of
from oracles import BISHOP_T

ROUNDING = 5.1e-7
REASONS = {
    "not chosen": ("not chosen", "未选用"),
    "text": ("text", "文本"),
    "index": ("a row index", "行号"),
    "date": ("dates", "日期"),
    "empty": ("empty", "空列"),
    "constant": ("constant", "常数"),
}


@claims("data.source")
def source(r, s):
    return (from_file if r.data.file else drawn)(r, s)


def drawn(r, s):
    settings, train = r.lab.settings, r.lab.train
    largest, level = abs(train.t - signal(r, train.x)).max(), s.setting(settings.noise_level)
    noise = settings.noise if settings.data == "sine" and settings.noise_level else None
    size, deviation = s.errors(r.data.noise_rms, settings.noise_level / 12**0.5)
    yield (
        f"is Gaussian with standard deviation {level},",
        f"噪声 w(n) 服从标准差为 {level} 的高斯分布",
        noise == "gaussian",
    )
    yield (
        f"is uniform on an interval of width {level} around zero",
        f"宽为 {level} 的区间上均匀分布",
        noise == "uniform" and largest <= settings.noise_level / 2 + ROUNDING,
    )
    yield f"Its standard deviation is {deviation}", f"，标准差为 {deviation}", noise == "uniform"
    yield f"root mean square in this draw is {size}", f"均方根为 {size}"
    yield f"has a root mean square of {size}", ""
    yield (
        "is zero, apart from rounding",
        "六位小数带来的舍入外，本次实验的噪声 w(n) 为零",
        largest <= ROUNDING,
    )
    yield "the textbook's own ten", "教材原有的十个值", np.array_equal(train.t, BISHOP_T)
    yield (
        f"with Gaussian noise of standard deviation {level}",
        f"由随机种子生成，噪声服从标准差为 {level} 的高斯分布",
        settings.noise == "gaussian",
    )


def from_file(r, s):
    file, name = r.data.file, r.lab.settings.data
    train, test = rows_of(r.lab.train), rows_of(r.lab.test)
    used, copies = len(train + test), len(train + test) - len({*train, *test})
    yield f"come from {name}", f"数据来自文件 {name}", True, ("",)
    yield (
        f'The target is "{file.target}", predicted from {s.quoted(file.features)}.',
        f"目标为“{file.target}”，特征为{s.quoted(file.features)}。",
        True,
        ("",),
    )
    yield f"{name} (sheet {file.sheet})", f"{name}（工作表 {file.sheet}）", bool(file.sheet), ("",)
    yield "Columns left out", "未使用的列有", bool(file.left_out), ("",)
    for reason, (en, zh) in REASONS.items():
        if names := s.quoted(name for name in file.left_out if file.left_out[name] == reason):
            yield f"{names} ({en})", f"{names}（{zh}）", True, ("",)
    lines, gaps = s.listed(file.skipped_lines), s.quoted(file.missing)
    yield f"they hold no data: {lines}.", f"因不是数据而跳过的行号：{lines}。", bool(lines), ("",)
    yield (
        f"Dropping {file.rows_dropped} of the rows for a missing value in {gaps} leaves {used}.",
        f"有 {file.rows_dropped} 行因{gaps}中有缺失值而被剔除，剩余 {used} 行",
        file.rows_dropped > 0,
        ("",),
    )
    yield f"None of the {used} rows lacks", f"全部 {used} 行均无缺失值", not file.rows_dropped
    yield (
        f"Copies of other rows, {copies} in all, stay with their original",
        f"其中 {copies} 行与其他行完全相同，每次划分都把相同的行放在同一侧",
        copies > 0 and not {*train} & {*test},
        ("",),
    )


@claims("data.test_set")
def size_of_test_set(r, s):
    yield from rule(r, s)
    yield (
        "fewer than 20 different test points, chance can decide any comparison of test errors, so "
        "the findings below are tentative",
        "互不相同的测试样本不足 20 个，测试误差的高低带有较大的偶然性",
        len(set(rows_of(r.lab.test))) < 20,
        ("",),
    )


@claims("data.rule")
def rule(r, s):
    paired, errors = bool(r.data.file), r.data.rules.standard_errors
    yield s.within, s.within, True, ("within",)
    yield s.beyond, s.beyond, True, ("beyond",)
    yield "compared row by row", "逐行计算二者在测试集上的平方误差之差", paired, ("",)
    yield (
        "counts as worse if its test error is higher as printed, and its squared misses are larger "
        f"on average by more than {errors} standard errors",
        f"只有所列的测试误差不同，且差值的均值超过其 {errors} 倍标准误，才判定优劣",
        paired,
    )
    yield (
        "steady gap can count, while a large one that comes from a few rows may not",
        "小而稳定的差距可能得到确认，仅由少数几行造成的大差距却未必",
        paired,
    )
    yield "rows as independent, which they are not", "假定不同的行相互独立", paired, ("",)
    yield "", "重复测量不满足这一假定"


@claims("data.model")
def model(r, s):
    yield s.model, s.model, True, ("",)
