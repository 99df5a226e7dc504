captions:
  fig-descents: The training error after a given number of iterations. A line ends where the gradient has vanished.
  tbl-descents: The training error by number of iterations, beside that of the least-squares solver. A dash follows convergence.

alt:
  fig-descents: Training error against iteration on a logarithmic axis, for each method and model.
