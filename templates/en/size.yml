captions:
  fig-sizes: The `{lab} passage("noun")` with $M = `{lab} data.degree`$, fitted to $N$ points (compare PRML Figure 1.6).

alt:
  fig-sizes: One panel for each sample size, with the fitted curve over its points.

findings:
  effect:
    untested: ""
    better: |
      The test error falls from `{lab} size.test_rms[0] | error` with `{lab} size.points[0]` points to
      `{lab} size.test_rms[-1] | error` with `{lab} size.points[-1]`. The true curve itself scores
      `{lab} data.test_noise_rms | error` on these test points.
    worse: |
      In this draw more points do not help: the test error is `{lab} size.test_rms[0] | error` with
      `{lab} size.points[0]` points and `{lab} size.test_rms[-1] | error` with `{lab} size.points[-1]`.
    inconclusive: |
      In this draw the size makes little difference: the test error is `{lab} size.test_rms[0] | error`
      with `{lab} size.points[0]` points and `{lab} size.test_rms[-1] | error` with
      `{lab} size.points[-1]`.
  effect in conclusion:
    untested: ""
    better: The flexible model predicts better from `{lab} size.points[-1]` points than from `{lab} size.points[0]`.
    worse: The flexible model happens to predict worse from `{lab} size.points[-1]` points than from `{lab} size.points[0]`.
    inconclusive: The flexible model predicts about as well from `{lab} size.points[0]` points as from `{lab} size.points[-1]`.
