# Sentences that draw on several studies. Where the methods were compared, they quote that table.
passages:
  cures in brief:
    a test set: |
      {% set errors = comparison.main.test_rms if comparison else {
        "ridge": ridge and ridge.chosen_test_rms,
        "lasso": lasso and lasso.test_rms,
        "early_stopping": early_stopping and early_stopping.bagged.test_rms,
        "least_squares": (ridge or lasso or early_stopping or {"plain_test_rms": 0}).plain_test_rms} %}
      {% if comparison or ridge or lasso or early_stopping %}
      {% if comparison %}In a comparison of methods, with{% else %}With{% endif %} every choice made on `{lab} passage("tuned on")`,
      `{lab} finding("data.model")` has a test error of
      {% if comparison or ridge %}`{lab} errors.ridge | error` with ridge regression, {% endif %}
      {% if comparison or lasso %}`{lab} errors.lasso | error` with the lasso, {% endif %}
      {% if comparison or early_stopping %}`{lab} errors.early_stopping | error` with bagged early stopping, {% endif %}
      and `{lab} errors.least_squares | error` with plain least squares.
      {% endif %}
  cures in conclusion:
    a test set: |
      {% set judged = comparison.main.effect if comparison else {
        "ridge": ridge and ridge.verdicts.effect,
        "lasso": lasso and lasso.verdicts.effect,
        "early_stopping": early_stopping and early_stopping.verdicts.effect} %}
      {% if comparison or ridge or lasso or early_stopping %}
      For `{lab} finding("data.model")`, {% if comparison %}the comparison of methods{% else %}this report{% endif %} measures each cure against plain least squares.
      {% endif %}
      {% if having(judged, "better") %}
      The test error is lower with `{lab} having(judged, "better") | methods`.
      {% endif %}
      {% if having(judged, "worse") %}
      The test error is higher with `{lab} having(judged, "worse") | methods`.
      {% endif %}
      {% if having(judged, "inconclusive") %}
      With `{lab} having(judged, "inconclusive") | methods`, `{lab} finding("data.rule", "within")`.
      {% endif %}
      {% if comparison %}
      `{lab} finding("comparison.overfitting", "in conclusion")`
      {% endif %}
    otherwise: With no test set, this report does not rank the methods.
  many features: |
    {% set design = (comparison or repeated_comparison).design %}
    The second has `{lab} design.rows` training rows and `{lab} design.features` correlated
    features, of which `{lab} design.relevant` affect the target, and noise of standard deviation
    `{lab} design.noise | shortest`. No ranking here is general. It depends on the features, even on the
    interval that $x$ is mapped onto, and the second problem's sparse truth favours the lasso.
