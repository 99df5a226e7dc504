"""The bootstrap's errors from exact refits. Only the random draws are the package's."""

import math
from collections import defaultdict

import numpy as np
from claims.exact import design
from claims.refits import rms

MOST_ROWS = 8  # long decimals are slow beyond


def predictions(r, sample, x, penalty=0):
    is_raw = r.has_prml_ridge if penalty else r.one_input
    form = "raw" if is_raw else "usual"
    features = design(sample.x, x, r.data.degree, form, r.basis, r.indicators)
    return features.predict(sample.t, penalty)


def resampled_errors(r):
    """(name, reported, recomputed) for the flexible model."""
    b, train = r.bootstrap, r.lab.train
    if len(train) > MOST_ROWS:
        return
    groups, rng, done = train.different_rows, r.lab.stream("bootstrap resamples"), 0
    best, seen = b.by_penalty.at.index(b.by_penalty.best), defaultdict(list)
    while done < b.resamples:
        drawn = rng.integers(groups, size=groups)
        if len(out := np.flatnonzero(~np.isin(train.groups, drawn))):
            done += 1
            sample = train.take(np.concatenate([np.flatnonzero(train.groups == g) for g in drawn]))
            both = [
                predictions(r, sample, train.x[out], p) for p in (0, math.exp(b.by_penalty.best))
            ]
            for n, pair in zip(out, np.transpose(both), strict=True):
                seen[n].append(pair)
    for k, (parts, at) in enumerate([(b.by_degree, -1), (b.by_penalty, best)]):
        each = {n: np.array(pairs)[:, k] for n, pairs in seen.items()}
        yield "bias", parts.bias[at], rms([y.mean() - train.t[n] for n, y in each.items()])
        yield "spread", parts.spread[at], rms([y.std() for y in each.values()])
        yield "error", parts.error[at], rms([rms(y - train.t[n]) for n, y in each.items()])
    rng, errors = r.lab.stream("bootstrap shuffles"), []
    for _ in range(b.resamples):
        place = rng.permutation(groups)[train.groups]
        used, held = train.take(place < b.sizes[-1]), train.take(place >= b.sizes[-1])
        errors.append(rms(predictions(r, used, held.x) - held.t))
    yield "learning curve", [each[-1] for each in b.learning], np.percentile(errors, [10, 50, 90])
