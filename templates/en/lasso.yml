labels:
  cross-validated: Cross-validated
  term: Term
  weight: Weight
  intercept: Intercept

captions:
  fig-lasso-path: >
    The lasso's weights (left) and its validated error (right) against the penalty. Up to six
    of the weights kept at the chosen penalty are named.
  tbl-lasso-weights: >
    The lasso's model at the chosen penalty. Weights of zero are left out.
    {% if data.degree %}Each input is mapped onto $[0, 1]$.{% endif %}
    {% if lasso.unlisted %}Only the `{lab} rules.most_rows` largest are listed.{% endif %}

alt:
  fig-lasso-path: The weights and the validated error of the lasso against the logarithm of the penalty.

findings:
  search:
    inside: ""
    edge: That is the smallest penalty tried, so a smaller one might do better.
  kept:
    none: |
      There the lasso keeps no weight at all, so the model in @tbl-lasso-weights is a constant.
    some: |
      There the lasso keeps `{lab} lasso.kept` of the `{lab} lasso.features` weights (@tbl-lasso-weights) and sets
      the rest to exactly zero.
      {% if data.verdicts.model == "polynomial" and data.kind != "table" %}
      Neighbouring powers can stand in for one another, so which ones it keeps says little about the
      curve behind the data.
      {% endif %}
    all: |
      There the lasso keeps every weight (@tbl-lasso-weights), so it discards no feature.
  effect:
    untested: |
      Its training error is `{lab} lasso.train_rms | error`.
    better: |
      Its test error is `{lab} lasso.test_rms | error`, down from `{lab} lasso.plain_test_rms | error` for
      least squares.
    worse: |
      Its test error is `{lab} lasso.test_rms | error`, which is worse than the
      `{lab} lasso.plain_test_rms | error` of least squares.
    inconclusive: |
      Its test error is `{lab} lasso.test_rms | error`, against
      `{lab} lasso.plain_test_rms | error` for least squares; `{lab} finding("data.rule", "within")`.
