"""The sentences of report.qmd and common.yml that must hold for every seed."""

from itertools import pairwise

import numpy as np


def never_falls(r, errors):
    return not any(r.below(later, earlier) for earlier, later in pairwise(errors))


def data(r):
    yield "N points", r.data.points == len(r.lab.train)
    yield "test points", r.data.test_points == len(r.lab.test)
    if not r.tested:
        return
    plain = [each.plain_test_rms for each in (r.ridge, r.lasso, r.early_stopping) if each]
    plain += [r.degree.highest_test_rms] if r.degree else []
    plain += [r.comparison.main.test_rms.least_squares] if r.comparison else []
    plain += [r.repeats.this_run_rms] if r.repeats else []
    yield "least squares has one test error", len(set(map(r.printed, plain))) <= 1


def degree(r):
    d = r.degree
    if r.basis != "gaussian":
        yield "a larger model never raises the training error", never_falls(r, d.train_rms[::-1])
    yield (
        "the line marks the lowest leave-one-out error",
        r.printed(d.validation_rms[d.chosen]) == r.lowest(d.validation_rms),
    )
    yield "the two curves are in the figure", d.previous < d.highest == d.shown[-1]
    yield "the text's degrees are shown", {d.previous, d.best} <= {*d.shown, None}
    if not r.tested:
        return
    yield "its lowest value", r.printed(d.best_test_rms) == r.lowest(d.test_rms)
    quoted = d.best_test_rms, d.chosen_test_rms, d.highest_test_rms
    yield (
        "the text quotes the figure",
        quoted == tuple(d.test_rms[m] for m in (d.best, d.chosen, d.highest)),
    )


def ridge(r):
    d = r.ridge
    rising = np.argsort(d.ln_penalties)
    train = np.array(d.train_rms_path)[rising]
    yield "the larger λ, the higher the training error", never_falls(r, train)
    chosen = d.ln_penalties.index(d.chosen)
    yield (
        "the line marks the lowest leave-one-out error",
        r.printed(d.validation_rms_path[chosen]) == r.lowest(d.validation_rms_path),
    )
    if r.has_prml_ridge and r.one_input:
        lengths = [np.linalg.norm(d.coefficients[ln]) for ln in sorted(d.coefficients, key=float)]
        yield "the shorter the weights", all(b <= a * (1 + 1e-12) for a, b in pairwise(lengths))
    if not r.tested:
        return
    best = d.ln_penalties.index(d.best)
    yield "the test set's own choice", r.printed(d.best_test_rms) == r.lowest(d.test_rms_path)
    yield (
        "the text quotes the figure",
        (
            r.printed(d.chosen_test_rms) == r.printed(d.test_rms_path[chosen])
            and r.printed(d.best_test_rms) == r.printed(d.test_rms_path[best])
        ),
    )


def lasso(r):
    path = r.plotted["lasso"]
    at = path.ln_penalties.tolist().index(r.lasso.ln_penalty)
    yield (
        "cross-validation chooses",
        r.printed(path.validation_rms[at]) == r.printed(path.validation_rms.min()),
    )


def early_stopping(r):
    d = r.early_stopping
    yield (
        "from … to … with a median",
        (0 <= d.earliest_stop <= d.median_stop <= d.latest_stop <= r.rules.cap),
    )
    for fit in d.single, d.bagged:
        if variance := r.tested and r.lab.test.t.var():
            yield "test R²", np.isclose(fit.test_r2, 1 - fit.test_rms**2 / variance)


def comparison(r):
    errors = r.comparison.main.test_rms
    if r.lasso:
        yield "the same lasso", r.printed(errors.lasso) == r.printed(r.lasso.test_rms)
    if r.early_stopping:
        bagged = r.early_stopping.bagged.test_rms
        yield "early stopping is bagged", r.printed(errors.early_stopping) == r.printed(bagged)


def repeated_comparison(r):
    for contest in r.repeated_comparison.main, r.repeated_comparison.many_features:
        best = contest.mean[contest.best]
        yield "the best method", r.printed(best) == r.lowest(contest.mean.values())
        gaps = [contest.mean[name] - best for name in contest.gap]
        yield "a gap is the mean difference", np.allclose(list(contest.gap.values()), gaps)


def repeats(r):
    d = r.repeats
    for parts in d.by_degree, d.by_penalty:
        total = np.add(parts.bias_squared, parts.variance) + r.data.noise_deviation**2
        yield "the root of their sum", np.allclose(parts.expected_rms, np.sqrt(total))
        at = parts.at.index(parts.best)
        yield "the text quotes the figure", parts.best_rms == parts.expected_rms[at]
    yield "each draw has one winner", np.isclose(sum(d.wins), 1)
    yield "the middle 80%", d.band == sorted(d.band)
    if r.degree and r.data.noise_deviation == 0:
        yield (
            "without noise every draw is this run, so it has one best degree",
            d.winner == r.degree.best,
        )


def size(r):
    yield "the sizes rise", all(fewer < more for fewer, more in pairwise(r.size.points))


SENTENCES = {
    each.__name__: each
    for each in (
        data, degree, size, ridge, lasso, early_stopping, comparison, repeated_comparison, repeats,
    )
}  # fmt: skip
