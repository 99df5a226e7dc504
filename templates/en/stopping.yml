captions:
  fig-stopped: Early stopping for `{lab} finding("data.model")`, alone and bagged.
  tbl-stopped: >
    Early stopping, scored on whole sets of points. The correlation $r$ between prediction and
    target is undefined for a constant prediction.

alt:
  fig-stopped: The fit of the single run beside that of the bagged runs.

passages:
  single run:
    a validation set: The single run stops on the `{lab} stopping.stopping_rows` validation rows.
    otherwise: |
      The single run holds out `{lab} stopping.stopping_rows` of the `{lab} data.points` training rows to stop on.
