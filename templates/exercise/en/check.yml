statuses:
  right: right
  wrong: wrong
  unwritten: not written
  borrowed: not your own
  absent: not in the file

remarks:
  right: ""
  unwritten: ""
  borrowed: It leaves the fit to {detail}. Write the method yourself.
  absent: The package's is used.

digits:
  0: It keeps no digit at M = 9, so do not trust its fits of high degree.
  1: It keeps 1 digit at M = 9.
  several: It keeps {digits} digits at M = 9.

report:
  not loaded: solvers.py could not be loaded, so no function was tried.
  see below: See below.
  inherited: It fails in the same way as early_stopping. Mend that first.
  frame: "{file}, line {line}, in {function}"
  top level: "{file}, line {line}"
  case: "The smallest case that fails:"
  returned: "It returned "
  expected: "It should be "
  in full: For the exact arguments, import labreport.exercise.judge.arguments and call arguments({seed}, "{function}", {case}).
  total: "{right} of {count} right, on the problems of seed {seed}."
  empty: solvers.py has none of these functions. Check their names.
  no file: There is no solvers.py in {folder}. Go to the folder of an exercise.

mistakes:
  shape: It returned {detail}. Return only the weights, as a vector of the shape that the stub gives.
  not finite: It returned NaN, an infinity or an enormous weight.
  changed: It changed its argument {argument}. Work on a copy, since -= and /= alter an array in place.
  exception: It raised {detail}
  syntax: Python cannot read the code. {detail}
  unwritten: It raised NotImplementedError outside any function. Indent or remove that line.
  input: It called input(), and no one is there to answer. Use the arguments.
  exit: It called exit(). Use return.
  printing: It printed more than {printed} characters and was stopped. Look for an endless loop, or print less.
  hang: It ran for more than {detail} seconds and was stopped. Look for a loop that never ends.
  crash: It ended Python abruptly. Look for os._exit, or an array too large for the memory.
  different: These weights do not minimise the objective. Set its gradient to zero, and compare with your code.
  reversed: The weights are in reverse order. Weight j belongs to column j.
  negated: Every weight has the wrong sign.
  column by column: Each column is fitted alone, as if the others were not there. The weights must be found together.
  no inverse: It multiplies by ΦᵀΦ where it should solve a system with it.
  half penalty: These are the weights for half the penalty. Follow each ½ of the objective through its gradient.
  double penalty: These are the weights for twice the penalty. Follow each ½ of the objective through its gradient.
  penalty times rows: The penalty acts N times too strongly. The objective sums the squared errors, and does not average them.
  penalty over rows: The penalty acts N times too weakly. The objective does not divide λ by the number of rows.
  squared penalty: These are the weights for the penalty λ², not λ.
  exponential penalty: It takes the argument for ln λ, but penalty is λ itself.
  no penalty: "The penalty has no effect: these are the weights of least squares."
  every entry: λ is added to every entry of ΦᵀΦ. NumPy adds a number to the whole of a matrix.
  free intercept: w₀ is left unpenalised. Here every weight is penalised.
  subtracted penalty: The penalty has the wrong sign, and so rewards large weights.
  ridge instead: These are ridge weights. The lasso penalises ‖w‖₁, not ‖w‖².
  shrunk once: It shrinks the least-squares weights once, which is right only for uncorrelated columns.
  threshold: "It is wrong even for one column. Work that case out by hand: by how much does λ shrink the weight?"
  negative weights: It is right for a positive weight and wrong for a negative one. Check the signs where it shrinks.
  unconverged: It is right for one column but not for several. Iterate until the weights settle, and let each update see the others.
  start: After no steps the weights must be zero. Start from w = 0.
  iterations ignored: The answer does not depend on iterations. Take exactly that many steps.
  one step more: It takes one step too many.
  one step fewer: It takes one step too few.
  uphill: It steps uphill. Check the sign of the gradient and of the update.
  direction: The last step is not along the negative gradient. Compute the gradient afresh at each step, and use no momentum.
  fixed step: The step is fixed, or does not scale with the data, so on other data it is far too long or too short. Derive it from the matrix.
  long step: The step is too long, and the descent does not converge. If the gradient is a sum over the rows, the step must allow for that.
  short step: The step is too short to get there in 1000 iterations. If the gradient is a mean over the rows, the step must allow for that.
  zero over zero: It goes wrong once it has reached the minimum, where the gradient is zero and a ratio becomes 0/0. Stop there.
  steepest descent: This is steepest descent. Each new direction must also be conjugate to the last one.
  conjugate: This is not the iterate of conjugate gradient. Check the step length, the residual and the new direction.
  no progress: It does not reach the weights that the stopping rows favour. The step may be too long or go uphill, or the best iterate is never updated.
  no momentum: It descends without momentum. Carry 0.9 of each move into the next.
  not an iterate: No descent from zero with momentum 0.9 and a constant step passes through these weights on the standardised training rows.
  not the best: This is not the iterate with the lowest error on the stopping rows. Check what is compared, what is kept, and when the count of steps without a gain restarts.
  training rows: The stopping rows have no effect. It watches the training error, or returns the last of all 1000 iterates.
  iterate 0: It never keeps iterate 0. If no step improves on w = 0, that is the answer.
  worse iterate: It keeps the iterate after the best one, which is worse.
  first rise: It stops at the first rise of the error. Momentum overshoots, so wait 50 steps for a new lowest error.
  first rise, worse iterate: It stops at the first rise of the error, and keeps the worse iterate. Wait 50 steps for a new lowest error, and keep the best.
  last iterate: It returns the last iterate, not the best. If it updates w in place, the best must be a copy.
  patience: It does not stop after exactly 50 steps without a new lowest error.
  cap: While the error keeps falling, it must go on for exactly 1000 steps.
  in-bag rows: "The rows that a resample leaves out have no effect. Stop on those: a part of the resample itself shares rows with the rest."
  scaling kept: The scaling is not undone, or is undone the wrong way round. Return weights in the units of X.
  unscaled: The fit depends on the units of X, as when it descends on unscaled features and then divides the weights by σ. Standardise first.
  intercept: The intercept is wrong. It comes first, and the fit passes through the means of the resample's X and t.
  repeats: It counts each drawn row once. A row that is drawn twice counts twice.
  all rows: It centres by all the rows, so the left-out rows leak into the fit. Use the resample's own.
  constant column: A column that is constant in a resample has σ = 0, and spoils the fit or makes it NaN. Give it the weight 0.
  average: This is not the mean of its answers for the resamples one by one. Each must stop itself, with no cap from a pilot run, and be unscaled before the mean is taken.
