labels:
  signal: Signal
  noise: Noise
  observed: Sum
  mean: Mean
  deviation: Standard deviation
  minimum: Minimum
  maximum: Maximum

captions:
  fig-sequences: The signal, the noise and their sum. The dashed line is the signal that was sampled.
  tbl-columns: >
    The target (first row) and the features, over all the rows used.
    {% if data.file.unlisted %}Only the first `{lab} rules.most_rows` features are listed.{% endif %}

alt:
  fig-sequences: Three panels against n, with the sampled signal, the noise, and the noisy samples.

findings:
  source:
    gaussian: |
      The noise $w(n)$ is Gaussian with standard deviation `{lab} settings.noise_level | shortest`,
      and its root mean square in this draw is `{lab} data.noise_rms | error`.
    uniform: |
      The noise $w(n)$ is uniform on an interval of width `{lab} settings.noise_level | shortest`
      around zero. Its standard deviation is `{lab} data.noise_deviation | error`, and its root mean
      square in this draw is `{lab} data.noise_rms | error`.
    noiseless: In this run the noise $w(n)$ is zero, apart from rounding to six decimals.
    bishop: |
      The values $x(n)$ are the textbook's own ten, whose noise $w(n)$ has a root mean square of
      `{lab} data.noise_rms | error`. All other samples are drawn from the seed, with Gaussian noise of
      standard deviation `{lab} settings.noise_level | shortest`.
    file: |
      {% set file = data.file %}
      The data come from `{lab} settings.data`{% if file.sheet %} (sheet `{lab} file.sheet`){% endif %}.
      The target is "`{lab} file.target`"{% if file.target_file %} in `{lab} file.target_file`{% endif %},
      predicted from `{lab} file.features | quoted`.
      {% if file.baselines %}
      A feature named column=level is 1 in the rows with that level and 0 in the rest. The level that has
      no feature is {% for name, level in file.baselines.items() %}"`{lab} level`" for "`{lab} name`"{% if loop.last %}.{% elif loop.revindex == 2 %} and {% else %}, {% endif %}{% endfor +%}
      {% endif %}
      {% for name, first in file.first_dates.items() %}
      The dates in "`{lab} name`" are counted in days from `{lab} first`.
      {% endfor %}
      {% for reason, words in {"not chosen": "not chosen", "text": "text", "index": "a row index",
        "date": "dates as numbers", "unclear date": "times, or dates that cannot be read with certainty",
        "split": "marks of a split, which the setting split would use",
        "redundant": "categories that repeat another feature",
        "other variable": "other variables of the file", "empty": "empty", "constant": "constant"}.items() if having(file.left_out, reason) %}
      {% if loop.first %}Columns left out: {% endif %}`{lab} having(file.left_out, reason) | quoted`
      (`{lab} words`){% if loop.last %}.{% else %};{% endif +%}
      {% endfor %}
      {% if file.skipped_lines %}
      Lines skipped because they hold no data: `{lab} file.skipped_lines | listed`.
      {% endif %}
      {% set sets = {"train": "training", "validation": "validation", "test": "test"} %}
      {% for name, part in file.sets.items() %}
      The `{lab} sets[name]` set is
      {% if part.marks %}the rows with `{lab} part.marks | quoted` in "`{lab} file.split`"
      {%- elif part.variables %}the variables `{lab} part.variables | quoted` of `{lab} part.file`
      {%- else %}read from `{lab} part.file`{% if part.sheet %} (sheet `{lab} part.sheet`){% endif %}{% endif %}
      {%- if part.target_file and part.target_file != file.target_file %}, with targets from `{lab} part.target_file`{% endif %}
      {%- if part.skipped_lines %} (lines skipped: `{lab} part.skipped_lines | listed`){% endif %}.
      {% endfor %}
      {% if file.sets and settings.test | lower == "random" %}
      The seed draws the test set from those training rows.
      {% endif %}
      {% if file.rows_dropped %}
      Dropping `{lab} file.rows_dropped` of the rows for a missing value in
      `{lab} file.missing | list | quoted` leaves `{lab} file.rows_used`.
      {% else %}
      None of the `{lab} file.rows_used` rows lacks a value.
      {% endif %}
      {% if file.copies %}
      Copies of other rows{% if file.sets %} of the same set{% endif %}, `{lab} file.copies` in all, stay with their original in every split.
      {% endif %}
      {% for name, count in file.in_training.items() %}
      The `{lab} sets[name]` set is kept as given, although the training set has `{lab} count` of its rows too,
      which can make its error look smaller.
      {% endfor %}
  test_set:
    none: |
      With no test set, this report makes no claim about the error on new data.
    small: |
      `{lab} finding("data.rule")`
      With fewer than 20 different test points, chance can decide any comparison of test errors, so
      the findings below are tentative.
    enough: |
      `{lab} finding("data.rule")`
  rule:
    untested: ""
    margin: ""
    paired: |
      Two fits are compared row by row. One counts as worse if its test error is higher as printed, and its
      squared misses are larger on average by more than `{lab} rules.standard_errors | shortest` standard errors of that average.
      So a small, steady gap can count, while a large one that comes from a few rows may not.
      This takes different rows as independent, which they are not in a time series or in repeated
      measurements of one subject.
  rule within:
    untested: ""
    margin: the difference is at most `{lab} rules.noticeable | percent`
    paired: these test rows do not establish a difference
  rule beyond:
    untested: ""
    margin: by more than `{lab} rules.noticeable | percent`
    paired: by more than `{lab} rules.standard_errors | shortest` standard errors
  model:
    fourier: the cosine-basis model with $M = `{lab} data.degree`$
    gaussian: the Gaussian-basis model with $M = `{lab} data.degree`$
    polynomial: the polynomial with $M = `{lab} data.degree`$
    linear: the linear model
