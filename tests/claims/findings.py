"""What each English wording claims, worked out from its words and not from the verdict code.

A claim maps the phrases of a wording, in all its forms, to whether the numbers bear them out.
"""

import math
from functools import cache, partial

import numpy as np
from claims.report import percent
from oracles import BISHOP_T, BISHOP_X, polynomial, standardised

CLAIMS = {}


def claims(study, verdict):
    """Registers a function that returns the claims of every value of a verdict."""

    def register(function):
        CLAIMS[study, verdict] = function
        return function

    return register


def change(r, error, base):
    return {
        "better": {"lowers the test error": r.below(error, base)},
        "worse": {"raises the test error": r.below(base, error)},
        "inconclusive": {"is within 5%": r.close(error, base)},
    }


@claims("data", "source")
def source(r):
    settings, train = r.lab.settings, r.lab.train
    is_sine, is_file = settings.data == "sine", r.data.file is not None
    largest_noise = math.inf
    if not is_file:
        low, high = settings.domain
        largest_noise = abs(train.t - np.sin(2 * np.pi * (train.x - low) / (high - low))).max()
    rounding, noisy = 5.1e-7, is_sine and settings.noise_level > 0
    return {
        "gaussian": {"is Gaussian": noisy and settings.noise == "gaussian"},
        "uniform": {
            "is uniform": noisy and settings.noise == "uniform",
            "on an interval of width": largest_noise <= settings.noise_level / 2 + rounding,
            "its standard deviation is": not is_file
            and r.printed(r.data.noise_deviation) == r.printed(settings.noise_level / 12**0.5),
        },
        "noiseless": {"is zero, apart from rounding": largest_noise <= rounding},
        "bishop": {"the textbook's own ten": np.array_equal(train.t, BISHOP_T)},
        "file": {
            "the rows used are split": is_file
            and r.data.file.rows_used == len(train) + len(r.lab.test)
        },
    }


@claims("data", "test_set")
def size_of_test_set(r):
    return {
        "small": {"so few": len(r.lab.test) < 20},
        "enough": {"says nothing": len(r.lab.test) >= 20},
    }


@claims("degree", "underfit")
def underfit(r):
    d = r.degree
    is_clear = r.above_by(r.rules.clearly, d.test_rms[d.simple], d.best_test_rms)
    return {
        "clear": {
            "more than 25% above the best": is_clear,
            "too simple": d.simple < d.best,
            "cannot follow the shape": r.below(d.train_rms[d.best], d.train_rms[d.simple]),
        },
        "inconclusive": {"at most 25% above the best": not is_clear},
        "none": {"none beats a constant": r.printed(d.test_rms[0]) == r.lowest(d.test_rms)},
    }


@claims("degree", "training")
def training(r):
    d = r.degree
    return {
        "interpolates": {
            "as many weights as points": d.highest + 1 == r.data.points,
            "the training error is zero": r.printed(d.train_rms[d.highest]) == 0,
        },
        "residual": {"fewer weights than points": d.highest + 1 < r.data.points},
    }


@claims("degree", "overfit")
def overfit(r):
    d = r.degree
    is_clear = r.above_by(r.rules.clearly, d.highest_test_rms, d.best_test_rms)
    is_beaten = r.lowest(d.test_rms) < r.printed(d.highest_test_rms)
    return {
        "clear": {
            "more than 25% above the best": is_clear,
            "the extra weights describe these points": d.best < d.highest
            and r.below(d.train_rms[d.highest], d.train_rms[d.best]),
        },
        "inconclusive": {"is above the best": is_beaten, "by no more than 25%": not is_clear},
        "none": {"no lower degree beats it": not is_beaten},
    }


@claims("degree", "weights")
def weights(r):
    d = r.degree
    largest, before = (max(map(abs, d.coefficients[str(m)])) for m in (d.highest, d.previous))
    quoted = {"the largest": (largest, before) == (d.largest_weight, d.previous_largest_weight)}
    return {
        "explode": quoted | {"by orders of magnitude": largest >= 100 * before},
        "inconclusive": quoted,
    }


@claims("degree", "choice")
def degree_choice(r):
    d = r.degree
    return {
        "same": {"as the test set would": r.printed(d.chosen_test_rms) == r.lowest(d.test_rms)},
        "inconclusive": {
            "within 5%": r.close(d.chosen_test_rms, d.best_test_rms),
            "of another choice": d.chosen != d.best,
        },
        "costly": {"raises the test error": r.below(d.best_test_rms, d.chosen_test_rms)},
    }


@claims("size", "effect")
def size_effect(r):
    return change(r, r.size.test_rms[-1], r.size.test_rms[0])


@claims("ridge", "effect")
def ridge_effect(r):
    return change(r, r.ridge.chosen_test_rms, r.ridge.plain_test_rms)


