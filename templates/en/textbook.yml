labels:
  book: PRML
  at label: Solver
  at match: Best match
  normal equations: Normal equations

captions:
  tbl-textbook: >
    The two penalised columns of PRML Table 1.2, each beside the solution at its label and the solution
    that matches it best.
  tbl-digits: >
    Correct digits in the worst weight when solving in 64-bit floating point, averaged over
    `{lab} textbook.designs` noisy sines on $[0, 1]$.

findings:
  table_1_1:
    reproduced: |
      On the textbook's own ten points, the solver reproduces every printed digit of PRML Table 1.1 for
      $M = 0$, 1 and 3. For $M = 9$ the largest difference is `{lab} textbook.deviations[9] | fixed(2)`, and
      rounding the targets to six decimals can explain up to
      `{lab} textbook.rounding_allowance | fixed(1)`.
    inconclusive: |
      On the textbook's own ten points, the solver differs from PRML Table 1.1 by more than rounding
      explains.
  table_1_2:
    mislabelled: |
      {% set weak, strong = textbook.columns %}
      Table 1.2 of that book does not match its own labels (@tbl-textbook). Its column
      "$\ln\lambda = `{lab} weak.label`$" is, in all ten entries, the solution at
      $\ln\lambda = `{lab} weak.matching | fixed(4)`$, and its column "$\ln\lambda = `{lab} strong.label`$" is
      the solution near $\ln\lambda = `{lab} strong.matching | fixed(1)`$. This report uses the true values
      of $\lambda$, so its weights differ from the book's even on the book's data.
    inconclusive: |
      @tbl-textbook compares Table 1.2 of that book with the solver, and does not settle which penalties
      its columns belong to.
