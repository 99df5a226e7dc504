from claims.findings import claims
from claims.findings.comparison import cures, overfitting

NAMES = {
    "ridge": ("ridge regression", "岭回归"),
    "lasso": ("the lasso", "Lasso 回归"),
    "early_stopping": ("bagged early stopping", "自助集成的早停法"),
    "least_squares": ("plain least squares", "普通最小二乘法"),
}


def fits_of_cures(r):
    """Those of the comparison or, without it, of the cures' own studies."""
    if r.comparison:
        return cures(r)
    own = {
        name: getattr(r.refits, name) for name in ("lasso", "early_stopping") if getattr(r, name)
    }
    return ({"ridge": r.refits.ridge_at(r.ridge.chosen)} if r.ridge else {}) | own


def has_cures(r):
    return r.tested and bool(r.comparison or r.ridge or r.lasso or r.early_stopping)


def quoted_errors(r):
    if r.comparison:
        return r.comparison.main.test_rms
    own = {
        "ridge": r.ridge and r.ridge.chosen_test_rms,
        "lasso": r.lasso and r.lasso.test_rms,
        "early_stopping": r.early_stopping and r.early_stopping.bagged.test_rms,
        "least_squares": (r.ridge or r.lasso or r.early_stopping).plain_test_rms,
    }
    return {name: error for name, error in own.items() if error is not None}


@claims("cures in brief", when=lambda r: True)
def in_brief(r, s):
    if not has_cures(r):
        return
    yield "In a comparison of methods", "在方法比较中", bool(r.comparison), ("",)
    yield f"{s.model} has a test error of", f"{s.model}的测试误差分别为", True, ("",)
    for name, value in quoted_errors(r).items():
        (en, zh), [error] = NAMES[name], s.errors(value)
        yield f"{error} with {en}", f"{zh} {error}", True, ("",)


@claims("cures in conclusion", when=lambda r: True)
def in_conclusion(r, s):
    yield (
        "With no test set, this report does not rank",
        "没有测试集，本报告不比较各方法的优劣",
        not r.tested,
        ("",),
    )
    if not has_cures(r):
        return
    if r.comparison:
        yield from overfitting(r, s, summed_up="")
    fits, plain = fits_of_cures(r), r.refits.least_squares
    better = s.methods(name for name in fits if r.worse(plain, fits[name]))
    worse = s.methods(name for name in fits if r.worse(fits[name], plain))
    level = s.methods(name for name in fits if r.level(fits[name], plain))
    yield (
        "the comparison of methods measures",
        f"在方法比较中，{s.model}",
        bool(r.comparison),
        ("",),
    )
    yield f"For {s.model},", f"{s.model}的各种拟合", True, ("",)
    yield "against plain least squares", "以普通最小二乘法为基准", True, ("",)
    yield f"is lower with {better}.", f"改用{better}后，测试误差降低", bool(better), ("",)
    yield f"is higher with {worse}.", f"改用{worse}后，测试误差反而升高", bool(worse), ("",)
    yield f"With {level}, {s.within}", f"{level}与基准相比，{s.within}", bool(level), ("",)


def design_of(r):
    return (contest := r.comparison or r.repeated_comparison) and contest.design


@claims("many features", when=design_of)
def many_features(r, s):
    d = design_of(r)
    yield (
        f"{d.rows} training rows and {d.features} correlated features, "
        f"of which {d.relevant} affect",
        f"{d.rows} 个训练样本和 {d.features} 个彼此相关的特征，其中 {d.relevant} 个影响目标值",
    )
    yield f"noise of standard deviation {s.setting(d.noise)}", f"噪声标准差为 {s.setting(d.noise)}"
    yield "No ranking here is general", "名次并非普遍规律", True, ("",)
    yield "It depends on the features", "取决于所用的特征", True, ("",)
    yield (
        "sparse truth favours the lasso",
        "稀疏，对 Lasso 有利",
        2 * d.relevant < d.features,
        ("",),
    )
