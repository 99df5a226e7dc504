labels:
  on polynomial: (polynomial)
  on many features: (many features)
  observed value: Observed
  predicted value: Predicted
  test rows: Test rows
  equal: Perfect prediction

captions:
  tbl-comparison: >
    $E_\mathrm{RMS}$ of the four methods in this run{% if polynomial %}, with
    $M = `{lab} data.degree`$ for the polynomial{% endif %}.
  tbl-weights: >
    Weights of the standardised features.
    {% if data.file.unlisted %}Only the `{lab} rules.most_rows` with the largest ridge weights are listed.{% endif %}
  fig-predicted: Predicted against observed `{lab} data.file.target` on the test rows.

alt:
  fig-predicted: One panel for each method, with predictions against observations and the diagonal.

findings:
  main:
    one: |
      {% if sine %}On the polynomial, the{% else %}The{% endif %} lowest test error belongs to
      `{lab} comparison.main.leaders | methods`, and every other is more than `{lab} rules.noticeable | percent` higher.
    several: |
      {% if sine %}On the polynomial, the{% else %}The{% endif %} lead is shared, to within `{lab} rules.noticeable | percent` in test error, by
      `{lab} comparison.main.leaders | methods`.
    inconclusive: |
      {% if sine %}On the polynomial, all{% else %}All{% endif %} four test errors lie within `{lab} rules.noticeable | percent` of the
      lowest, which is a tie.
  many_features:
    one: With many features, `{lab} comparison.many_features.leaders | methods` leads by more than `{lab} rules.noticeable | percent`.
    several: With many features, `{lab} comparison.many_features.leaders | methods` share the lead.
    inconclusive: With many features, all four methods lie within `{lab} rules.noticeable | percent` of the best.
  columns:
    independent: A standardised weight is the change in the prediction for one standard deviation of its feature.
    collinear: |
      In the training rows, these columns are constant or follow from one another:
      `{lab} comparison.collinear | quoted`. Least squares then has many solutions, and the table shows the smallest.
    too many: |
      There are at least as many features as training rows, so least squares has many solutions, and the
      table shows the smallest.
