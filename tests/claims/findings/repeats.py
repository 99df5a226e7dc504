import math

from claims.findings import claims
from claims.report import percent


@claims("repeats.tradeoff")
def tradeoff(r, s):
    d, m, points = r.repeats.by_degree, r.data.degree, len(r.lab.train)
    lowest, flexible = s.errors(d.expected_rms[d.best], d.expected_rms[m])
    low, high = (s.significant(d.variance[k], 2) for k in (d.best, m))
    is_best = r.printed(d.expected_rms[d.best]) == r.lowest(d.expected_rms)
    close = r.close(d.expected_rms[m], min(d.expected_rms))
    yield (
        f"balance best at M = {d.best}, where the root of their sum is {lowest}",
        f"在 M = {d.best} 时最小，其平方根为 {lowest}",
        is_best,
    )
    yield f"At M = {m} it is {flexible}", f"到 M = {m} 时升至 {flexible}", not close
    yield f"variance has gone from {low} to {high}", f"方差则由 {low} 变为 {high}", low != high
    before, after = (s.significant(d.bias_squared[k], 2) for k in (d.best, m))
    bias, variance = (part[m] - part[d.best] for part in (d.bias_squared, d.variance))
    yield (
        f"the main cause is the squared bias, which has gone from {before} to {after}:",
        f"主要原因是偏差，其平方由 {before} 变为 {after}：",
        bias > max(variance, 0) and not close,
        ("",),
    )
    yield "even without noise, the fit", "即使没有噪声", d.bias_squared[m] > 0
    yield (
        f"is {flexible} at M = {m}, and no lower degree improves on that by more than {s.margin}",
        f"在 M = {m} 时为 {flexible}，降低阶数带来的改进不超过 {s.margin}",
        close,
    )
    yield f"With these {points} inputs", f"在这 {points} 个输入"
    yield (
        f"degree {d.best} is the best on average, and degree {m} is too flexible",
        f"平均而言 {d.best} 阶最好，{m} 阶则过于灵活",
        is_best and not close,
    )
    yield (
        f"degree {m} is on average within {s.margin} of the best",
        f"{m} 阶的期望误差与最优阶数相差不超过 {s.margin}",
        close,
    )


@claims("repeats.ridge")
def ridge(r, s):
    d, plain, m = r.repeats.by_penalty, r.repeats.by_degree, r.data.degree
    at, ln = d.at.index(d.best), s.setting(d.best)
    helps = r.above_by(r.rules.noticeable, plain.expected_rms[m], min(d.expected_rms))
    [error] = s.errors(min(d.expected_rms))
    less_bias = d.bias_squared[at] < plain.bias_squared[m]
    trades = d.variance[at] < plain.variance[m] and not less_bias
    yield "trades variance for bias", "以偏差为代价降低方差", trades
    yield "a penalty lowers the bias itself", "正则项降低了偏差本身", less_bias
    yield (
        f"ln λ = {ln} brings the expected error at M = {m} down to {error}",
        f"取 ln λ = {ln} 可使 M = {m} 的期望误差降至 {error}",
        helps and r.printed(d.expected_rms[at]) == r.lowest(d.expected_rms),
    )
    yield (
        f"No penalty tried gains more than {s.margin}: the best gives {error}",
        f"改进都不超过 {s.margin}，其中最好的为 {error}",
        not helps,
    )
    yield "lowers its expected error", "能降低其期望误差", helps
    yield "gains it little or nothing", "帮助不大", not helps


@claims("repeats.winner")
def winner(r, s):
    d, m, other = r.repeats, r.repeats.winner, r.repeats.runner_up
    first, second = d.wins[m], d.wins[other]
    share, next_share = s.percent(first), s.percent(second)
    in_order = m != other and [first, second] == sorted(d.wins, reverse=True)[:2]
    error = math.sqrt((first + second - (first - second) ** 2) / d.draws)  # multinomial
    close = in_order and first - second <= r.rules.standard_errors * error
    most, ahead = percent(first) > 50, in_order and not close
    yield (
        f"Degree {m} has the lowest test error in most draws ({share})",
        f"在多数抽样（{share}）中，{m} 阶{s.noun}的测试误差最小",
        ahead and most,
    )
    yield (
        f"Degree {m} has the lowest test error more often than any other, but in only {share}",
        f"测试误差最小的次数以 {m} 阶{s.noun}为最多，但也只占 {share}",
        ahead and not most,
    )
    yield (
        f"No degree stands out: {m} has the lowest test error in {share} of the draws and {other} "
        f"in {next_share}, and the two cannot be separated",
        f"没有哪个阶数明显占优：{m} 阶测试误差最小的抽样占 {share}，{other} 阶的占 {next_share}，"
        "现有的抽样次数还不足以区分",
        close,
    )
    yield f"Over {d.draws} repeated draws", f"在 {d.draws} 次重复实验中"
    yield f"degree {m} is the best in {share}", f"{m} 阶最优的占 {share}", ahead and most
    yield (
        f"degree {m} is the best most often, but in only {share}",
        f"{m} 阶最优的次数最多，但仅占 {share}",
        ahead and not most,
    )
    yield (
        f"degrees {m} and {other} are the best most often, and cannot be separated",
        f"{m} 阶与 {other} 阶最优的次数最多，二者尚不能区分",
        close,
    )


@claims("repeats.position")
def position(r, s):
    d, m, share = r.repeats, r.data.degree, s.percent(r.repeats.share_below)
    own, low, median, high = s.errors(d.this_run_rms, *d.band)
    lucky, unlucky = r.below(d.this_run_rms, d.band[0]), r.below(d.band[2], d.this_run_rms)
    typical, run = not (lucky or unlucky), f"对 M = {m} 而言，本次抽样"
    yield f"a lucky one for M = {m}", f"{run}运气较好", lucky
    yield f"is typical for M = {m}", f"{run}比较典型", typical
    yield f"an unlucky one for M = {m}", f"{run}运气较差", unlucky
    yield f"{own} lies below the middle 80%", f"本次只有 {own}", lucky
    yield f"{own} lies within the middle 80%", f"本次为 {own}", typical
    yield f"{own} lies above the middle 80%", f"本次却达到 {own}", unlucky
    yield f"{low} to {high}", f"中间 80% 的抽样，测试误差在 {low} 到 {high} 之间", low != high
    yield (
        f"{share} of them do better",
        f"比它更好的抽样占 {share}",
        own in (low, high) or 10 <= percent(d.share_below) <= 90,
    )
    yield (
        f"hardly differ: for M = {m}, the middle 80% all have a test error of {median}",
        f"几乎没有差别：M = {m} 时，中间 80% 的抽样测试误差均为 {median}",
        low == high,
    )
