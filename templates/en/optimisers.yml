labels:
  excess: Excess error
  descent: Gradient descent
  conjugate: Conjugate gradient
  condition: Condition number $\kappa$
  closed form: Closed form
  diverges: diverges
  step limit: Limit of $\eta$

captions:
  fig-convergence: >
    How far $E$ lies above its closed-form minimum, as a share of that excess at the start.
    `{lab} finding("optimisers.penalty")`
  tbl-iterations: >
    Iterations until the excess error has fallen to `{lab} optimisers.tolerance | significant(optimisers.tolerance_digits)` of its
    starting value. `{lab} finding("optimisers.rank")`
  fig-iterated-fits: The curves at which the two methods stop, over the closed-form solution.
  fig-step-sizes: >
    Gradient descent at $M = `{lab} data.degree`$ with each step size $\eta$: the excess error (left), and the
    curves at which it stops (right). A run that diverges has no curve.
  tbl-step-iterations: Iterations of gradient descent with each step size $\eta$.

alt:
  fig-convergence: Excess error against iteration on logarithmic axes, for each method and degree.
  fig-iterated-fits: One panel for each degree, with the curves of both methods and of the closed form.
  fig-step-sizes: Excess error against iteration for each step size, and the fitted curves.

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
  penalty:
    none: ""
    added: |
      In this section $E$ includes the penalty $\lambda\lVert\mathbf{w}\rVert^2/2$ on every weight, with
      $\lambda$ = `{lab} settings.descent_penalty | shortest`, which adds $\lambda$ to each eigenvalue.
  rank:
    full: ""
    deficient: |
      At $M = `{lab} data.degree`$ the points do not determine every weight. The iterates never move in the
      undetermined directions, so these are left out of $\kappa$.
  steps:
    stable: |
      {% set last = optimisers.runs[-1] %}
      At $M = `{lab} last.degree`$ the limit is `{lab} last.step_limit | significant`, and no run diverges.
    mixed: |
      {% set last = optimisers.runs[-1] %}
      At $M = `{lab} last.degree`$ the limit is `{lab} last.step_limit | significant`, and the run diverges with
      $\eta$ = `{lab} last.steps | selectattr("diverged") | map(attribute="size") | map("shortest") | list | listed`.
    diverge: |
      {% set last = optimisers.runs[-1] %}
      At $M = `{lab} last.degree`$ the limit is `{lab} last.step_limit | significant`, and every run diverges.