@claims("ridge", "choice")
def ridge_choice(r):
    d = r.ridge
    is_best = r.printed(d.chosen_test_rms) == r.lowest(d.test_rms_path)
    return {
        "same": {"the test set would choose the same": is_best},
        "inconclusive": {
            "within 5% of the chosen fit": r.close(d.best_test_rms, d.chosen_test_rms),
            "another choice": d.best != d.chosen,
        },
        "costly": {"would have reached less": r.below(d.best_test_rms, d.chosen_test_rms)},
    }


@claims("ridge", "search")
def ridge_search(r):
    at_end = r.ridge.chosen in (min(r.ridge.ln_penalties), max(r.ridge.ln_penalties))
    return {"inside": {"needs no warning": not at_end}, "edge": {"at the end": at_end}}


@claims("ridge", "strongest")
def strongest(r):
    d = r.ridge
    error = d.test_rms[f"{d.strongest:g}"]
    quoted = {"the test error is": r.printed(error) == r.printed(d.strongest_test_rms)}
    weaker = [e for ln, e in zip(d.ln_penalties, d.test_rms_path, strict=True) if ln < d.strongest]
    too_strong = r.lowest([*weaker, error]) < r.printed(error)
    return {
        "underfits": quoted | {"too strong": too_strong and d.best < d.strongest},
        "inconclusive": quoted,
    }


@claims("lasso", "search")
def lasso_search(r):
    at_end = r.lasso.ln_penalty == r.plotted["lasso"].ln_penalties.min()
    return {"inside": {"needs no warning": not at_end}, "edge": {"the smallest tried": at_end}}


@claims("lasso", "kept")
def kept(r):
    d = r.lasso
    count = np.count_nonzero(d.standardised)
    return {
        "none": {"keeps no weight": count == 0, "is a constant": not any(d.coefficients[1:])},
        "some": {"keeps some of the weights": 0 < count == d.kept < d.features},
        "all": {"keeps every weight": count == d.features == len(d.standardised)},
    }


@claims("lasso", "effect")
def lasso_effect(r):
    return change(r, r.lasso.test_rms, r.lasso.plain_test_rms)


@claims("early_stopping", "stop")
def stop(r):
    stop, errors = r.early_stopping.stop, r.plotted["early_stopping"].histories[1]
    patience, cap, steps = r.rules.patience, r.rules.cap, len(errors) - 1
    is_lowest = r.printed(errors[stop]) == r.lowest(errors.min(keepdims=True))
    return {
        "never starts": {
            "none of the first 50 steps lowers it": is_lowest and steps == patience,
            "keeps its starting point": stop == 0,
            "a constant": r.early_stopping.single.test_correlation is None,
        },
        "stops": {"is lowest": is_lowest, "ends 50 later": steps == stop + patience},
        "reaches cap": {
            "keeps finding new lows": is_lowest and stop + patience >= cap,
            "the cap ends the run": steps == cap,
        },
    }


@claims("early_stopping", "bagging")
def bagging(r):
    return change(r, r.early_stopping.bagged.test_rms, r.early_stopping.single.test_rms)


@claims("early_stopping", "effect")
def early_stopping_effect(r):
    return change(r, r.early_stopping.bagged.test_rms, r.early_stopping.plain_test_rms)


def leads(named, level):
    """The claims of a contest, given the methods that its numbers put level with the best."""
    right = {"names the leaders": sorted(named) == sorted(level)}
    return {
        "one": right | {"beats the other three": len(level) == 1},
        "several": right | {"share the lead": len(level) > 1},
        "inconclusive": {"all four tie": len(level) == 4},
    }


def single_contest(problem, r):
    contest, r = getattr(r.comparison, problem), r.reading(problem)
    best = min(contest.test_rms.values())
    level = [name for name, error in contest.test_rms.items() if r.close(error, best)]
    return leads(contest.leaders, level)


def repeated_contest(problem, r):
    contest, r = getattr(r.repeated_comparison, problem), r.reading(problem)
    level = [
        name
        for name, gap in contest.gap.items()
        if r.printed(gap) <= r.rules.standard_errors * r.printed(contest.gap_error[name])
    ]
    return leads(contest.leaders, level)


for problem in ("main", "many_features"):
    CLAIMS["comparison", problem] = partial(single_contest, problem)
    CLAIMS["repeated_comparison", problem] = partial(repeated_contest, problem)


@claims("comparison", "columns")
def columns(r):
    Z, t = standardised(r.lab.train.x)[0], r.lab.train.t
    rank, names = np.linalg.matrix_rank(Z), r.data.file.features
    redundant = {
        name for k, name in enumerate(names) if np.linalg.matrix_rank(np.delete(Z, k, 1)) == rank
    }
    smallest = np.linalg.pinv(Z, rtol=1e-10) @ (t - t.mean())
    shown = r.comparison.standardised.least_squares
    is_smallest = np.allclose(shown, smallest, rtol=1e-6, atol=1e-9 * t.std())
    many = {"has many solutions": rank < len(names), "shows the smallest": is_smallest}
    named = set(r.comparison.collinear)
    return {
        "independent": {"needs no warning": not redundant, "change in prediction": is_smallest},
        "collinear": many | {"cannot be told apart": bool(named) and named <= redundant},
        "too many": many | {"at least as many features as rows": len(names) >= len(t)},
    }


