labels:
  kind: Lab report
  student_name: Name
  student_id: Student ID
  class_: Class
  instructor: Instructor
  date: Date
  discussion: Discussion.
  question: A question for you (answer it in report.qmd).
  download: Download as CSV
  comma: ",_"  # _ stands for a space
  and: _and_
  others: "{} others"
  quotes: '""'
  points: Training points
  truth: True curve
  fit: Fit
  train: Training
  test: Test
  leave-one-out: Leave-one-out
  chosen: Chosen
  degree: Degree
  iteration: Iteration
  column: Column
  method: Method
  standardised weight: Standardised weight
  other weights: Other weights
  polynomial: Polynomial
  many features: Many features
  least_squares: Least squares
  ridge: Ridge
  lasso: Lasso
  early_stopping: Early stopping
  least_squares in text: least squares
  ridge in text: ridge
  lasso in text: the lasso
  early_stopping in text: early stopping
  explorer: Try it yourself
  explorer help: >
    Move a slider, and the curve, the weights and the errors follow. An iteration number replaces
    the exact fit by gradient descent on all the points, stopped there and without a penalty.
  explorer points: Points
  explorer off: "off"
  explorer curve: The fitted curve over the training points

passages:
  clipped: Values off the scale are clipped.
  thinned: To keep the figure legible, only a regular subset of the points is drawn.
  cures in brief: |
    {% if ridge or lasso or early_stopping %}
    With every choice made on the training set, the test error
    {% if polynomial %}at degree `{lab} data.degree` {% endif %}is
    {% if ridge %}`{lab} ridge.chosen_test_rms | error` for ridge regression, {% endif %}
    {% if lasso %}`{lab} lasso.test_rms | error` for the lasso, {% endif %}
    {% if early_stopping %}`{lab} early_stopping.bagged.test_rms | error` for bagged early stopping, {% endif %}
    and `{lab} (ridge or lasso or early_stopping).plain_test_rms | error` for plain least squares.
    {% endif %}
  cures in conclusion: |
    {% set judged = {
      "ridge": ridge and ridge.verdicts.effect,
      "lasso": lasso and lasso.verdicts.effect,
      "early_stopping": early_stopping and early_stopping.verdicts.effect} %}
    {% if having(judged, "better") %}
    Least squares{% if polynomial %} at $M = `{lab} data.degree`${% endif %} is beaten by
    `{lab} having(judged, "better") | methods`.
    {% endif %}
    {% if having(judged, "inconclusive") %}
    With `{lab} having(judged, "inconclusive") | methods`, the test error stays within `{lab} rules.noticeable | percent` of that of least squares.
    {% endif %}
    {% if having(judged, "worse") %}
    Plain least squares does better than `{lab} having(judged, "worse") | methods`.
    {% endif %}
  many features: |
    {% set design = (comparison or repeated_comparison).design %}
    The second has `{lab} design.rows` training rows and `{lab} design.features` correlated
    features, of which `{lab} design.relevant` affect the target, and noise of standard deviation
    `{lab} design.noise | shortest`.
