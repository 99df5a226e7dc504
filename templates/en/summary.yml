# Sentences that draw on several studies. Where the methods were compared, they quote that table.
passages:
  cures in brief: |
    {% set errors = comparison.main.test_rms if comparison else {
      "ridge": ridge and ridge.chosen_test_rms,
      "lasso": lasso and lasso.test_rms,
      "early_stopping": early_stopping and early_stopping.bagged.test_rms,
      "least_squares": (ridge or lasso or early_stopping or {"plain_test_rms": 0}).plain_test_rms} %}
    {% if comparison or ridge or lasso or early_stopping %}
    With every choice made on the training set, `{lab} finding("data.model")` has a test error of
    {% if comparison or ridge %}`{lab} errors.ridge | error` with {% if comparison %}standardised {% endif %}ridge regression, {% endif %}
    {% if comparison or lasso %}`{lab} errors.lasso | error` with the lasso, {% endif %}
    {% if comparison or early_stopping %}`{lab} errors.early_stopping | error` with bagged early stopping, {% endif %}
    and `{lab} errors.least_squares | error` with plain least squares.
    {% endif %}
  cures in conclusion: |
    {% set judged = comparison.main.effect if comparison else {
      "ridge": ridge and ridge.verdicts.effect,
      "lasso": lasso and lasso.verdicts.effect,
      "early_stopping": early_stopping and early_stopping.verdicts.effect} %}
    {% if having(judged, "worse") %}
    Plain least squares does better than `{lab} having(judged, "worse") | methods`.
    {% endif %}
    {% if having(judged, "inconclusive") %}
    Between least squares and `{lab} having(judged, "inconclusive") | methods` there is `{lab} finding("data.rule", "within")`.
    {% endif %}
    {% if having(judged, "better") %}
    For `{lab} finding("data.model")`, least squares is beaten by `{lab} having(judged, "better") | methods`.
    {% endif %}
    {% if comparison %}
    `{lab} finding("comparison.overfitting", "in conclusion")`
    {% endif %}
  many features: |
    {% set design = (comparison or repeated_comparison).design %}
    The second has `{lab} design.rows` training rows and `{lab} design.features` correlated
    features, of which `{lab} design.relevant` affect the target, and noise of standard deviation
    `{lab} design.noise | shortest`. No ranking here is general. It depends on the features, even on the
    interval that $x$ is mapped onto, and a truth as sparse as the second favours the lasso.
