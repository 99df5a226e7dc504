from claims.findings import claims


@claims("early_stopping.spread")
def spread(r, s):
    curves, most = r.lab.train.x.ndim == 1, r.data.rules.most_rows
    yield "the bootstrap fits and their average", "各次自助拟合及其平均", curves
    yield "the range of the middle 90%", "均值和中间 90% 的范围", not curves
    yield "are not confidence intervals", "不是置信区间", not curves, ("",)
    yield (
        f"Only the {most} largest are shown",
        f"仅画出最大的 {most} 个",
        not curves and r.refits.features[0].shape[1] > most,
        ("",),
    )


@claims("early_stopping.stop")
def stop(r, s):
    stop, errors = r.early_stopping.stop, r.plotted["early_stopping"].histories[1]
    patience, cap, steps = r.data.rules.patience, r.data.rules.cap, len(errors) - 1
    is_lowest = r.printed(errors[stop]) == r.printed(errors.min())
    yield (
        f"None of the first {patience} steps lowers the stopping error",
        f"前 {patience} 步都没能降低停止集误差",
        is_lowest and steps == patience,
    )
    yield (
        "keeps its starting point, a constant",
        "初始值，即常数模型",
        stop == 0 and r.early_stopping.single.test_correlation is None,
    )
    yield (
        f"stopping error is lowest at iteration {stop}, and the run ends "
        f"{patience} iterations later",
        f"停止集误差在第 {stop} 步最小，再迭代 {patience} 步后结束",
        is_lowest and steps == stop + patience,
    )
    yield (
        f"stopping error keeps finding new lows, so the cap of {cap} iterations ends the run",
        f"停止集误差不断创出新低，迭代直到 {cap} 步的上限才结束",
        steps == cap <= stop + patience,
    )
    yield f"keeps iterate {stop}", f"保留第 {stop} 步", is_lowest


@claims("early_stopping.bagging")
def bagging(r, s):
    if not r.tested:
        return
    new, old = r.refits.early_stopping, r.refits.single
    average, one = s.errors(r.early_stopping.bagged.test_rms, r.early_stopping.single.test_rms)
    yield f"of these runs has a test error of {average}", f"取平均后测试误差为 {average}"
    yield f"better than the single run's {one}", f"优于单次运行的 {one}", r.worse(old, new)
    yield f"worse than the single run's {one}", f"不如单次运行的 {one}", r.worse(new, old)
    yield f"single run's {one}; {s.within}", f"单次运行为 {one}，{s.within}", r.level(new, old)


@claims("early_stopping.effect")
def effect(r, s):
    if not r.tested:
        return
    new, old = r.refits.early_stopping, r.refits.least_squares
    [error] = s.errors(r.early_stopping.plain_test_rms)
    en, zh = f"least squares ({error})", f"与最小二乘法（{error}）相比，"
    yield f"The average improves on {en}", f"{zh}集成模型有所改进", r.worse(old, new)
    yield f"The average falls short of {en}", f"{zh}集成模型较差", r.worse(new, old)
    yield f"the average and {en}, {s.within}", zh + s.within, r.level(new, old)
