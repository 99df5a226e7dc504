labels:
  bias and noise: Bias² + noise
  out of bag: Their sum
  median held out: Median held-out error
  median training: Median training error
  rows fitted: Different rows fitted

captions:
  fig-bootstrap: |
    {% if data.degree %}
    The parts of the squared error by the bootstrap: of least squares against the degree (left), and of ridge
    against the penalty for $M = `{lab} data.degree`$ (right).
    {% else %}
    The parts of ridge's squared error by the bootstrap, against the penalty.
    {% endif %}
  fig-learning: The learning curve of `{lab} finding("data.model")`.

alt:
  fig-bootstrap: Squared bias with the noise, variance, and their sum, on a logarithmic axis.
  fig-learning: Held-out error with a band, and training error, against the number of rows.

findings:
  rows:
    all: Here `{lab} bootstrap.resamples` resamples are drawn from all `{lab} bootstrap.rows` training rows.
    some: |
      To bound the time, `{lab} bootstrap.resamples` resamples are drawn from a random `{lab} bootstrap.rows` of the
      `{lab} data.points` training rows, so this section describes fits to that many.
  tradeoff:
    overfits: |
      {% set parts = bootstrap.by_degree %}
      The out-of-bag error is lowest at $M = `{lab} parts.best`$, with `{lab} parts.best_error | error`. At
      $M = `{lab} data.degree`$ it is `{lab} parts.error[-1] | error`, and the root of the variance has gone from
      `{lab} parts.spread[parts.best] | error` to `{lab} parts.spread[-1] | error`.
    inconclusive: |
      The out-of-bag error is `{lab} bootstrap.by_degree.error[-1] | error` at $M = `{lab} data.degree`$, and no lower degree
      improves on that by more than `{lab} rules.noticeable | percent`.
  ridge:
    helps: |
      A penalty of $\ln\lambda = `{lab} bootstrap.by_penalty.best | shortest`$ brings the out-of-bag error down from
      `{lab} bootstrap.by_degree.error[-1] | error` to `{lab} bootstrap.by_penalty.best_error | error`.
    inconclusive: |
      No penalty tried gains more than `{lab} rules.noticeable | percent` on the out-of-bag error of
      `{lab} bootstrap.by_degree.error[-1] | error`: the best gives `{lab} bootstrap.by_penalty.best_error | error`.
  learning:
    falls: |
      The median held-out error falls from `{lab} bootstrap.learning[1][bootstrap.half] | error` with
      `{lab} bootstrap.sizes[bootstrap.half]` rows to `{lab} bootstrap.learning[1][-1] | error` with `{lab} bootstrap.sizes[-1]`,
      so further data may well help.
    inconclusive: |
      The median held-out error is `{lab} bootstrap.learning[1][bootstrap.half] | error` with
      `{lab} bootstrap.sizes[bootstrap.half]` rows and `{lab} bootstrap.learning[1][-1] | error` with `{lab} bootstrap.sizes[-1]`,
      so over this range the added rows gain no more than `{lab} rules.noticeable | percent`.
