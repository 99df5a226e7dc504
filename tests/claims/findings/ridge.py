from claims.findings import claims


@claims("ridge.effect")
def effect(r, s):
    d, ln = r.ridge, s.setting(r.ridge.chosen)
    yield f"{s.chooser} chooses ln λ = {ln}", f"{s.chooser}选出 ln λ = {ln}"
    if not r.tested:
        return
    new, old = r.refits.ridge_at(d.chosen), r.refits.least_squares
    before, after = s.errors(d.plain_test_rms, d.chosen_test_rms)
    yield (
        f"lowers the test error from {before} to {after}",
        f"测试误差由 {before} 降至 {after}",
        r.worse(old, new),
    )
    yield (
        f"does harm: the test error rises from {before} without a penalty to {after}",
        f"适得其反，测试误差由不加正则项时的 {before} 升至 {after}",
        r.worse(new, old),
    )
    yield (
        f"{after} with the penalty and {before} without; {s.within}",
        f"加正则项前后的测试误差分别为 {before} 和 {after}，{s.within}",
        r.level(new, old),
    )


@claims("ridge.choice")
def choice(r, s):
    if not r.tested:
        return
    d, ln, [error] = r.ridge, s.setting(r.ridge.best), s.errors(r.ridge.best_test_rms)
    fits = r.refits.ridge_at(d.chosen), r.refits.ridge_at(d.best)
    yield (
        "The chosen value also has the lowest test error",
        "测试误差也在选出的值处最小",
        r.printed(d.chosen_test_rms) == r.lowest(d.test_rms_path),
    )
    yield (
        f"ln λ = {ln} has the lowest test error, {error}; between it and the chosen value, "
        + s.within,
        f"测试误差在 ln λ = {ln} 处最小，为 {error}；与选出的值相比，{s.within}",
        d.best != d.chosen and r.level(*fits),
    )
    yield (
        f"ln λ = {ln} would have reached {error}, but only the test set",
        f"取 ln λ = {ln} 可使误差低至 {error}",
        r.worse(*fits),
    )


@claims("ridge.search")
def search(r, s):
    at_end = r.ridge.chosen in (min(r.ridge.ln_penalties), max(r.ridge.ln_penalties))
    yield (
        "chosen value lies at the end of the range searched",
        "选出的值位于搜索范围的端点",
        at_end,
        ("",),
    )


@claims("ridge.strongest")
def strongest(r, s):
    if not r.tested:
        return
    d, f = r.ridge, r.refits
    ln, [error] = s.setting(d.strongest), s.errors(d.test_rms[f"{d.strongest:g}"])
    yield (
        f"At ln λ = {ln} the penalty is too strong: the model underfits, "
        f"with a test error of {error}",
        f"当 ln λ = {ln} 时正则项过强，模型欠拟合，测试误差为 {error}",
        max(d.best, d.chosen) < d.strongest
        and r.worse(f.ridge_at(d.strongest), f.ridge_at(d.chosen)),
    )
    yield f"At ln λ = {ln} the test error is {error}", f"当 ln λ = {ln} 时，测试误差为 {error}"
