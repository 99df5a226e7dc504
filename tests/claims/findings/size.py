from claims.findings import claims


@claims("size.effect")
def effect(r, s):
    (few, *_, many), samples = r.size.points, r.plotted["size"].fits
    before, after, truth = s.errors(r.size.test_rms[0], r.size.test_rms[-1], r.data.test_noise_rms)
    old, new = (r.refits.on_sample(samples[k][0]) for k in (0, -1))
    better, worse, level = r.worse(old, new), r.worse(new, old), r.level(new, old)
    yield (
        f"falls from {before} with {few} points to {after} with {many}",
        f"由 {few} 增至 {many}，测试误差由 {before} 降至 {after}",
        better,
        ("",),
    )
    yield f"The true curve itself scores {truth}", f"真实曲线在这些测试点上的误差为 {truth}"
    yield "more points do not help", "增加样本未见成效", worse, ("",)
    yield "", f"由 {few} 增至 {many}，测试误差反而由 {before} 升至 {after}", worse
    yield "makes little difference", "样本数影响不大", level, ("",)
    yield (
        f"is {before} with {few} points and {after} with {many}",
        f"{few} 个样本的测试误差为 {before}，{many} 个样本为 {after}",
    )
    grown = f"样本由 {few} 个增至 {many} 个，高阶模型的预测"
    for en, zh, holds in (
        (f"better from {many} points than from {few}", "随之改善", better),
        (f"worse from {many} points than from {few}", "却碰巧变差", worse),
        (f"about as well from {few} points as from {many}", "效果相差不大", level),
    ):
        yield en, grown + zh, holds, ("in conclusion",)
