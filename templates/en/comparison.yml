labels:
  on polynomial: (polynomial)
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
    {% if data.file.unlisted %}Only the `{lab} rules.most_rows` with the largest ridge weights are listed.{% endif %}
  fig-predicted: Predicted against observed `{lab} data.file.target` on the test rows.

alt:
  fig-predicted: One panel for each method, with predictions against observations and the diagonal.

findings:
  main:
    one: |
      For `{lab} finding("data.model")`, the lowest test error belongs to
      `{lab} comparison.main.leaders | methods`, and every other is higher `{lab} finding("data.rule", "beyond")`.
      `{lab} finding("comparison.overfitting")`
    several: |
      For `{lab} finding("data.model")`, `{lab} comparison.main.leaders | methods` have the lowest test error or trail it by
      `{lab} finding("data.rule", "within")`.
      `{lab} finding("comparison.overfitting")`
    inconclusive: |
      For `{lab} finding("data.model")`, no method trails the best
      `{lab} finding("data.rule", "beyond")`, so this run does not separate them.
      `{lab} finding("comparison.overfitting")`
  overfitting:
    found: |
      Least squares overfits here: it is beaten `{lab} finding("data.rule", "beyond")` by
      `{lab} having(comparison.main.effect, "better") | methods`.
    inconclusive: |
      No cure beats least squares `{lab} finding("data.rule", "beyond")`, so this comparison finds no overfitting.
  overfitting in conclusion:
    found: So least squares overfits.
    inconclusive: As no cure beats least squares, the comparison finds no overfitting.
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
      There are at least as many features as training rows, so least squares has many solutions, and the
      table shows the smallest.
