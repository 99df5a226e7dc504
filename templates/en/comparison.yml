labels:
  on polynomial: (polynomial)
  on gaussian: (Gaussians)
  on fourier: (cosines)
  on many features: (many features)
  observed value: Observed
  predicted value: Predicted
  test rows: Test rows
  equal: Perfect prediction
  squared gap: Mean squared miss, above the best
  standard error: Standard error of that gap

captions:
  tbl-comparison: >
    Errors of the four methods in this run, for `{lab} finding("data.model")`.
  tbl-weights: >
    Weights of the standardised features.
    {% if data.unlisted %}Only the `{lab} rules.most_rows` with the largest ridge weights are listed.{% endif %}
  fig-predicted: Predicted against observed `{lab} data.file.target` on the test rows.

alt:
  fig-predicted: One panel for each method, with predictions against observations and the diagonal.

findings:
  main:
    one: |
      For `{lab} finding("data.model")`, `{lab} comparison.main.leaders | methods` has the lowest test error,
      and each of the others is higher `{lab} finding("data.rule", "beyond")`.
      `{lab} finding("comparison.overfitting")`
    several: |
      For `{lab} finding("data.model")`, the lowest test error is `{lab} comparison.main.test_rms.values() | min | error`.
      The error is higher `{lab} finding("data.rule", "beyond")` only for
      `{lab} comparison.main.test_rms | reject("in", comparison.main.leaders) | list | methods`,
      so there is no clear winner among `{lab} comparison.main.leaders | methods`.
      `{lab} finding("comparison.overfitting")`
    inconclusive: |
      For `{lab} finding("data.model")`, no method trails the best
      `{lab} finding("data.rule", "beyond")`, so this run has no clear winner.
      `{lab} finding("comparison.overfitting")`
  overfitting:
    found: |
      Least squares trails `{lab} having(comparison.main.effect, "better") | methods`
      `{lab} finding("data.rule", "beyond")`, which shows that it overfits.
    inconclusive: |
      Least squares trails none of the cures `{lab} finding("data.rule", "beyond")`.
      `{lab} finding("comparison.overfitting", "in conclusion")`
  overfitting in conclusion:
    found: The gain from restraining the weights shows that least squares overfits.
    inconclusive: |
      {% if degree and degree.verdicts.overfit == "clear" %}
      So no cure is shown to reduce the overfitting of degree `{lab} degree.highest`.
      {% else %}
      So this comparison finds no overfitting.
      {% endif %}
  many_features:
    one: With many features, `{lab} comparison.many_features.leaders | methods` leads `{lab} finding("data.rule", "beyond")`.
    several: With many features, `{lab} comparison.many_features.leaders | methods` lie within `{lab} rules.noticeable | percent` of the lowest test error.
    inconclusive: With many features, all four methods lie within `{lab} rules.noticeable | percent` of the best.
  columns:
    independent: A standardised weight is the change in the prediction for one standard deviation of its feature.
    collinear: |
      In the training rows, these columns are constant or follow from one another:
      `{lab} comparison.collinear | quoted`. Least squares then has many solutions, and the table shows the smallest.
    too many: |
      There are more weights than training rows, so least squares has many solutions, and the
      table shows the smallest.
