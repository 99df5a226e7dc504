labels:
  function: Function
  check: Check
  digits kept: Digits kept at $M = 9$
  fits given: Calls answered
  right: right
  wrong: "**wrong**"
  unwritten: "**not written**"
  borrowed: "**ready-made**"
  absent: labreport's
  unanswered: Not answered.
  gap note: "**[?] marks a gap: {} gave no weights.**"
  wrong note: "**The check found {} wrong.**"
  short note: On some of this lab's problems {} stopped short of the minimum.

captions:
  tbl-checks: >
    The check of each function on small problems drawn from the seed, and how many of the calls on
    this lab's data it answered with finite weights.

passages:
  division of work: |
    The fits below come from these functions, right or wrong, and [?] marks a gap where one gave no
    weights. Every choice of $M$ or $\lambda$, and the validated errors behind it, comes from labreport's own
    solvers.
  whose explorer: |
    {% if solvers and polynomial and format == "html" %}
    The interactive figure below uses labreport's own solvers, not those of `solvers.py`.
    {% endif %}
  solver remarks: |
    {% for function, remark in solvers.remarks.en.items() %}
    - `{lab} [function] | functions`{% if function in solvers.failing %}, on this lab's data{% endif %}: `{lab} remark`
    {% endfor %}
    {% for function, share in solvers.short.items() %}
    - `{lab} [function] | functions`, on this lab's data: It stops short of the minimum, by up to
      `{lab} (100 * share) | significant(2)`% of the objective at $\mathbf{w} = \mathbf{0}$.
    {% endfor %}

    `{lab} solver_modules()`
  solver's design:
    a polynomial basis: |
      The solvers get each input with its training range mapped onto $[0, 1]$, and the weights are
      converted back, except that PRML's form of ridge gets the raw powers.
  digits question: |
    {% if solvers and solvers.digits.least_squares is not none %}
    Of about 16 digits, your code keeps `{lab} solvers.digits.least_squares` in the check at $M = 9$. Where do the others go?
    {% else %}
    How many digits would you expect floating point to keep at $M = 9$, and why?
    {% endif %}
  problems compared:
    a true curve: |
      {% set design = comparison.design %}
      The four methods meet on two problems: `{lab} finding("data.model")`, and a linear problem with
      `{lab} design.rows` training rows and `{lab} design.features` correlated features, of which
      `{lab} design.relevant` affect the target.
  who solved: |
    {% set status = solvers.status if solvers.loaded else {} %}
    {% if not solvers.loaded %}
    The author's `solvers.py` could not be loaded, and gaps stand for all its results.
    {% endif %}
    {% set written = having(status, "right") + having(status, "wrong") %}
    {% if written %}
    In `solvers.py`, the author wrote `{lab} written | functions`, starting from labreport's empty stubs.
    {% endif %}
    {% if having(status, "wrong") %}
    The check found `{lab} having(status, "wrong") | functions` wrong, and the report shows their output as it is.
    {% endif %}
    {% if having(status, "unwritten") %}
    Gaps stand for the results of `{lab} having(status, "unwritten") | functions`, not yet written.
    {% endif %}
    {% if having(status, "borrowed") %}
    The author's `{lab} having(status, "borrowed") | functions` called a ready-made fit, whose results are left out.
    {% endif %}
    {% if having(status, "absent") %}
    For `{lab} having(status, "absent") | functions`, which `solvers.py` does not have, the code and the
    results are labreport's.
    {% endif %}
    Every choice of $M$ or $\lambda$ was made with labreport's own solvers{% if format == "html" and polynomial %}, as was the interactive figure{% endif %}.
    {% if own.apart %}
    They also gave all the results of `{lab} own.apart | functions`.
    {% endif %}
