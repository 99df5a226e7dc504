captions:
  fig-ridge-fits: >
    Ridge fits, as in PRML Figure 1.7. `{lab} passage("chooser")` chooses
    $\ln\lambda = `{lab} ridge.chosen | shortest`$ for $M = `{lab} data.degree`$.
  fig-ridge-error: >
    Error against the penalty for `{lab} finding("data.model")`. The vertical
    line marks the lowest `{lab} passage("choosing error")`.
  fig-ridge-path: >
    Ridge weights against the penalty. Up to six of the largest at the chosen penalty are named.
  tbl-ridge-coefficients: >
    Ridge's weights for the columns of $\Phi$, and its errors, at $M = `{lab} data.degree`$, laid out as in PRML Table 1.2.

alt:
  fig-ridge-fits: One panel for each penalty, with the fitted curve over the training points.
  fig-ridge-error: The errors against the logarithm of the penalty.
  fig-ridge-path: The weights of ridge regression against the logarithm of the penalty.

findings:
  effect:
    untested: |
      `{lab} passage("chooser")` chooses $\ln\lambda = `{lab} ridge.chosen | shortest`$.
    better: |
      `{lab} passage("chooser")` chooses $\ln\lambda = `{lab} ridge.chosen | shortest`$, which lowers the test error
      from `{lab} ridge.plain_test_rms | error` to `{lab} ridge.chosen_test_rms | error`.
    worse: |
      `{lab} passage("chooser")` chooses $\ln\lambda = `{lab} ridge.chosen | shortest`$, and in this run that does
      harm: the test error rises from `{lab} ridge.plain_test_rms | error` without a penalty to
      `{lab} ridge.chosen_test_rms | error`.
    inconclusive: |
      `{lab} passage("chooser")` chooses $\ln\lambda = `{lab} ridge.chosen | shortest`$.
      The test error is `{lab} ridge.chosen_test_rms | error` with the penalty and
      `{lab} ridge.plain_test_rms | error` without; `{lab} finding("data.rule", "within")`.
  choice:
    untested: ""
    same: The chosen value also has the lowest test error of those searched.
    inconclusive: |
      With hindsight, $\ln\lambda = `{lab} ridge.best | shortest`$ has the lowest test error,
      `{lab} ridge.best_test_rms | error`; between it and the chosen value, `{lab} finding("data.rule", "within")`.
    costly: |
      With hindsight, $\ln\lambda = `{lab} ridge.best | shortest`$ would have reached
      `{lab} ridge.best_test_rms | error`, but only the test set reveals that.
  search:
    inside: ""
    edge: The chosen value lies at the end of the range searched.
  strongest:
    untested: ""
    underfits: |
      At $\ln\lambda = `{lab} ridge.strongest | shortest`$ the penalty is too strong: the model
      underfits, with a test error of `{lab} ridge.strongest_test_rms | error`.
    inconclusive: |
      At $\ln\lambda = `{lab} ridge.strongest | shortest`$ the test error is
      `{lab} ridge.strongest_test_rms | error`.
