import math
from fractions import Fraction

import numpy as np
from claims.findings import claims
from claims.posterior import degrees, log_evidences, noise_variance, posterior

ALWAYS = ("",)


def is_books(r):
    return r.lab.settings.data == "bishop" and r.basis == "powers" and r.has_prml_ridge


def is_a_peak(r):
    """Whether a twentieth more or less α lowers the evidence of the best model."""
    best = degrees(r)[int(np.argmax(evidences := log_evidences(r)))]
    return all(posterior(r, best, k).log_evidence < max(evidences) for k in (0.95, 1.05))


def is_noiseless(r):
    t = r.lab.train.t - (0 if r.has_prml_ridge else r.lab.train.t.mean())
    return r.bayes.beta * (np.mean(t**2) or 1) > 0.99e16


@claims("bayes.prior")
def prior(r, s):
    raw = r.has_prml_ridge
    yield "covers all the raw weights", "作用于全部原始系数", raw
    yield "covers the weights of the standardised features", "作用于标准化特征的系数", not raw
    yield "The intercept has a flat prior", "截距取平坦先验", not raw


@claims("bayes.precisions")
def precisions(r, s):
    alpha, beta, m = r.bayes.alpha, r.bayes.beta, r.bayes.noise_degree
    ln, [noise] = s.fixed(math.log(alpha / beta), 2), s.errors(beta**-0.5)
    yield (
        f"own values are used, alpha = 0.005 and beta = 11.1, so ln λ = {ln}.",
        f"沿用教材的取值 alpha = 0.005、beta = 11.1，即 ln λ = {ln}。",
        is_books(r) and (alpha, beta) == (0.005, 11.1),
    )
    yield (
        "The training set supplies both values (compare PRML section 3.5)",
        "两个参数都由训练集估计（对照 PRML 3.5 节）",
        not is_books(r),
    )
    if is_books(r):
        return
    at = s.pick(f", at M = {m},", f"（M = {m}）") if r.data.degree else ""
    yield (
        f"would show no noise, so beta comes from the residuals of one{at} with at most half as "
        "many effective weights as different points",
        f"显示不出噪声，所以 beta 取自一个有效参数至多为不同样本数一半的拟合{at}，",
    )
    yield "Whatever it misses counts as noise", "其残差全部算作噪声"
    variance = None if is_noiseless(r) else noise_variance(r)
    yield (
        f"so beta = {s.significant(beta)}, which stands for a standard deviation of {noise}.",
        f"得 beta = {s.significant(beta)}，对应的标准差为 {noise}。",
        variance is None or float(f"{1 / variance:.3g}") == beta,  # used as rounded
    )
    yield (
        f"the highest evidence that any model reaches is at alpha = {s.significant(alpha)}, or "
        f"ln λ = {ln}.",
        f"所能达到的最高证据出现在 alpha = {s.significant(alpha)} 处，即 ln λ = {ln}。",
        at_limit(r) or is_a_peak(r),
    )
    yield "This one pair is used throughout", "本节始终使用这一组取值"


def at_limit(r):
    """docs/methods.md gives the ends: ridge's range, extended downwards for faint noise."""
    low, high = (-30, 5) if r.has_prml_ridge else (-20, 15)
    ln = math.log(r.bayes.alpha / r.bayes.beta)
    return is_noiseless(r) or ln > high - 0.01 or (ln < low + 0.26 and not is_a_peak(r))


@claims("bayes.search")
def search(r, s):
    yield (
        "One of the two lies at a limit of its search",
        "其中一个取值落在搜索范围的边界上；模型恰好穿过各点，或从中找不到规律时",
        at_limit(r),
        ALWAYS,
    )


@claims("bayes.coverage")
def coverage(r, s):
    if r.tested:
        found = posterior(r, r.data.degree)
        share = s.percent(np.mean(abs(r.lab.test.t - found.mean) <= found.deviation))
        yield (
            f"holds {share} of the test targets, where the model expects 68%",
            f"有 {share} 落在该区间内，模型自身的预期是 68%",
            True,
            ALWAYS,
        )


def ranking(r):
    """The printed log evidences, and the degrees from the highest, the simpler first in a tie."""
    shown = [Fraction(f"{each:.2f}") for each in log_evidences(r)]
    return shown, sorted(range(len(shown)), key=lambda m: -shown[m])


@claims("bayes.peak")
def peak(r, s):
    shown, (best, second, *_) = ranking(r)
    top, next_ = (s.fixed(float(shown[m]), 2) for m in (best, second))
    clear = shown[best] - shown[second] > 1
    yield f"is highest at M = {best}, with {top},", f"在 M = {best} 时最高，为 {top}，"
    yield (
        f"clearly ahead of {next_} at M = {second}.",
        f"明显领先于 M = {second} 时的 {next_}。",
        clear,
    )
    yield (
        f"but M = {second} has {next_}, and a gap of 1 or less is weak support",
        f"但 M = {second} 时也有 {next_}，差距不超过 1，只算微弱的支持",
        not clear,
    )


@claims("bayes.choice")
def choice(r, s):
    best = ranking(r)[1][0]
    chosen = r.degree.chosen if r.degree else r.bayes.chosen  # the degree study's is recomputed
    by = s.pick("leave-one-out cross-validation", "留一交叉验证")
    by, same = s.pick("the validation set", "验证集") if r.validation else by, chosen == best
    yield (
        f"For least squares, {by} chooses the same degree",
        f"对最小二乘拟合，{by}选出的也是这个阶数",
        same,
    )
    yield (
        f"For least squares, {by} chooses M = {chosen} instead",
        f"对最小二乘拟合，{by}选出的则是 M = {chosen}。",
        not same,
    )
    yield f"evidence is highest at degree {best},", f"证据在 {best} 阶时最高"
    yield f"which {by} also chooses", f"与{by}的选择一致", same
    yield (
        f"while {by} chooses degree {chosen} for least squares",
        f"而{by}为最小二乘拟合选出的是 {chosen} 阶",
        not same,
    )
