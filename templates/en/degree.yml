captions:
  fig-fits: Least-squares polynomials of degree $M$, fitted to the same `{lab} data.points` points.
  fig-degree-error: >
    Error against degree. The vertical line marks the lowest leave-one-out error.
  tbl-coefficients: Least-squares weights and errors{% if sine %} (compare PRML Table 1.1){% endif %}.

alt:
  fig-fits: One panel for each degree, with the fitted curve over the training points.
  fig-degree-error: Training, test and leave-one-out error against the degree of the polynomial.

findings:
  underfit:
    clear: |
      **Underfitting.** The fit with $M = `{lab} degree.simple`$ is too simple. It misses the training
      points by `{lab} degree.train_rms[degree.simple] | error` and the test points by
      `{lab} degree.test_rms[degree.simple] | error`, more than `{lab} rules.clearly | percent` above the best degree's test
      error. So stiff a model cannot follow the shape that the better one finds.
    inconclusive: |
      **Underfitting.** The evidence for it is weak here. The fit with $M = `{lab} degree.simple`$ has a
      test error of `{lab} degree.test_rms[degree.simple] | error`, at most `{lab} rules.clearly | percent` above the best
      degree's.
    none: |
      **Underfitting.** This run shows none: no polynomial predicts the test points better than a
      constant does.
  training:
    interpolates: |
      **Overfitting.** With $M = `{lab} degree.highest`$ there are as many weights as points, so the curve
      passes through every one and the training error is zero.
    residual: |
      **Overfitting.** With $M = `{lab} degree.highest`$ there are `{lab} degree.highest + 1` weights for
      `{lab} data.points` points, and the training error is
      `{lab} degree.train_rms[degree.highest] | error`.
  overfit:
    clear: |
      Yet the test error is `{lab} degree.highest_test_rms | error`, more than `{lab} rules.clearly | percent` above that of
      $M = `{lab} degree.best`$. The extra weights describe these particular points, and not the
      pattern behind them.
    inconclusive: |
      The test error, `{lab} degree.highest_test_rms | error`, is above that of $M = `{lab} degree.best`$
      by no more than `{lab} rules.clearly | percent`, so any overfitting is mild in this run.
    none: |
      No lower degree beats its test error of `{lab} degree.highest_test_rms | error`, so this run shows
      no overfitting.
  overfit in brief:
    clear: |
      The root-mean-square test error is lowest, `{lab} degree.best_test_rms | error`, at degree
      `{lab} degree.best`. Degree `{lab} degree.highest` overfits.
    inconclusive: |
      The root-mean-square test error is lowest, `{lab} degree.best_test_rms | error`, at degree
      `{lab} degree.best`, and no more than `{lab} rules.clearly | percent` higher at degree `{lab} degree.highest`.
    none: |
      No lower degree beats the root-mean-square test error of degree `{lab} degree.highest`, which is
      `{lab} degree.highest_test_rms | error`.
  overfit in conclusion:
    clear: The best degree is `{lab} degree.best`, and degree `{lab} degree.highest` clearly overfits.
    inconclusive: >
      The best degree is `{lab} degree.best`, and degree `{lab} degree.highest` shows little sign of overfitting.
    none: Judged by its test error, degree `{lab} degree.highest` does not overfit.
  weights:
    explode: |
      The weights grow by orders of magnitude: the largest in size is
      `{lab} degree.largest_weight`, against `{lab} degree.previous_largest_weight` at
      $M = `{lab} degree.previous`$.
    inconclusive: |
      The largest weight has size `{lab} degree.largest_weight`, against
      `{lab} degree.previous_largest_weight` at $M = `{lab} degree.previous`$.
  choice:
    same: It picks $M = `{lab} degree.chosen`$, as the test set would.
    inconclusive: |
      It picks $M = `{lab} degree.chosen`$, whose test error of `{lab} degree.chosen_test_rms | error` is
      within `{lab} rules.noticeable | percent` of that of the test set's own choice, $M = `{lab} degree.best`$.
    costly: |
      It picks $M = `{lab} degree.chosen`$ where the test set would pick $M = `{lab} degree.best`$, which
      raises the test error from `{lab} degree.best_test_rms | error` to
      `{lab} degree.chosen_test_rms | error`.
