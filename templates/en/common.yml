labels:
  kind: Lab report
  student_name: Name
  student_id: Student ID
  class_: Class
  instructor: Instructor
  date: Date
  discussion: Discussion.
  question: A question for you (answer it in report.qmd).
  numbered: Question {}.
  one point: (1 point)
  worth: ({} points)
  not answered: Not answered yet. Write the answer in report.qmd.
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
  validation set: Validation
  functions: Basis functions
  gaussian: Gaussians
  fourier: Cosines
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
  explorer band key: Predictive band
  explorer curve: The fitted curve over the training points

passages:
  clipped: Values off the scale are clipped.
  thinned: To keep the figure legible, only a regular subset of the points is drawn.
