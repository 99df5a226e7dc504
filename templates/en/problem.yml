# Passages that depend on what the problem offers. The first wording whose needs are met is used.
passages:
  title:
    a polynomial basis: Overfitting in polynomial regression
    otherwise: Overfitting in linear regression
  problem in brief:
    a true curve: |
      `{lab} passage("models")` are fitted to `{lab} data.points` samples of `{lab} passage("signal")`
      and judged on `{lab} data.test_points` new ones.
    a test set: |
      `{lab} passage("models of the file")` from `{lab} data.points` rows of a data file, and judged on
      `{lab} data.test_points` other rows.
    otherwise: |
      `{lab} passage("models of the file")` from `{lab} data.points` rows of a data file. There is no test set.
  noun:
    a polynomial basis: polynomial
    otherwise: model
  first problem:
    a polynomial basis: polynomial
    otherwise: curve
  models:
    a polynomial basis: Polynomials of degree up to `{lab} data.degree`
    a gaussian basis: Gaussian-basis models of degree up to `{lab} data.degree`
    a fourier basis: Cosine-basis models of degree up to `{lab} data.degree`
    otherwise: Linear models
  models of the file:
    one input: |
      `{lab} passage("models")` in "`{lab} data.file.features`" are fitted to predict "`{lab} data.file.target`"
    otherwise: |
      `{lab} passage("models")` in `{lab} data.file.features | length` features are fitted to predict "`{lab} data.file.target`"
  signal:
    a formula: a known curve
    otherwise: a sine wave
  roles:
    a validation set and a test set: |
      Throughout, a model is fitted to the training set. The validation set chooses any degree or penalty,
      and the test set serves only to judge the result.
    a test set: |
      Throughout, a model is fitted and tuned on the training set, and the test set serves only to judge it.
    a validation set: Throughout, a model is fitted to the training set. The validation set chooses any degree or penalty.
    otherwise: Throughout, a model is fitted and tuned on all the rows.
  spacing:
    random inputs: random
    otherwise: evenly spaced
  samples:
    a formula: &of-x |
      $$
      f(x) = `{lab} passage("formula")`, \qquad s(n) = f(x_n), \qquad x(n) = s(n) + w(n).
      $$ {#eq-data}
    random inputs: *of-x
    otherwise: |
      $$
      s(n) = \sin\frac{2\pi n}{N - 1}, \qquad x(n) = s(n) + w(n), \qquad n = 0, \dots, N - 1.
      $$ {#eq-data}
  formula:
    a formula: >
      `{lab} formula`
    otherwise: \sin\frac{2\pi (x - x_\mathrm{min})}{x_\mathrm{max} - x_\mathrm{min}}
  signal in full:
    a formula: a known curve
    otherwise: one period of a sine
  data:
    a true curve: |
      The signal is `{lab} passage("signal in full")`, sampled at $N = `{lab} data.points`$ `{lab} passage("spacing")` inputs from
      `{lab} settings.domain[0] | shortest` to `{lab} settings.domain[1] | shortest`:

      `{lab} passage("samples")`

      `{lab} finding("data.source")`
      @fig-sequences shows the three sequences. From here on the notation is PRML's: $x_n$ is the
      $n$th input, its target $t_n$ is the noisy value $x(n)$, and $\mathbf{w}$ holds a model's weights. The
      test set has `{lab} data.test_points` evenly spread inputs with noise of their own.
      `{lab} finding("data.test_set")`

      `{lab} figure("sequences")`
    otherwise: |
      `{lab} finding("data.source")`
      `{lab} passage("split")`
      @tbl-columns summarises the columns. Below, $t_n$ is the target in
      row $n$, and $x_n$ the input that it is predicted from.
      `{lab} finding("data.test_set")`

      `{lab} table("columns")`
  split:
    a validation set and a test set: |
      There are $N = `{lab} data.points`$ rows for training, `{lab} data.validation_points` for validation and
      `{lab} data.test_points` for testing.
    a validation set: There are $N = `{lab} data.points`$ rows for training and `{lab} data.validation_points` for validation.
    given sets and a test set: There are $N = `{lab} data.points`$ rows for training and `{lab} data.test_points` for testing.
    a test set: |
      The seed splits these rows at random into $N = `{lab} data.points`$ for training and
      `{lab} data.test_points` for testing.
    otherwise: All $N = `{lab} data.points`$ rows are fitted.
  model:
    one input and a polynomial basis: |
      The model is a polynomial of degree $M$, $y(x, \mathbf{w}) = w_0 + w_1 x + \dots + w_M x^M$. Row $n$ of the
      design matrix $\Phi$ holds the powers $1, x_n, \dots, x_n^M$.
    a polynomial basis: |
      The model is a polynomial of degree $M$ in all the features. Row $n$ of the design matrix $\Phi$ holds a 1
      and every product of up to $M$ features of that row, which takes in their powers and interactions.
      {% if data.file and data.file.baselines %}A feature named column=level equals its own powers, so these are left out.{% endif %}
    a gaussian basis: |
      `{lab} passage("sum of functions")`
      The functions are Gaussians, $\phi_j = \exp\bigl(-(u - \mu_j)^2 / 2s^2\bigr)$, whose centres $\mu_j$ run evenly
      from 0 to 1, a distance $s$ apart. A single one has $\mu_1 = s = 1/2$.
    a fourier basis: |
      `{lab} passage("sum of functions")`
      The functions are those of the Fourier cosine series, $\phi_j = \cos(j \pi u)$.
    otherwise: |
      The model is an intercept $w_0$ plus a weighted sum of the features. Row $n$ of the design matrix
      $\Phi$ holds a 1 and the features of that row.
  sum of functions: |
    The model is an intercept $w_0$ plus a weighted sum of $M$ basis functions of each input, and $M$ is
    called its degree. Row $n$ of the design matrix $\Phi$ holds a 1 and the values of these functions in that
    row. They act on $u$, which is the input with its training range mapped onto $[0, 1]$.
  powers:
    one input and a polynomial basis: |
      Where a method needs standardised features, they are made from the powers of $u$, which is $x$
      mapped onto $[0, 1]$.

      High powers of $x$ are nearly parallel, so solving @eq-normal in ordinary floating point loses
      digits quickly as $M$ grows. The code therefore works in decimal arithmetic of 50 digits or
      more, or in a well-conditioned basis when the points are very many.
    a polynomial basis: Where a method needs standardised features, each input is first mapped onto $[0, 1]$.
  validation instead:
    a validation set: Here a validation set is given, and it takes the place of cross-validation.
  validation stops:
    a validation set: |
      Here a validation set is given, so the single run descends on all the training rows and stops on that.
  nesting:
    a gaussian basis: |
      The centres move as $M$ grows, so a larger model need not contain a smaller one, and even the
      training error may rise.
    otherwise: A higher degree can never raise the training error, since each model contains all the lower ones.
  lowest test error:
    a test set: |
      The test error in @fig-degree-error need not follow the training error. Its lowest value,
      `{lab} degree.best_test_rms | error`, is reached at $M = `{lab} degree.best`$.
    otherwise: "@fig-degree-error shows the errors by degree."
  tuned on:  # bagged early stopping stops on training rows even so
    a validation set: the training and validation sets
    otherwise: the training set
  chooser:
    a validation set: The validation set
    otherwise: Cross-validation
  degree chooser:
    a validation set: the validation set
    otherwise: leave-one-out cross-validation
  choosing error:
    a validation set: validation error
    otherwise: leave-one-out error
  lasso chooser:
    a validation set: The validation set
    otherwise: Cross-validation in `{lab} lasso.folds` folds
  stopping rows:
    a validation set: The single run of @fig-early-stopping stops on the `{lab} early_stopping.stopping_rows` validation rows.
    otherwise: |
      The single run of @fig-early-stopping holds out `{lab} early_stopping.stopping_rows` of the
      `{lab} data.points` training rows.
  ridge form:
    PRML's ridge: PRML's form
    otherwise: the usual form
  ridge fits:
    one input: |
      @fig-ridge-fits and @tbl-ridge-coefficients keep the same `{lab} data.points` points and add the
      penalty in `{lab} passage("ridge form")`.

      `{lab} figure("ridge-fits")`

      `{lab} table("ridge-coefficients")`
    otherwise: |
      @fig-ridge-path adds the penalty in `{lab} passage("ridge form")`, and follows the weights as $\lambda$ grows.

      `{lab} figure("ridge-path")`
  tuned alike:
    a validation set: Ridge and the lasso are tuned alike, in the usual form and on the validation set.
    otherwise: |
      Ridge and the lasso are tuned alike: in the usual form, on the same folds, each standardised by
      itself. Ridge's error here therefore need not equal that of a ridge fit tuned by leave-one-out.
  two problems:
    a true curve: |
      The four methods meet on two problems: `{lab} finding("data.model")`, and a linear
      problem with many features. `{lab} passage("many features")`
  weights compared:
    weights: |  # the table of that name
      @tbl-weights sets the methods' weights side by side, and @fig-predicted their predictions.
      `{lab} finding("comparison.columns")`

      `{lab} table("weights")`

      `{lab} figure("predicted")`
