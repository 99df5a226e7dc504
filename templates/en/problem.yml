# Passages that depend on what the problem offers. The first wording whose need is met is used.
passages:
  title:
    one input: Overfitting in polynomial regression
    otherwise: Overfitting in linear regression
  problem in brief:
    a true curve: |
      Polynomials of degree up to `{lab} data.degree` are fitted to `{lab} data.points` samples of a sine
      wave and judged on `{lab} data.test_points` new ones.
    one input: |
      Polynomials of degree up to `{lab} data.degree` in "`{lab} data.file.features`" are fitted to predict
      "`{lab} data.file.target`" from `{lab} data.points` rows of a data file, and judged on
      `{lab} data.test_points` other rows.
    otherwise: |
      Linear models with `{lab} data.file.features | length` features are fitted to predict
      "`{lab} data.file.target`" from `{lab} data.points` rows of a data file, and judged on
      `{lab} data.test_points` other rows.
  data:
    a true curve: |
      The signal is one period of a sine, sampled at $N = `{lab} data.points`$ evenly spaced inputs from
      `{lab} settings.domain[0] | shortest` to `{lab} settings.domain[1] | shortest`:

      $$
      s(n) = \sin\frac{2\pi n}{N - 1}, \qquad x(n) = s(n) + w(n), \qquad n = 0, \dots, N - 1.
      $$ {#eq-data}

      `{lab} finding("data.source")`
      @fig-sequences shows the three sequences. From here on the notation is PRML's: $x_n$ is the
      $n$th input, its target $t_n$ is the noisy value $x(n)$, and $\mathbf{w}$ holds a model's weights. The
      test set has `{lab} data.test_points` evenly spread inputs with noise of their own.
      `{lab} finding("data.test_set")`

      `{lab} figure("sequences")`
    otherwise: |
      `{lab} finding("data.source")`
      The seed splits these rows at random into $N = `{lab} data.points`$ for training and
      `{lab} data.test_points` for testing. @tbl-columns summarises them. Below, $t_n$ is the target in
      row $n$, and $x_n$ the input that it is predicted from.
      `{lab} finding("data.test_set")`

      `{lab} table("columns")`
  model:
    one input: |
      The model is a polynomial of degree $M$, $y(x, \mathbf{w}) = w_0 + w_1 x + \dots + w_M x^M$. Row $n$ of the
      design matrix $\Phi$ holds the powers $1, x_n, \dots, x_n^M$.
    otherwise: |
      The model is an intercept $w_0$ plus a weighted sum of the features. Row $n$ of the design matrix
      $\Phi$ holds a 1 and the features of that row.
  powers:
    one input: |
      Where a method needs standardised features, they are made from the powers of $u$, which is $x$
      mapped onto $[0, 1]$.

      High powers of $x$ are nearly parallel, so solving @eq-normal in ordinary floating point loses
      digits quickly as $M$ grows. The code therefore works in decimal arithmetic of 50 digits or
      more, or in a well-conditioned basis when the points are very many.
  ridge fits:
    a true curve: |
      @fig-ridge-fits and @tbl-ridge-coefficients keep the same `{lab} data.points` points and add the
      penalty in PRML's form.

      `{lab} figure("ridge-fits")`

      `{lab} table("ridge-coefficients")`
    one input: |
      @fig-ridge-fits and @tbl-ridge-coefficients keep the same `{lab} data.points` points and add the
      penalty in the usual form.

      `{lab} figure("ridge-fits")`

      `{lab} table("ridge-coefficients")`
    otherwise: |
      @fig-ridge-path adds the penalty in the usual form, and follows the weights as $\lambda$ grows.

      `{lab} figure("ridge-path")`
  two problems:
    a true curve: |
      The four methods meet on two problems: the polynomial with $M = `{lab} data.degree`$, and a linear
      problem with many features. `{lab} passage("many features")`
  weights compared:
    weights: |  # the table of that name
      @tbl-weights sets the methods' weights side by side, and @fig-predicted their predictions.
      `{lab} finding("comparison.columns")`

      `{lab} table("weights")`

      `{lab} figure("predicted")`
