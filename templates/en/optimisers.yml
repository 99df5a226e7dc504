labels:
  excess: Excess error
  descent: Gradient descent
  conjugate: Conjugate gradient
  condition: Condition number $\kappa$

captions:
  fig-convergence: >
    How far $E$ lies above its closed-form minimum, as a share of that excess at the start.
  tbl-iterations: >
    Iterations until the excess error has fallen to `{lab} optimisers.tolerance | significant(1)` of its
    starting value.

alt:
  fig-convergence: Excess error against iteration on logarithmic axes, for each method and degree.

findings:
  race:
    descent stalls: |
      {% set last = optimisers.runs[-1] %}
      At $M = `{lab} last.degree`$, where $\kappa$ is about `{lab} last.condition | significant(2)`,
      conjugate gradient converges at iteration `{lab} last.conjugate`, while gradient descent has not
      converged after `{lab} optimisers.cap`.
    conjugate wins: |
      {% set last = optimisers.runs[-1] %}
      At $M = `{lab} last.degree`$, where $\kappa$ is about `{lab} last.condition | significant(2)`,
      conjugate gradient converges at iteration `{lab} last.conjugate` and gradient descent at
      iteration `{lab} last.descent`.
    both stall: |
      {% set last = optimisers.runs[-1] %}
      At $M = `{lab} last.degree`$, where $\kappa$ is about `{lab} last.condition | significant(2)`,
      neither method converges within `{lab} optimisers.cap` iterations.
    inconclusive: |
      {% set last = optimisers.runs[-1] %}
      At $M = `{lab} last.degree`$, gradient descent converges at iteration `{lab} last.descent`, and
      conjugate gradient is no quicker.
  gradient:
    agrees: The gradient that they use agrees with central differences of $E$ to one part in a million.
    inconclusive: >
      The gradient that they use differs from central differences of $E$ by
      `{lab} optimisers.gradient_mismatch | significant(1)` of its size, too much to confirm it.
