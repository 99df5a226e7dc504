from dataclasses import replace

from claims.findings import METHODS, claims


def contest(r, s, problem, en, zh):
    d, draws = getattr(r.repeated_comparison, problem), r.repeated_comparison.draws
    r = replace(r, decimals=getattr(r.plotted["repeated_comparison"], problem).decimals)
    level = [
        name
        for name in METHODS
        if r.printed(d.gap[name]) <= r.rules.standard_errors * r.printed(d.gap_error[name])
        or r.printed(d.mean[name]) == r.lowest(d.mean.values())
    ]
    names, one, several, every = s.methods(level), len(level) == 1, len(level) > 1, len(level) == 4
    yield f"{en}, {names} beats the other three", f"{zh}，{names}优于其余三种方法", one
    yield f"{en}, {names} wins outright", f"{zh}，{names}明显胜出", one
    yield (
        f"{en}, {names} lead, and cannot be separated by this many draws",
        f"{zh}，{names}领先，现有的抽样次数还不足以区分它们",
        several,
    )
    yield (
        f"{en}, no method can be separated from the best by this many draws",
        f"{zh}，现有的抽样次数还不足以分出高下",
        every,
    )
    yield f"draws, {names} is the best of the four", f"四种方法中以{names}为最好", one
    yield (
        f"{s.noun}, {names} cannot be separated by {draws} draws",
        f"{draws} 次抽样还不足以区分{names}，单次实验中它们的名次不足为凭",
        several,
    )
    yield (
        f"no method can be separated from the best by {draws} draws",
        f"{draws} 次抽样还不足以区分四种方法的优劣",
        every,
    )


@claims("repeated_comparison.main")
def main(r, s):
    name = s.noun if r.basis == "powers" else s.pick("curve", "曲线拟合")
    return contest(r, s, "main", f"On the {name}", f"在{name}问题上")


@claims("repeated_comparison.many_features")
def many_features(r, s):
    return contest(r, s, "many_features", "With many features", "在多特征问题上")
