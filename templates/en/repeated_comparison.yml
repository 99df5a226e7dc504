labels:
  gap: Gap to best

captions:
  tbl-repeated-comparison: >
    Mean test $E_\mathrm{RMS}$ over `{lab} repeated_comparison.draws` draws. A gap is the mean difference
    from the best method on the same draws, ± its standard error.

findings:
  main:
    one: On the polynomial, `{lab} repeated_comparison.main.leaders | methods` beats the other three.
    several: On the polynomial, `{lab} repeated_comparison.main.leaders | methods` tie for the lead.
    inconclusive: On the polynomial, these draws cannot separate any method from the best.
  many_features:
    one: With many features, `{lab} repeated_comparison.many_features.leaders | methods` wins outright.
    several: With many features, `{lab} repeated_comparison.many_features.leaders | methods` tie.
    inconclusive: With many features, all four tie.
  main in conclusion:
    one: >
      Over repeated draws, `{lab} repeated_comparison.main.leaders | methods` is the best of the four
      methods for this polynomial.
    several: >
      For this polynomial, repeated draws leave `{lab} repeated_comparison.main.leaders | methods` level,
      so one run's ranking of them means little.
    inconclusive: >
      For this polynomial, repeated draws do not single out any of the four methods.
