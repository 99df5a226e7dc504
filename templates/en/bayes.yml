labels:
  predictive mean: Predictive mean
  predictive band: ± one standard deviation
  log evidence: Log evidence
  leave-one-out choice: Leave-one-out choice
  validation set choice: Validation set's choice
  target: Target
  explorer band: >
    The shaded band is one predictive standard deviation either way, with the β of the Bayesian section
    and α = λβ. There is none for descent, or for weights that nothing determines.

captions:
  fig-bayes: |
    {% if data.degree %}
    Left: the predictive distribution for $M = `{lab} data.degree`$ (compare PRML Figure 1.17). Right: the
    evidence for each degree, with the same $\alpha$ and $\beta$.
    {% else %}
    The targets of the training rows against their predictive distribution.
    {% endif %}

alt:
  fig-bayes: The predictive mean in its band{% if data.degree %}, and the log evidence against the degree{% endif %}.

findings:
  prior:
    raw: Here the prior covers all the raw weights, as PRML's penalty does.
    standardised: |
      Here the prior covers the weights of the standardised features. The intercept has a flat prior, so
      the evidence is that of the targets' deviations from their mean.
  precisions:
    book: |
      The book's own values are used, $\alpha$ = `{lab} bayes.alpha | shortest` and $\beta$ = `{lab} bayes.beta | shortest`, so
      $\ln\lambda$ = `{lab} bayes.ln_penalty | fixed(2)`.
    estimated: |
      The training set supplies both values (compare PRML section 3.5). A fit through every point would show no noise,
      so $\beta$ comes from the residuals of one{% if data.degree %}, at $M = `{lab} bayes.noise_degree`$,{% endif %} with at most half as many
      effective weights as different points. Whatever it misses counts as noise, so $\beta$ = `{lab} bayes.beta | significant`,
      which stands for a standard deviation of `{lab} bayes.noise | error`. With that, the highest evidence that any model reaches is at
      $\alpha$ = `{lab} bayes.alpha | significant`, or $\ln\lambda$ = `{lab} bayes.ln_penalty | fixed(2)`. This one pair is used throughout.
  search:
    inside: ""
    limit: |
      One of the two lies at a limit of its search, as can happen when a model fits the points exactly or finds
      nothing in them, so read what follows with caution.
  coverage:
    untested: ""
    tested: |
      The band holds `{lab} bayes.covered | percent` of the test targets, where the model expects 68%.
  peak:
    clear: |
      The log evidence is highest at $M = `{lab} bayes.best`$, with `{lab} bayes.log_evidence[bayes.best] | fixed(2)`, clearly
      ahead of `{lab} bayes.log_evidence[bayes.runner_up] | fixed(2)` at $M = `{lab} bayes.runner_up`$.
    inconclusive: |
      The log evidence is highest at $M = `{lab} bayes.best`$, with `{lab} bayes.log_evidence[bayes.best] | fixed(2)`, but
      $M = `{lab} bayes.runner_up`$ has `{lab} bayes.log_evidence[bayes.runner_up] | fixed(2)`, and a gap of 1 or less is weak support.
  choice:
    same: For least squares, `{lab} passage("degree chooser")` chooses the same degree.
    differs: For least squares, `{lab} passage("degree chooser")` chooses $M = `{lab} bayes.chosen`$ instead.
  choice in conclusion:
    same: |
      With a prior to restrain the weights, the Bayesian evidence is highest at degree `{lab} bayes.best`, which
      `{lab} passage("degree chooser")` also chooses.
    differs: |
      With a prior to restrain the weights, the Bayesian evidence is highest at degree `{lab} bayes.best`, while
      `{lab} passage("degree chooser")` chooses degree `{lab} bayes.chosen` for least squares.
