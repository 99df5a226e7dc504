from claims.findings import claims

SUMMARIES = ("in brief", "in conclusion")


def against_best(r, m):
    """Whether its test error is more than 25% above the best, and whether that is established."""
    d, f = r.degree, r.refits
    far = r.above_by(r.rules.clearly, d.test_rms[m], d.test_rms[d.best])
    return far, far and r.worse(f.degree(m), f.degree(d.best))


def may_be_chance(holds):
    return (
        "varies so much from row to row that these test rows cannot tell it from chance",
        "这一差距在各行之间起伏很大，凭这些测试样本尚不能排除偶然因素",
        holds,
    )


@claims("degree.drawn")
def drawn(r, s):
    yield "the predictions against the observed", "预测值与观测值的对照", not r.one_input, ("",)


@claims("degree.underfit")
def underfit(r, s):
    d, m = r.degree, r.degree.simple
    train, test = s.errors(d.train_rms[m], d.test_rms[m])
    yield "Underfitting.", "欠拟合："
    if not r.tested:
        yield f"M = {m} misses the training points by {train}.", f"M = {m} 的训练误差为 {train}。"
        return
    far, clear = against_best(r, m)
    yield f"M = {m} is too simple", f"M = {m} 的模型过于简单", clear and m < d.best
    yield (
        "cannot follow the shape that the better one finds",
        "跟不上数据的形状",
        r.below(d.train_rms[d.best], d.train_rms[m]),
    )
    yield (
        f"training points by {train} and the test points by {test}",
        f"训练误差为 {train}，测试误差为 {test}",
    )
    yield f"M = {m} has a test error of {test}", f"M = {m} 的测试误差为 {test}"
    yield f"more than {s.clearly} above the best", f"比最优阶数高出 {s.clearly} 以上", far
    yield "", f"比最优阶数的测试误差高出 {s.clearly} 以上", far
    yield may_be_chance(not clear)
    yield "evidence for it is weak", "本次实验中不明显", not clear
    yield f"at most {s.clearly} above the best", f"比最优阶数高出不超过 {s.clearly}", not far
    yield (
        "shows none: no degree predicts the test points better than a constant",
        "没有出现，任何阶数对测试样本的预测都不比常数更好",
        r.printed(d.test_rms[0]) == r.lowest(d.test_rms),
        ("",),
    )


@claims("degree.training")
def training(r, s):
    m, points = r.degree.highest, len(r.lab.train)
    [error] = s.errors(r.degree.train_rms[m])
    features = r.refits.plain_design(m)
    weights, unique = len(features.gram), features.rank() == len(features.gram)
    yield "Overfitting.", "过拟合："
    yield (
        f"M = {m} the {points} points do not determine all {weights} weights",
        f"M = {m} 时，{points} 个样本不足以确定全部 {weights} 个系数",
        not unique,
        ("",),
    )
    yield "Many solutions fit them equally well", "拟合得同样好的解有无穷多个", not unique
    yield (
        "because at these inputs some columns of Phi follow from the others",
        "因为 Phi 的各列在这些输入上线性相关",
        not unique and weights <= points,
        ("",),
    )
    # The recomputed weights and errors are those of this solution.
    yield "the shortest is shown.", "给出范数最小的解", r.one_input
    yield "shown, measured in standardised weights", "给出标准化系数的范数最小的解", not r.one_input
    yield f"Its training error is {error}", f"其训练误差为 {error}"
    yield (
        f"M = {m} there are as many weights as",
        f"M = {m} 时系数个数与样本数相等",
        weights == points and unique,
    )
    yield "the training error is zero", "训练误差为零", r.printed(r.degree.train_rms[m]) == 0
    yield (
        f"M = {m} there are {weights} weights for {points} points, and the training error is "
        + error,
        f"M = {m} 时用 {weights} 个系数拟合 {points} 个样本，训练误差为 {error}",
        weights < points and unique,
    )


