import math

from claims.findings import claims


@claims("optimisers.race")
def race(r, s):
    last, cap = r.optimisers.runs[-1], r.optimisers.cap
    descent, conjugate = (
        math.inf if last[name] is None else last[name] for name in ("descent", "conjugate")
    )
    condition = s.significant(last["condition"], 2)
    yield f"At M = {last['degree']},", f"当 M = {last['degree']} 时"
    yield f"κ is about {condition},", f"κ 约为 {condition}，"
    yield (
        f"conjugate gradient converges at iteration {conjugate}, while gradient descent has not "
        f"converged after {cap}",
        f"共轭梯度法 {conjugate} 步即收敛，梯度下降法迭代 {cap} 步仍未收敛",
        conjugate <= cap < descent,
    )
    yield (
        f"conjugate gradient converges at iteration {conjugate} and gradient descent at "
        f"iteration {descent}",
        f"共轭梯度法 {conjugate} 步收敛，梯度下降法需要 {descent} 步",
        conjugate < descent <= cap,
    )
    yield (
        f"neither method converges within {cap} iterations",
        f"两种方法在 {cap} 步内都未收敛",
        min(descent, conjugate) > cap,
    )
    yield (
        f"gradient descent converges at iteration {descent}, and conjugate gradient is no quicker",
        f"梯度下降法 {descent} 步收敛，共轭梯度法并不更快",
        descent <= min(cap, conjugate),
    )


@claims("optimisers.gradient")
def gradient(r, s):
    mismatch = r.optimisers.gradient_mismatch
    yield (
        "agrees with central differences of E to one part in a million",
        "经中心差分检验，相对误差小于百万分之一",
        mismatch <= 1e-6,
    )
    yield (
        f"by {s.significant(mismatch, 1)} of its size, too much to confirm it",
        f"与中心差分的相对误差为 {s.significant(mismatch, 1)}，不足以确认其正确",
        mismatch > 1e-6,
    )