@claims("optimisers", "race")
def race(r):
    last = r.optimisers.runs[-1]
    descent, conjugate = (
        math.inf if last[name] is None else last[name] for name in ("descent", "conjugate")
    )
    cap = r.optimisers.cap
    return {
        "descent stalls": {"only conjugate gradient converges": conjugate <= cap < descent},
        "conjugate wins": {"both converge": conjugate < descent <= cap},
        "both stall": {"neither converges": min(descent, conjugate) > cap},
        "inconclusive": {"is no quicker": descent <= min(cap, conjugate)},
    }


@claims("optimisers", "gradient")
def gradient(r):
    agrees = r.optimisers.gradient_mismatch <= 1e-6
    return {"agrees": {"to one part in a million": agrees}, "inconclusive": {"differs": not agrees}}


@claims("repeats", "tradeoff")
def tradeoff(r):
    d = r.repeats.by_degree
    return {
        "overfits": {
            "balance best": r.printed(d.expected_rms[d.best]) == r.lowest(d.expected_rms),
            "is too flexible": r.below(d.best_rms, d.expected_rms[-1]),
            "the variance has gone from … to": float(f"{d.variance[d.best]:.2g}")
            < float(f"{d.variance[-1]:.2g}"),
        },
        "inconclusive": {"within 5% of the best": r.close(d.expected_rms[-1], min(d.expected_rms))},
    }


@claims("repeats", "ridge")
def expected_ridge(r):
    d, plain = r.repeats.by_penalty, r.repeats.by_degree
    at, unpenalised = d.at.index(d.best), plain.expected_rms[-1]
    return {
        "helps": {
            "brings the expected error down": r.below(d.expected_rms[at], unpenalised),
            "trades variance": d.variance[at] < plain.variance[-1],
        },
        "inconclusive": {
            "the best gives": r.printed(d.best_rms) == r.lowest(d.expected_rms),
            "none gains more than 5%": not r.below(d.best_rms, unpenalised)
            or r.close(d.best_rms, unpenalised),
        },
    }


@claims("repeats", "winner")
def winner(r):
    d = r.repeats
    first, second = d.wins[d.winner], d.wins[d.runner_up]
    in_order = d.winner != d.runner_up and [first, second] == sorted(d.wins, reverse=True)[:2]
    error = math.sqrt((first + second - (first - second) ** 2) / d.draws)  # multinomial
    is_tie = first - second <= r.rules.standard_errors * error
    return {
        "majority": {"in most draws": percent(first) > 50},
        "plurality": {
            "more often than any other": in_order and percent(first) > percent(second),
            "but in only": percent(first) <= 50,
        },
        "inconclusive": {"the top two": in_order, "a tie at this number of draws": is_tie},
    }


@claims("repeats", "position")
def position(r):
    d = r.repeats
    low, _, high = map(r.printed, d.band)
    error = r.printed(d.this_run_rms)
    return {
        "lucky": {"below the middle 80%": error < low},
        "typical": {
            "within the middle 80%": low <= error <= high,
            "so 10% to 90% do better": error in (low, high) or 10 <= percent(d.share_below) <= 90,
        },
        "unlucky": {"above the middle 80%": error > high},
        "inconclusive": {"all have the same test error": low == high},
    }


@claims("textbook", "table_1_1")
def table_1_1(r):
    d = r.textbook
    every_digit = all(d.deviations[degree] <= 0.005 for degree in "013")
    explained = d.deviations["9"] <= d.rounding_allowance
    return {
        "reproduced": {"every printed digit": every_digit, "rounding can explain": explained},
        "inconclusive": {"by more than rounding explains": not (every_digit and explained)},
    }


@cache
def textbook_weights(ln_penalty):
    weights = polynomial(BISHOP_X, BISHOP_T, 9, math.exp(ln_penalty), digits=60)
    return [round(float(weight), 2) for weight in weights]


@claims("textbook", "table_1_2")
def table_1_2(r):
    weak, strong = r.textbook.columns
    mislabelled = {
        "does not match its labels": all(
            textbook_weights(column["label"]) != column["book"] for column in (weak, strong)
        ),
        "in all ten entries": textbook_weights(round(weak["matching"], 4)) == weak["book"],
        "the solution near": textbook_weights(round(strong["matching"], 1)) == strong["book"],
    }
    return {
        "mislabelled": mislabelled,
        "inconclusive": {"does not settle": not all(mislabelled.values())},
    }
