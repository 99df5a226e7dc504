"""The report's numbers, computed again from its data without the package's solvers."""

import math

import numpy as np
from claims.posterior import log_evidences
from claims.refits import rms, rows_of
from claims.resampled import resampled_errors
from claims.spectra import eigenvalues

MOST_LEFT_OUT = 200  # rows, beyond which leave-one-out in long decimals is slow
USUAL_SEARCH = np.arange(-20, 15.5, 0.5)  # ln λ, as docs/methods.md gives it


def agree(r, reported, expected):
    """To a hundredth of the last printed digit, or to six digits if more are printed."""
    reported = np.array(reported, dtype=float)  # None, like NaN, is the error of no rows
    return np.allclose(reported, expected, rtol=1e-6, atol=0.01 / 10**r.decimals, equal_nan=True)


def same_weights(reported, features, t, penalty):
    """To a millionth of the largest term of the fit."""
    expected = features.weights(t, penalty)
    sizes = np.sqrt(features.gram.diagonal().astype(float))
    return abs((reported - expected) * sizes).max() <= 1e-6 * abs(expected * sizes).max() + 1e-30


def signal(r, x):
    low, high = r.lab.settings.domain
    if (formula := r.lab.settings.signal) != "sine":  # one of the tests' own
        return eval(formula.replace("^", "**"), vars(np) | {"x": x})
    return np.sin(2 * np.pi * (x - low) / (high - low))


def data(r):
    if r.data.kind == "sine":
        noise = [rms(each.t - signal(r, each.x)) for each in (r.lab.train, r.lab.test)]
        yield "size of the noise", agree(r, [r.data.noise_rms, r.data.test_noise_rms], noise)
    if not (r.data.file and r.data.file.sets):
        yield "copies stay on one side", not set(rows_of(r.lab.train)) & set(rows_of(r.lab.test))


def degree(r):
    d, f, x = r.degree, r.refits, r.lab.train.x
    for m in range(d.highest + 1):
        errors = f.plain_design(m).training_rms(f.train.t, 0), f.error(f.degree(m))
        yield f"errors at M = {m}", agree(r, [d.train_rms[m], d.test_rms[m]], errors)
        if r.one_input or f.design(m).rank() == len(f.design(m).gram):
            weights = d.coefficients[str(m)]
            yield f"weights at M = {m}", same_weights(weights, f.design(m), f.train.t, 0)
        if r.validation:
            error = r.validated.error(r.validated.degree(m))
            yield f"validation error at M = {m}", agree(r, d.validation_rms[m], error)
        if r.validation or len(x) > MOST_LEFT_OUT:
            continue
        misses, error = f.left_out(m), d.validation_rms[m]
        if misses is None or error is None:
            yield f"leave-one-out at M = {m} is undefined", misses is error
            continue
        yield f"leave-one-out at M = {m}", agree(r, error, rms(misses))
        if m == d.ends_degree and d.ends_share is not None:
            share = np.sum(misses[(x == x.min()) | (x == x.max())] ** 2) / np.sum(misses**2)
            yield "the share of the two ends", abs(d.ends_share - share) <= 1e-4


def size(r):
    fits = r.plotted["size"].fits
    for (sample, _), points, error in zip(fits, r.size.points, r.size.test_rms, strict=True):
        expected = r.refits.error(r.refits.on_sample(sample))
        yield (
            f"test error with {points} points",
            len(sample) == points and agree(r, error, expected),
        )


def ridge(r):
    d, f, t = r.ridge, r.refits, r.lab.train.t
    yield "without a penalty", agree(r, d.plain_test_rms, f.error(f.least_squares))
    yield "at the strongest", agree(r, d.strongest_test_rms, f.error(f.ridge_at(d.strongest)))
    for ln, weights in d.coefficients.items() if r.has_prml_ridge and r.one_input else ():
        penalty = math.exp(float(ln))
        yield f"weights at ln λ = {ln}", same_weights(weights, f.ridge_design, t, penalty)
    for k, ln in enumerate(d.ln_penalties):
        error = f.ridge_design.training_rms(t, math.exp(ln))
        yield f"training error at ln λ = {ln}", agree(r, d.train_rms_path[k], error)
        yield f"test error at ln λ = {ln}", agree(r, d.test_rms_path[k], f.error(f.ridge_at(ln)))
        if r.validation:
            error = r.validated.error(r.validated.ridge_at(ln))
            yield f"validation error at ln λ = {ln}", agree(r, d.validation_rms_path[k], error)
        elif len(t) <= MOST_LEFT_OUT:
            error = rms(f.ridge_design.left_out(t, math.exp(ln), f.copies))
            yield f"leave-one-out at ln λ = {ln}", agree(r, d.validation_rms_path[k], error)


