captions:
  fig-fits: >
    Least-squares `{lab} passage("noun")`s of degree $M$, fitted to the same `{lab} data.points` points.
    `{lab} finding("degree.drawn")`
  fig-degree-error: >
    Error against degree. The vertical line marks the lowest `{lab} passage("choosing error")`.
  tbl-coefficients: >
    Least-squares weights and errors, laid out as in PRML Table 1.1.
    {% if degree.tabulated | length < degree.shown | length %}The other degrees are in results.json.{% endif %}
    {% if degree.terms > rules.most_rows + 1 %}Only the first `{lab} rules.most_rows + 1` weights are listed.{% endif %}

alt:
  fig-fits: The fit of each degree over the training points.
  fig-degree-error: The errors against the degree.

findings:
  drawn:
    panels: ""
    overlaid: ""
    observed: Each panel sets the predictions against the observed targets.
  underfit:
    untested: |
      **Underfitting.** The fit with $M = `{lab} degree.simple`$ misses the training points by
      `{lab} degree.train_rms[degree.simple] | error`.
    clear: |
      **Underfitting.** The fit with $M = `{lab} degree.simple`$ is too simple. It misses the training
      points by `{lab} degree.train_rms[degree.simple] | error` and the test points by
      `{lab} degree.test_rms[degree.simple] | error`, more than `{lab} rules.clearly | percent` above the best degree's test
      error. So stiff a model cannot follow the shape that the better one finds.
    uncertain: |
      **Underfitting.** The fit with $M = `{lab} degree.simple`$ has a test error of
      `{lab} degree.test_rms[degree.simple] | error`, more than `{lab} rules.clearly | percent` above the best degree's. But the gap
      varies so much from row to row that these test rows cannot tell it from chance.
    inconclusive: |
      **Underfitting.** The evidence for it is weak here. The fit with $M = `{lab} degree.simple`$ has a
      test error of `{lab} degree.test_rms[degree.simple] | error`, at most `{lab} rules.clearly | percent` above the best
      degree's.
    none: |
      **Underfitting.** This run shows none: no degree predicts the test points better than a
      constant does.
  training:
    shortest: |
      **Overfitting.** With $M = `{lab} degree.highest`$ the `{lab} data.points` points do not determine all
      `{lab} degree.terms` weights{% if degree.terms <= data.points %}, because at these inputs some columns of
      $\Phi$ follow from the others{% endif %}. Many solutions fit them equally well, and the shortest is shown{% if data.kind == "table" %},
      measured in standardised weights{% endif %}. Its training error is `{lab} degree.train_rms[degree.highest] | error`.
    interpolates: |
      **Overfitting.** With $M = `{lab} degree.highest`$ there are as many weights as points, so the fit
      passes through every one and the training error is zero.
    residual: |
      **Overfitting.** With $M = `{lab} degree.highest`$ there are `{lab} degree.terms` weights for
      `{lab} data.points` points, and the training error is
      `{lab} degree.train_rms[degree.highest] | error`.
  overfit:
    untested: |
      That says nothing of how it would predict new points.
    clear: |
      Yet the test error is `{lab} degree.highest_test_rms | error`, more than `{lab} rules.clearly | percent` above that of
      $M = `{lab} degree.best`$. The extra weights describe these particular points, and not the
      pattern behind them.
    uncertain: |
      The test error is `{lab} degree.highest_test_rms | error`, more than `{lab} rules.clearly | percent` above that of
      $M = `{lab} degree.best`$. That suggests overfitting but does not establish it: the gap varies so much
      from row to row that these test rows cannot tell it from chance.
    inconclusive: |
      The test error, `{lab} degree.highest_test_rms | error`, is above that of $M = `{lab} degree.best`$
      by no more than `{lab} rules.clearly | percent`, so the lower degrees reveal mild overfitting at most.
    none: |
      No lower degree beats its test error of `{lab} degree.highest_test_rms | error`, so comparing
      degrees reveals no overfitting.
  overfit in brief:
    untested: |
      `{lab} finding("degree.choice", "in brief")`
    clear: |
      `{lab} finding("degree.choice", "in brief")`
      Degree `{lab} degree.highest` overfits.
    uncertain: |
      `{lab} finding("degree.choice", "in brief")`
      Degree `{lab} degree.highest` has a higher test error than degree `{lab} degree.best`, but that may be chance.
    inconclusive: |
      `{lab} finding("degree.choice", "in brief")`
      At degree `{lab} degree.highest` the test error is no more than `{lab} rules.clearly | percent` above the lowest.
    none: |
      `{lab} finding("degree.choice", "in brief")`
      No lower degree beats degree `{lab} degree.highest` on the test set.
  overfit in conclusion:
    untested: |
      `{lab} finding("degree.choice", "in conclusion")`
    clear: |
      `{lab} finding("degree.choice", "in conclusion")`
      Degree `{lab} degree.highest` clearly overfits.
    uncertain: |
      `{lab} finding("degree.choice", "in conclusion")`
      Overfitting at degree `{lab} degree.highest` is suggested but not established.
    inconclusive: |
      `{lab} finding("degree.choice", "in conclusion")`
      Beside the lower degrees, degree `{lab} degree.highest` shows little sign of overfitting.
    none: |
      `{lab} finding("degree.choice", "in conclusion")`
      No lower degree beats degree `{lab} degree.highest` on the test set.
  weights:
    explode: |
      The weights grow by orders of magnitude: the largest in size is
      `{lab} degree.largest_weight`, against `{lab} degree.previous_largest_weight` at
      $M = `{lab} degree.previous`$.
    inconclusive: |
      The largest weight has size `{lab} degree.largest_weight`, against
      `{lab} degree.previous_largest_weight` at $M = `{lab} degree.previous`$.
  choice:
    untested: |
      It picks $M = `{lab} degree.chosen`$.
      `{lab} passage("ends")`
    same: |
      It picks $M = `{lab} degree.chosen`$, which also has the lowest test error.
      `{lab} passage("ends")`
    inconclusive: |
      It picks $M = `{lab} degree.chosen`$, whose test error is `{lab} degree.chosen_test_rms | error` against
      `{lab} degree.best_test_rms | error` at $M = `{lab} degree.best`$; `{lab} finding("data.rule", "within")`.
      `{lab} passage("ends")`
    costly: |
      It picks $M = `{lab} degree.chosen`$ rather than $M = `{lab} degree.best`$, which
      raises the test error from `{lab} degree.best_test_rms | error` to
      `{lab} degree.chosen_test_rms | error`.
      `{lab} passage("ends")`
  choice in brief:
    untested: |
      `{lab} passage("chooser")` chooses degree `{lab} degree.chosen`.
    same: |
      `{lab} passage("chooser")` chooses degree `{lab} degree.chosen`, which also has the lowest root-mean-square
      test error, `{lab} degree.best_test_rms | error`.
    inconclusive: &both |
      `{lab} passage("chooser")` chooses degree `{lab} degree.chosen`, with a root-mean-square test error of
      `{lab} degree.chosen_test_rms | error`; in hindsight, degree `{lab} degree.best` has the lowest, `{lab} degree.best_test_rms | error`.
    costly: *both
  choice in conclusion:
    untested: |
      `{lab} passage("chooser")` chooses degree `{lab} degree.chosen`.
    same: >
      `{lab} passage("chooser")` chooses degree `{lab} degree.chosen`, and the test set agrees.
    inconclusive: &differ >
      `{lab} passage("chooser")` chooses degree `{lab} degree.chosen`, while the test error is lowest at degree `{lab} degree.best`.
    costly: *differ

passages:
  ends:
    a polynomial basis: |
      {% if degree.ends_share is not none %}
      Leave-one-out can mislead at the ends of the range: predicting a lone end point from the others is
      extrapolation, and high degrees extrapolate far worse than they interpolate.
      At $M = `{lab} degree.ends_degree`$ the points at the two ends give `{lab} degree.ends_share | percent` of the squared
      leave-one-out error.
      {% endif %}
