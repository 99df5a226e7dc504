from claims.findings import claims


@claims("bootstrap.rows")
def rows(r, s):
    used, count, every = r.bootstrap.rows, r.bootstrap.resamples, len(r.lab.train)
    yield (
        f"Here {count} resamples are drawn from all {every} training rows",
        f"从全部 {every} 个训练样本中抽样 {count} 次",
        used == every,
    )
    yield (
        f"{count} resamples are drawn from a random {used} of the {every} training rows",
        f"从 {every} 个训练样本中随机取 {used} 个，再从中抽样 {count} 次",
        used < every,
    )


def best_of(r, parts):
    return list(map(r.printed, parts.error)).index(r.lowest(parts.error))


@claims("bootstrap.tradeoff")
def tradeoff(r, s):
    parts, m = r.bootstrap.by_degree, r.data.degree
    best = best_of(r, parts)
    low, high, calm, wild = s.errors(
        *(e[k] for e in (parts.error, parts.spread) for k in (best, m))
    )
    gains = r.above_by(r.rules.noticeable, parts.error[m], parts.error[best])
    yield f"error is lowest at M = {best}, with {low}.", f"在 M = {best} 时最小，为 {low}；", gains
    yield (
        f"At M = {m} it is {high}, and the root of the variance has gone from {calm} to {wild}.",
        f"到 M = {m} 时为 {high}，方差的平方根由 {calm} 变为 {wild}。",
    )
    yield "", "袋外误差"
    yield (
        f"is {high} at M = {m}, and no lower degree improves on that by more than {s.margin}",
        f"在 M = {m} 时为 {high}，降低阶数带来的改进不超过 {s.margin}",
        not gains,
    )


@claims("bootstrap.ridge")
def ridge(r, s):
    parts, plain = r.bootstrap.by_penalty, r.bootstrap.by_degree.error[-1]
    best = best_of(r, parts)
    (before, after), ln = s.errors(plain, parts.error[best]), s.setting(parts.at[best])
    gains = r.above_by(r.rules.noticeable, plain, parts.error[best])
    yield (
        f"ln λ = {ln} brings the out-of-bag error down from {before} to {after}.",
        f"ln λ = {ln} 的正则项，袋外误差由 {before} 降至 {after}。",
        gains,
    )
    yield (
        f"No penalty tried gains more than {s.margin} on the out-of-bag error of {before}: the "
        f"best gives {after}.",
        f"相对于 {before} 的袋外误差，所试正则项带来的改进都不超过 {s.margin}，"
        f"其中最好的为 {after}。",
        not gains,
    )


@claims("bootstrap.learning")
def learning(r, s):
    medians = dict(zip(r.bootstrap.sizes, r.bootstrap.learning[1], strict=True))
    few, many = max(medians) // 2, max(medians)
    before, after = s.errors(medians[few], medians[many])
    gains = r.above_by(r.rules.noticeable, medians[few], medians[many])
    yield (
        f"falls from {before} with {few} rows to {after} with {many},",
        f"由 {few} 个增至 {many} 个，留出误差的中位数由 {before} 降至 {after}，",
        gains,
    )
    yield (
        f"is {before} with {few} rows and {after} with {many}, so over this range the added rows "
        f"gain no more than {s.margin}",
        f"留出误差的中位数在 {few} 个样本时为 {before}，{many} 个时为 {after}，"
        f"在此范围内增加样本带来的改进不超过 {s.margin}",
        not gains,
    )
