captions:
  fig-descents: The training error after a given number of iterations.
  tbl-descents: >
    The training error by number of iterations, beside that of the least-squares solver.
    {% if descents.cut_short %}A dash marks a run that had converged and then left the minimum again.{% endif %}

alt:
  fig-descents: Training error against iteration on a logarithmic axis, for each method and model.
