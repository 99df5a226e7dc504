"""The passages of problem.yml that describe the model, and how it is fitted and tuned."""

from claims.findings import claims
from claims.findings.comparison import columns
from claims.findings.problem import ALWAYS, any_report
from claims.findings.summary import design_of, many_features
from claims.refits import rows_of
from claims.standing import never_falls


def has_functions(r):
    return r.basis in ("gaussian", "fourier")


@claims("noun", when=any_report)
def noun(r, s):
    yield s.noun, s.noun, True, ALWAYS


@claims("first problem", when=lambda r: r.repeated_comparison)
def first_problem(r, s):
    yield "polynomial", "多项式", r.basis == "powers"
    yield "curve", "曲线拟合"


@claims("sum of functions", when=has_functions)
def sum_of_functions(r, s):
    yield (
        "intercept w_0 plus a weighted sum of M basis functions of each input",
        "截距 w_0 加上每个输入的 M 个基函数的加权和",
    )
    yield "holds a 1 and the values of these functions", "由常数 1 和各基函数在该行的取值组成"
    yield "its training range mapped onto [0, 1]", "在训练集上的范围映射到 [0, 1]"


@claims("model", when=any_report)
def model(r, s):
    """These are the definitions by which `bases` recomputes every fit."""
    curve = r"y(x, \mathbf{w}) = w_0 + w_1 x + \dots + w_M x^M"
    row, bump = r"1, x_n, \dots, x_n^M", r"\phi_j = \exp\bigl(-(u - \mu_j)^2 / 2s^2\bigr)"
    if has_functions(r):
        yield from sum_of_functions(r, s)
    has_indicators = r.basis == "powers" and bool(r.indicators)
    yield "equals its own powers", "各次幂等于其自身", has_indicators, ALWAYS
    phrases = {
        "linear": [
            ("intercept w_0 plus a weighted sum of the features", "截距 w_0 加上各特征的加权和"),
            ("holds a 1 and the features of that row", "由常数 1 和该行的各个特征组成"),
        ],
        "powers": [(curve, curve), (row, row)]
        if r.one_input
        else [
            ("polynomial of degree M in all the features", "全部特征的 M 阶多项式"),
            ("a 1 and every product of up to M features", "常数 1 和该行至多 M 个特征的各种乘积"),
        ],
        "gaussian": [
            (f"Gaussians, {bump}", f"高斯函数 {bump}"),
            ("evenly from 0 to 1, a distance s apart", "从 0 到 1 等间隔排列，间距为 s"),
            (r"A single one has \mu_1 = s = 1/2", r"只有一个基函数时取 \mu_1 = s = 1/2"),
        ],
        "fourier": [(r"\phi_j = \cos(j \pi u)",) * 2],
    }
    yield from ((*each, True, ALWAYS) for each in phrases[r.basis])


@claims("powers", when=any_report)
def powers(r, s):
    if r.basis != "powers":
        return
    yield "each input is first mapped onto [0, 1]", "把各输入线性映射到 [0, 1]"
    if r.one_input:
        yield "powers of u, which is x mapped onto [0, 1]", "把 x 线性映射为 [0, 1] 上的 u"
        yield "High powers of x are nearly parallel", "x 的高次幂近乎线性相关", True, ALWAYS
        yield "loses digits quickly as M grows", "随 M 增大而迅速丢失"
        yield "arithmetic of 50 digits or more", "50 位以上的十进制运算"
        yield "in a well-conditioned basis", "条件数较小的基函数"


@claims("nesting", when=lambda r: r.degree)
def nesting(r, s):
    yield (
        "a larger model need not contain a smaller one, and even the training error may rise",
        "高阶模型未必包含低阶模型，所以训练误差也可能随阶数上升",
        r.basis == "gaussian",
    )
    yield (
        "A higher degree can never raise the training error, since each model contains all the "
        "lower ones",
        "高阶模型包含了所有低阶模型，所以训练误差不会随阶数上升",
        r.basis != "gaussian" and never_falls(r, r.degree.train_rms[::-1]),
    )


