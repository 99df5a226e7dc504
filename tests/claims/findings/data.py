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
    "date": ("dates as numbers", "写成数字的日期"),
    "unclear date": ("times, or dates that cannot be read with certainty", "时刻或无法确定的日期"),
    "split": (
        "marks of a split, which the setting split would use",
        "数据集划分标记，可通过设置 split 启用",
    ),
    "redundant": ("categories that repeat another feature", "与其他特征重复的类别"),
    "other variable": ("other variables of the file", "文件中的其他变量"),
    "empty": ("empty", "空列"),
    "constant": ("constant", "常数"),
}
SETS = {
    "train": ("training", "训练集"),
    "validation": ("validation", "验证集"),
    "test": ("test", "测试集"),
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
    samples = {"train": r.lab.train, "validation": r.validation, "test": r.lab.test}
    sets = {name: rows_of(sample) for name, sample in samples.items() if sample}
    used = sum(map(len, sets.values()))
    copies = used - sum(len(set(rows)) for rows in sets.values())
    apart, *_ = r.lab.settings.target_file or [""]
    yield from coded_columns(file, s)
    yield from given_sets(r, s, sets)
    yield f"come from {name}", f"数据来自文件 {name}", True, ("",)
    yield (
        f'The target is "{file.target}"{apart and f" in {apart}"}, '
        f"predicted from {s.quoted(file.features)}.",
        f"目标为{apart and f'文件 {apart} 中的'}“{file.target}”，特征为{s.quoted(file.features)}。",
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
        f"Copies of other rows{' of the same set' * bool(file.sets)}, {copies} in all, stay with",
        f"其中 {copies} 行与{'同一集合中的' * bool(file.sets)}其他行完全相同，"
        "每次划分都把相同的行放在同一侧",
        copies > 0,
        ("",),
    )


def coded_columns(file, s):
    levels = file.baselines.items()
    yield (
        "is 1 in the rows with that level and 0 in the rest. The level that has no feature is "
        + s.listed(f'"{level}" for "{name}"' for name, level in levels)
        + ".",
        "取此值时为 1，否则为 0；"
        + "，".join(f"“{name}”以“{level}”为基准" for name, level in levels)
        + "。",
        bool(levels) and not {f"{name}={level}" for name, level in levels} & {*file.features},
        ("",),
    )
    for name, first in file.first_dates.items():
        yield (
            f'The dates in "{name}" are counted in days from {first}.',
            f"“{name}”中的日期换算为自 {first} 起的天数。",
            True,
            ("",),
        )


def given_sets(r, s, sets):
    file, settings = r.data.file, r.lab.settings
    for name in file.sets:
        part, (en, zh) = getattr(file.sets, name), SETS[name]
        if part.marks:
            marks = s.quoted(part.marks)
            en += f' set is the rows with {marks} in "{settings.split}"'
            zh += f"为“{settings.split}”列中标有{marks}的行"
        elif part.variables:
            en += f" set is the variables {s.quoted(part.variables)} of {part.file}"
            zh += f"为文件 {part.file} 中的变量{s.quoted(part.variables)}"
        else:
            path = getattr(settings, name.replace("train", "data"))
            en, zh = f"{en} set is read from {path}", f"{zh}取自文件 {path}"
            if part.sheet:
                en, zh = f"{en} (sheet {part.sheet})", f"{zh}（工作表 {part.sheet}）"
        if part.target_file not in (None, file.target_file):
            en += f", with targets from {part.target_file}"
            zh += f"，目标值取自 {part.target_file}"
        if lines := s.listed(part.skipped_lines):
            en, zh = f"{en} (lines skipped: {lines})", f"{zh}（跳过的行号：{lines}）"
        yield f"The {en}.", f"{zh}。", True, ("",)
    yield (
        "The seed draws the test set from those training rows",
        "测试集由随机种子从上述训练集中抽出",
        bool(file.sets) and r.tested and "test" not in file.sets,
        ("",),
    )
    training = set(sets["train"])
    for name in sets.keys() - {"train"}:
        (en, zh), shared = SETS[name], sum(row in training for row in sets[name])
        yield (
            f"The {en} set is kept as given, although the training set has {shared} of its rows "
            "too, which can make its error look smaller",
            f"{zh}按给定的原样使用，但其中有 {shared} 行也出现在训练集中，其误差可能因此偏小",
            shared > 0,
            ("",),
        )


@claims("data.test_set")
def size_of_test_set(r, s):
    yield from rule(r, s)
    yield (
        "With no test set, this report makes no claim about the error on new data",
        "没有测试集，本报告不对新数据上的误差下结论",
        not r.tested,
        ("",),
    )
    yield (
        "fewer than 20 different test points, chance can decide any comparison of test errors, so "
        "the findings below are tentative",
        "互不相同的测试样本不足 20 个，测试误差的高低带有较大的偶然性",
        0 < len(set(rows_of(r.lab.test))) < 20,
        ("",),
    )


@claims("data.rule")
def rule(r, s):
    if not r.tested:
        return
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