@claims("degree.overfit")
def overfit(r, s):
    yield from choice(r, s)
    if not r.tested:
        yield "says nothing of how it would predict", "并不能说明它对新样本的预测如何", True, ("",)
        return
    d, m, best = r.degree, r.degree.highest, r.degree.best
    (far, clear), [test] = against_best(r, m), s.errors(d.test_rms[m])
    beaten, unsure = r.lowest(d.test_rms) < r.printed(d.test_rms[m]), far and not clear
    yield (
        f"test error is {test}, more than {s.clearly} above that of M = {best}.",
        f"{test}，比 M = {best} 高出 {s.clearly} 以上",
        far,
    )
    yield "", f"测试误差达到 {test}"
    yield "", f"测试误差为 {test}"
    yield (
        "The extra weights describe these particular points, and not the pattern",
        "多出的系数描述的只是这一组样本，而不是背后的规律",
        clear and best < m,
    )
    yield "suggests overfitting but does not establish it", "有过拟合的迹象；", unsure
    yield may_be_chance(unsure)
    yield (
        f"{test}, is above that of M = {best} by no more than {s.clearly}, so the lower degrees "
        "reveal mild overfitting at most",
        f"比 M = {best} 高出不超过 {s.clearly}，与低阶相比，至多有轻微的过拟合",
        beaten and not far,
    )
    yield (
        f"No lower degree beats its test error of {test}, so comparing degrees reveals no overfit",
        "没有哪个更低的阶数比它更好，因此各阶之间的比较未显示过拟合",
        not beaten,
    )
    yield f"Degree {m} overfits", f"{m} 阶{s.noun}出现过拟合", clear
    yield f"Degree {m} clearly overfits", f"{m} 阶{s.noun}明显过拟合", clear
    yield (
        f"Degree {m} has a higher test error than degree {best}, but that may be chance",
        f"{m} 阶的测试误差高于 {best} 阶，但尚不能排除偶然因素",
        unsure,
    )
    yield (
        f"Overfitting at degree {m} is suggested but not established",
        f"{m} 阶{s.noun}有过拟合的迹象，但证据不足",
        unsure,
    )
    yield (
        f"At degree {m} the test error is no more than {s.clearly} above the lowest",
        f"{m} 阶的测试误差比最小值高出不超过 {s.clearly}",
        not far,
    )
    yield (
        f"Beside the lower degrees, degree {m} shows little sign of overfitting",
        f"与低阶相比，{m} 阶{s.noun}的过拟合并不明显",
        not far,
    )
    yield f"No lower degree beats degree {m} on", f"更低的阶数均未能胜过 {m} 阶", not beaten


@claims("degree.weights")
def weights(r, s):
    d = r.degree
    sizes = [max(map(abs, d.coefficients[str(m)])) for m in (d.highest, d.previous)]
    now, before = map(s.significant, sizes)
    yield "grow by orders of magnitude", "系数增大了几个数量级", sizes[0] >= 100 * sizes[1]
    yield (
        f"the largest in size is {now}, against {before} at M = {d.previous}",
        f"绝对值最大的系数在 M = {d.previous} 时为 {before}，此时则达到 {now}",
    )
    yield (
        f"The largest weight has size {now}, against {before} at M = {d.previous}",
        f"最大值为 {now}，M = {d.previous} 时为 {before}",
    )


@claims("degree.choice")
def choice(r, s):
    yield from ends(r, s)
    d, m, best = r.degree, r.degree.chosen, r.degree.best
    if not r.tested:
        yield f"It picks M = {m}.", f"它选出 M = {m}。"
        yield f"{s.chooser} chooses degree {m}.", f"{s.chooser}选出 {m} 阶。", True, SUMMARIES
        return
    chosen, lowest = s.errors(d.test_rms[m], d.test_rms[best])
    fits, same = [r.refits.degree(m), r.refits.degree(best)], m == best
    yield f"It picks M = {m}", f"它选出 M = {m}"
    yield "which also has the lowest test error", "测试误差也在该阶最小", same
    yield (
        f"whose test error is {chosen} against {lowest} at M = {best}; {s.within}",
        f"测试误差为 {chosen}，而 M = {best} 时为 {lowest}，{s.within}",
        not same and r.level(*fits),
    )
    yield (
        f"rather than M = {best}, which raises the test error from {lowest} to {chosen}",
        f"而非 M = {best}，测试误差因此由 {lowest} 升至 {chosen}",
        r.worse(*fits),
    )
    # The abstract and the conclusion give both cross-validation's degree and the test set's.
    yield f"{s.chooser} chooses degree {m},", f"{s.chooser}选出 {m} 阶", True, SUMMARIES
    yield (
        f"which also has the lowest root-mean-square test error, {lowest}",
        f"测试集上的均方根误差也在该阶最小，为 {lowest}",
        same,
        ("in brief",),
    )
    yield (
        f"test error of {chosen}; in hindsight, degree {best} has the lowest, {lowest}",
        f"均方根误差为 {chosen}；事后看，误差在 {best} 阶时最小，为 {lowest}",
        not same,
        ("in brief",),
    )
    yield "the test set agrees", "与测试集上的结果一致", same, ("in conclusion",)
    yield (
        f"while the test error is lowest at degree {best}",
        f"而测试误差在 {best} 阶时最小",
        not same,
        ("in conclusion",),
    )


@claims("ends", when=lambda r: r.degree)
def ends(r, s):
    d = r.degree
    yield (
        "high degrees extrapolate far worse than they interpolate",
        "高阶多项式的外推远不如内插可靠",
        r.basis == "powers" and r.one_input and not r.validation,
    )
    if d.ends_share is not None:
        share = s.percent(d.ends_share)
        yield (
            f"At M = {d.ends_degree} the points at the two ends give {share} of the squared",
            f"当 M = {d.ends_degree} 时，两端的样本占留一平方误差的 {share}",
        )
