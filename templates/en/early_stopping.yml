labels:
  stopping set: Stopping set
  kept iterate: Iterate kept
  resamples: Bootstrap fits
  average: Their average
  single: Single run
  bagged: Bagged

captions:
  fig-early-stopping: >
    Left: the errors of the single run by iteration. Right:
    `{lab} finding("early_stopping.spread")`
  tbl-early-stopping: >
    Early stopping, scored on whole sets of points. The correlation $r$ is
    undefined for a constant prediction.

alt:
  fig-early-stopping: Training and stopping error by iteration, beside the spread of the bootstrap runs.

findings:
  spread:
    curves: the bootstrap fits and their average.
    weights: |
      each weight's mean over the bootstrap runs, with the range of the middle 90% of them.
      The bars show how a shrunken estimate varies, and are not confidence intervals.
      {% if data.unlisted %}Only the `{lab} rules.most_rows` largest are shown.{% endif %}
  stop:
    never starts: |
      None of the first `{lab} rules.patience` steps lowers the stopping error, so the run keeps
      its starting point, a constant.
    stops: |
      The stopping error is lowest at iteration `{lab} early_stopping.stop`, and the run ends
      `{lab} rules.patience` iterations later.
    reaches cap: |
      The stopping error keeps finding new lows, so the cap of `{lab} rules.cap` iterations ends
      the run, which keeps iterate `{lab} early_stopping.stop`.
  bagging:
    untested: ""
    better: |
      The average of these runs has a test error of `{lab} early_stopping.bagged.test_rms | error`, better than the
      single run's `{lab} early_stopping.single.test_rms | error`.
    worse: |
      The average of these runs has a test error of `{lab} early_stopping.bagged.test_rms | error`, worse than the
      single run's `{lab} early_stopping.single.test_rms | error`.
    inconclusive: |
      The average of these runs has a test error of `{lab} early_stopping.bagged.test_rms | error`, against the
      single run's `{lab} early_stopping.single.test_rms | error`; `{lab} finding("data.rule", "within")`.
  effect:
    untested: ""
    better: The average improves on least squares (`{lab} early_stopping.plain_test_rms | error`).
    worse: The average falls short of least squares (`{lab} early_stopping.plain_test_rms | error`).
    inconclusive: Between the average and least squares (`{lab} early_stopping.plain_test_rms | error`), `{lab} finding("data.rule", "within")`.