@claims("lowest test error", when=lambda r: r.degree)
def lowest_test_error(r, s):
    yield "shows the errors by degree", "误差随阶数的变化见"
    if r.tested:
        errors = list(map(r.printed, r.degree.test_rms))
        m = errors.index(min(errors))
        [error] = s.errors(r.degree.test_rms[m])
        yield "need not follow the training error", "测试误差未必与训练误差同步变化"
        yield (
            f"Its lowest value, {error}, is reached at M = {m}.",
            f"它在 M = {m} 时最小，为 {error}。",
            True,
            ALWAYS,
        )


def by_validation(name, given, otherwise=None):
    """A passage with one phrase if a validation set is given, and perhaps another if not."""

    @claims(name, when=any_report)
    def phrases(r, s):
        if phrase := given if r.validation else otherwise:
            yield *phrase, True, ALWAYS


by_validation("validation instead", ("takes the place of cross-validation", "用它代替交叉验证"))
by_validation(
    "validation stops",
    ("descends on all the training rows and stops on that", "用全部训练样本作下降，以给定的验证集"),
)
by_validation("chooser", ("The validation set", "验证集"), ("Cross-validation", "交叉验证"))
by_validation("degree chooser", ("the validation set", "验证集"), ("leave-one-out", "留一交叉验证"))
by_validation("choosing error", ("validation error", "验证误差"), ("leave-one-out", "留一误差"))


@claims("lasso chooser", when=lambda r: r.lasso)
def lasso_chooser(r, s):
    folds = min(10, len(set(rows_of(r.lab.train))))
    yield "The validation set", "由验证集", bool(r.validation)
    yield f"Cross-validation in {folds} folds", f"经 {folds} 折交叉验证", not r.validation


@claims("stopping rows", when=lambda r: r.early_stopping)
def stopping_rows(r, s):
    yield "@fig-early-stopping", "误差曲线见[@fig-early-stopping]"
    if r.validation:
        rows = len(r.validation)
        yield f"stops on the {rows} validation rows", f"以 {rows} 个验证样本为停止集", True, ALWAYS
        return
    rows, points = sum(~r.refits.descends_on), len(r.lab.train)
    yield (
        f"holds out {rows} of the {points} training rows",
        f"从 {points} 个训练样本中留出 {rows} 个",
        True,
        ALWAYS,
    )


def form(r, s):
    """The form in which `refits` recomputes the ridge study."""
    prml, usual = s.pick("PRML's form", "教材的形式"), s.pick("the usual form", "通常的形式")
    return prml if r.has_prml_ridge else usual


@claims("ridge form", when=any_report)
def ridge_form(r, s):
    yield form(r, s), form(r, s), True, ALWAYS


@claims("ridge fits", when=lambda r: r.ridge)
def ridge_fits(r, s):
    points = len(r.lab.train)
    yield f"the penalty in {form(r, s)}", f"按{form(r, s)}加入正则项", True, ALWAYS
    yield f"keep the same {points} points", f"仍用原来的 {points} 个点", r.one_input, ALWAYS
    for label in "@fig-ridge-fits", "@tbl-ridge-coefficients":
        yield label, label, r.one_input
    yield "@fig-ridge-path", "@fig-ridge-path", not r.one_input


@claims("tuned alike", when=lambda r: r.comparison or r.repeated_comparison)
def tuned_alike(r, s):
    yield "Ridge and the lasso are tuned alike", "岭回归与 Lasso 以相同的方式调参"
    yield "on the validation set", "都由验证集选定", bool(r.validation)
    yield "on the same folds", "使用相同的分折", not r.validation
    yield (
        "Ridge's error here therefore need not equal that of a ridge fit tuned by leave-one-out",
        "岭回归的误差未必与用留一交叉验证调参时相同",
        not r.validation,
    )


@claims("two problems", when=design_of)
def two_problems(r, s):
    yield from many_features(r, s)
    yield (
        f"two problems: {s.model}, and a linear problem with many features.",
        f"一是曲线拟合（{s.model}），二是多特征线性回归。",
        True,
        ALWAYS,
    )


@claims("weights compared", when=lambda r: r.comparison)
def weights_compared(r, s):
    if not r.one_input:
        yield from columns(r, s)
        yield "@tbl-weights sets the methods' weights", "各方法的系数见[@tbl-weights]", True, ALWAYS
