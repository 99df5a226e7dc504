labels:
  bias squared: Bias²
  variance: Variance
  sum: Bias² + variance
  mean square: Mean square
  wins: Draws won (%)
  band: Middle 80%
  median: Median test error
  this run: This run
  size: Points

captions:
  fig-bias-variance: >
    Squared bias and variance against the degree (left), and against the penalty for
    $M = `{lab} data.degree`$ (right).
  fig-draws: >
    Left: how often each degree has the lowest test error. Right: the learning curve of
    $M = `{lab} data.degree`$.
    {% if settings.inputs == "random" %}Each size keeps one random set of inputs in all its draws.{% endif %}

alt:
  fig-bias-variance: Squared bias, variance and their sum, against the degree and against the penalty.
  fig-draws: A bar chart of wins by degree, and test error against the number of points with a band.

findings:
  tradeoff:
    overfits: |
      {% set parts = repeats.by_degree %}
      The parts balance best at $M = `{lab} parts.best`$, where the root of their sum is
      `{lab} parts.best_rms | error`. At $M = `{lab} data.degree`$ it is `{lab} parts.expected_rms[-1] | error`,
      {% if parts.bias_squared[-1] - parts.bias_squared[parts.best] > parts.variance[-1] - parts.variance[parts.best] %}
      and here the main cause is the squared bias, which has gone from
      `{lab} parts.bias_squared[parts.best] | significant(2)` to `{lab} parts.bias_squared[-1] | significant(2)`: even without
      noise, the fit to these inputs strays from the true curve.
      {% else %}
      and the variance has gone from `{lab} parts.variance[parts.best] | significant(2)` to
      `{lab} parts.variance[-1] | significant(2)`.
      {% endif %}
    inconclusive: |
      The root of their sum is `{lab} repeats.by_degree.expected_rms[-1] | error` at
      $M = `{lab} data.degree`$, and no lower degree improves on that by more than `{lab} rules.noticeable | percent`.
  ridge:
    helps: |
      {% set parts = repeats.by_penalty %}
      {% if parts.bias_squared[parts.at.index(parts.best)] < repeats.by_degree.bias_squared[-1] %}
      Here a penalty lowers the bias itself,
      {% else %}
      A penalty trades variance for bias,
      {% endif %}
      and $\ln\lambda = `{lab} repeats.by_penalty.best | shortest`$
      brings the expected error at $M = `{lab} data.degree`$ down to `{lab} repeats.by_penalty.best_rms | error`.
    inconclusive: |
      No penalty tried gains more than `{lab} rules.noticeable | percent`: the best gives `{lab} repeats.by_penalty.best_rms | error`.
  winner:
    majority: |
      Degree `{lab} repeats.winner` has the lowest test error in most draws
      (`{lab} repeats.wins[repeats.winner] | percent`).
    plurality: |
      Degree `{lab} repeats.winner` has the lowest test error more often than any other, but in only
      `{lab} repeats.wins[repeats.winner] | percent` of the draws.
    inconclusive: |
      No degree stands out: `{lab} repeats.winner` has the lowest test error in
      `{lab} repeats.wins[repeats.winner] | percent` of the draws and `{lab} repeats.runner_up` in
      `{lab} repeats.wins[repeats.runner_up] | percent`, and the two cannot be separated by this many draws.
  winner in brief:
    majority: |
      Over `{lab} repeats.draws` repeated draws, degree `{lab} repeats.winner` is the best in
      `{lab} repeats.wins[repeats.winner] | percent`.
    plurality: |
      Over `{lab} repeats.draws` repeated draws, degree `{lab} repeats.winner` is the best most often, but
      in only `{lab} repeats.wins[repeats.winner] | percent`.
    inconclusive: |
      Over `{lab} repeats.draws` repeated draws, degrees `{lab} repeats.winner` and
      `{lab} repeats.runner_up` are the best most often, and cannot be separated.
  position:
    lucky: |
      This run is a lucky one for $M = `{lab} data.degree`$: its test error of
      `{lab} repeats.this_run_rms | error` lies below the middle 80% of the draws, which span
      `{lab} repeats.band[0] | error` to `{lab} repeats.band[2] | error`.
    typical: |
      This run is typical for $M = `{lab} data.degree`$: its test error of
      `{lab} repeats.this_run_rms | error` lies within the middle 80% of the draws, from
      `{lab} repeats.band[0] | error` to `{lab} repeats.band[2] | error`, and
      `{lab} repeats.share_below | percent` of them do better.
    unlucky: |
      This run is an unlucky one for $M = `{lab} data.degree`$: its test error of
      `{lab} repeats.this_run_rms | error` lies above the middle 80% of the draws, which span
      `{lab} repeats.band[0] | error` to `{lab} repeats.band[2] | error`.
    inconclusive: |
      The draws hardly differ: for $M = `{lab} data.degree`$, the middle 80% all have a test error of
      `{lab} repeats.band[1] | error`.
  tradeoff in conclusion:
    overfits: |
      With these `{lab} data.points` inputs and this noise, degree `{lab} repeats.by_degree.best` is the best on
      average, and degree `{lab} data.degree` is too flexible.
    inconclusive: |
      With these `{lab} data.points` inputs and this noise, degree `{lab} data.degree` is on average within `{lab} rules.noticeable | percent` of
      the best.
  ridge in conclusion:
    helps: A well-chosen penalty lowers its expected error.
    inconclusive: A penalty gains it little or nothing.