def lasso(r):
    Z, t = r.refits.features[0], r.lab.train.t
    weights, penalty = np.array(r.lasso.standardised), math.exp(r.lasso.ln_penalty)
    yield "test error", agree(r, r.lasso.test_rms, r.refits.error(r.refits.lasso))
    fitted = t.mean() + Z @ weights
    yield "training error", agree(r, r.lasso.train_rms, rms(fitted - t))
    if r.validation:
        lowest = r.plotted["lasso"].validation_rms.min()
        yield "validation error", agree(r, lowest, r.validated.error(r.validated.lasso))
    pull = Z.T @ (t - t.mean() - Z @ weights) / penalty
    miss = np.where(weights == 0, abs(pull) - 1, abs(pull - np.sign(weights)))
    yield "optimality conditions", miss.max() <= 1e-6


def early_stopping(r):
    d, f = r.early_stopping, r.refits
    yield "the single run's test error", agree(r, d.single.test_rms, f.error(f.single))
    yield "the average's test error", agree(r, d.bagged.test_rms, f.error(f.early_stopping))
    if r.validation:
        reported = r.plotted["early_stopping"].histories[1][d.stop]
        yield "stops on validation rows", agree(r, reported, r.validated.error(r.validated.single))
        return
    descending, stopping = (rows_of(f.train.take(f.descends_on == side)) for side in (True, False))
    yield "holds out so many rows", d.stopping_rows == len(stopping)
    yield "copies stay on one side", not set(descending) & set(stopping)
    yield "the other 20%", 0 < len(set(stopping)) < len({*descending, *stopping}) / 5 + 1
    yield "no fewer than 20%", len(set(stopping)) > len({*descending, *stopping}) / 5 - 1


def comparison(r):
    d, f = r.comparison.main, r.refits
    for name, error in d.test_rms.items():
        yield f"test error of {name}", agree(r, error, f.error(getattr(f, name)))
    if v := r.validation and r.validated:
        lowest = min(v.error(v.usual.predict(f.train.t, math.exp(ln))) for ln in USUAL_SEARCH)
        yield "the validation set tunes ridge", agree(r, v.error(v.ridge), lowest)
    best = min(d.test_rms, key=lambda name: r.printed(d.test_rms[name]))
    behind = {name for name in d.test_rms if r.below(d.test_rms[best], d.test_rms[name])}
    yield "a file's table has the gaps", set(d.gaps) == (behind if r.data.file else set())
    for name, gap in d.gaps.items():
        expected = f.paired(getattr(f, name), getattr(f, best))
        yield f"paired gap of {name}", np.allclose(gap, expected, rtol=1e-5, atol=0)


def optimisers(r):
    for run in r.optimisers.runs:
        values = eigenvalues(r, run["degree"])
        condition = values[0] / values[-1]
        # κ has two digits, and an exact half such as 2.25 may round either way.
        half_unit = 0.05 * 10 ** math.floor(math.log10(condition)) * (1 + 1e-9)
        yield f"κ at M = {run['degree']}", abs(run["condition"] - condition) <= half_unit


def repeats(r):
    f, by_degree, by_penalty = r.refits, r.repeats.by_degree, r.repeats.by_penalty
    fits = [(f"M = {m}", f.design(m), 0) for m in by_degree.at]
    fits += [(f"ln λ = {ln}", f.ridge_design, math.exp(ln)) for ln in by_penalty.at]
    biases, variances = (
        by_degree[part] + by_penalty[part] for part in ("bias_squared", "variance")
    )
    known, new = signal(r, f.train.x), signal(r, f.test.x)
    for (name, features, penalty), squared, variance in zip(fits, biases, variances, strict=True):
        bias = rms(features.predict(known, penalty) - new)
        yield f"bias at {name}", agree(r, math.sqrt(squared), bias)
        expected = r.data.noise_deviation**2 * features.variance(penalty)
        yield f"variance at {name}", math.isclose(variance, expected, rel_tol=1e-9)


def bayes(r):
    yield "log evidence", np.allclose(r.bayes.log_evidence, log_evidences(r), rtol=1e-7, atol=1e-5)


def bootstrap(r):
    for name, reported, expected in resampled_errors(r):
        yield name, agree(r, reported, expected)


NUMBERS = {
    each.__name__: each
    for each in (
        data,
        degree,
        size,
        ridge,
        lasso,
        early_stopping,
        comparison,
        optimisers,
        repeats,
        bayes,
        bootstrap,
    )
}
