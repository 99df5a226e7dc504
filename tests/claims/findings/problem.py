"""The passages of problem.yml that describe the data and the part that each set plays."""

import numpy as np
from claims.findings import MODELS, claims
from claims.findings.data import size_of_test_set, source

ALWAYS = ("",)


def any_report(r):
    return True


def drawn(r):
    return not r.data.file


def is_sine(r):
    return r.lab.settings.signal == "sine"


def is_even(r):
    x = r.lab.train.x
    return np.allclose(x, np.linspace(*r.lab.settings.domain, len(x)), rtol=1e-14, atol=1e-14)


def sizes(r):
    return len(r.lab.train), len(r.validation or ()), len(r.lab.test)


@claims("title", when=any_report)
def title(r, s):
    yield "polynomial regression", "多项式回归中的过拟合", r.basis == "powers", ALWAYS
    yield "linear regression", "线性回归中的过拟合"


def named_models(r, s):
    if r.basis == "linear":
        return s.pick("Linear models", "线性模型")
    (en, zh), m = MODELS[r.basis], r.data.degree
    return s.pick(f"{en.capitalize()}s of degree up to {m}", f"最高 {m} 阶的{zh}")


@claims("models", when=any_report)
def models(r, s):
    yield named_models(r, s), named_models(r, s), True, ALWAYS


def predicting(r, s):
    file, named = r.data.file, named_models(r, s)
    inputs = s.pick(f"{len(file.features)} features", f"{len(file.features)} 个特征")
    inputs = s.quoted(file.features) if r.one_input else inputs
    return s.pick(
        f'{named} in {inputs} are fitted to predict "{file.target}"',
        f"用{named}由{inputs}预测“{file.target}”",
    )


@claims("models of the file", when=lambda r: r.data.file)
def models_of_the_file(r, s):
    yield predicting(r, s), predicting(r, s), True, ALWAYS


@claims("problem in brief", when=any_report)
def in_brief(r, s):
    points, _, tests = sizes(r)
    if drawn(r):
        curve = s.pick("a sine wave", "正弦曲线")
        curve = curve if is_sine(r) else s.pick("a known curve", "一条已知曲线")
        yield (
            f"{named_models(r, s)} are fitted to {points} samples of {curve} "
            f"and judged on {tests} new",
            f"用{named_models(r, s)}拟合{curve}上的 {points} 个样本，并在另外 {tests} 个样本上检验",
        )
        return
    yield f"{predicting(r, s)} from {points} rows", f"，{predicting(r, s)}。", True, ALWAYS
    yield "", f"中的 {points} 行为训练集"
    yield f"judged on {tests} other rows", f"、{tests} 行为测试集", r.tested, ALWAYS
    yield "There is no test set", "不设测试集", not r.tested, ALWAYS


@claims("signal", when=drawn)
def signal(r, s):
    yield "a sine wave", "正弦曲线", is_sine(r), ALWAYS
    yield "a known curve", "已知曲线"


@claims("signal in full", when=drawn)
def signal_in_full(r, s):
    yield "one period of a sine", "一个周期的正弦信号", is_sine(r), ALWAYS
    yield "a known curve", "给定的信号"


@claims("spacing", when=drawn)
def spacing(r, s):
    yield "evenly spaced", "等间隔", is_even(r)
    yield "random", "随机", not is_even(r)


def tex(r):
    """The package's own for a formula, which tests/project/test_formula.py checks."""
    sine = r"\sin\frac{2\pi (x - x_\mathrm{min})}{x_\mathrm{max} - x_\mathrm{min}}"
    return sine if is_sine(r) else r.data.formula


@claims("formula", when=drawn)
def formula(r, s):
    yield tex(r), tex(r), True, ALWAYS


@claims("samples", when=drawn)
def samples(r, s):
    of_x = rf"f(x) = {tex(r)}, \qquad s(n) = f(x_n)"
    of_n = r"s(n) = \sin\frac{2\pi n}{N - 1}, \qquad x(n) = s(n) + w(n), \qquad n = 0, \dots, N - 1"
    yield of_x, of_x
    yield of_n, of_n, is_sine(r) and is_even(r), ALWAYS
    yield "{#eq-data}", "{#eq-data}"


@claims("split", when=lambda r: r.data.file)
def split(r, s):
    points, held, tests = sizes(r)
    given = bool(r.data.file.sets)
    yield (
        f"N = {points} rows for training, {held} for validation and {tests} for testing",
        f"训练集有 N = {points} 行，验证集 {held} 行，测试集 {tests} 行",
        held > 0 and tests > 0,
    )
    yield (
        f"N = {points} rows for training and {held} for validation",
        f"训练集有 N = {points} 行，验证集 {held} 行。",
        held > 0 and not tests,
    )
    yield (
        f"N = {points} rows for training and {tests} for testing",
        f"训练集有 N = {points} 行，测试集 {tests} 行",
        tests > 0 and not held,
    )
    yield (
        f"The seed splits these rows at random into N = {points} for training and {tests} for test",
        f"按随机种子将这些行分为训练集（N = {points}）和测试集（{tests} 行）",
        tests > 0 and not given,
        ALWAYS,
    )
    yield (
        f"All N = {points} rows are fitted",
        f"全部 N = {points} 行都用于拟合",
        points == r.data.file.rows_used,
    )


@claims("data", when=any_report)
def data(r, s):
    yield from source(r, s)
    yield from size_of_test_set(r, s)
    if not drawn(r):
        yield from split(r, s)
        yield "@tbl-columns summarises the columns", "各列概况见[@tbl-columns]", True, ALWAYS
        yield "Below, t_n is the target in row n", "t_n 表示第 n 行的目标值"
        return
    yield from samples(r, s)
    (points, _, tests), (low, high) = sizes(r), map(s.setting, r.lab.settings.domain)
    curve = s.pick("one period of a sine", "一个周期的正弦信号")
    curve = curve if is_sine(r) else s.pick("a known curve", "给定的信号")
    how = s.pick("evenly spaced", "等间隔") if is_even(r) else s.pick("random", "随机")
    yield (
        f"The signal is {curve}, sampled at N = {points} {how} inputs from {low} to {high}:",
        f"在 {low} 到 {high} 之间{how}取 N = {points} 个点，对{curve}采样",
        True,
        ALWAYS,
    )
    yield "@fig-sequences shows the three sequences", "三个序列如[@fig-sequences] 所示"
    yield "its target t_n is the noisy value x(n)", "目标值 t_n 即含噪的 x(n)"
    gaps = np.diff(r.lab.test.x)
    yield (
        f"test set has {tests} evenly spread inputs",
        f"测试集含 {tests} 个等间隔的输入",
        np.allclose(gaps, gaps[0]),
    )


@claims("roles", when=any_report)
def roles(r, s):
    held = bool(r.validation)
    yield "is fitted to the training set.", "一律用训练集拟合，", held
    yield "validation set chooses any degree or penalty", "正则化参数由验证集选定", held, ALWAYS
    yield "fitted and tuned on the training set", "拟合与调参一律只用训练集", not held
    yield "the test set serves only to judge", "测试集仅用于评价", r.tested, ALWAYS
    yield "tuned on all the rows", "使用全部数据", not (held or r.tested)


@claims("tuned on", when=any_report)
def tuned_on(r, s):
    yield "the training set", "", not r.validation
    yield "", "训练集"
    yield "the training and validation sets", "训练集和验证集", bool(r.validation), ALWAYS
