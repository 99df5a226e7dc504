labels:
  gap: Gap to best

captions:
  tbl-repeated-comparison: >
    Mean test $E_\mathrm{RMS}$ over `{lab} repeated_comparison.draws` draws. A gap is the mean difference
    from the best method on the same draws, ± its standard error.
    {% if settings.inputs == "random" %}The curve keeps its random inputs in every draw.{% else %}Every seed has the same draws.{% endif %}

findings:
  main:
    one: On the `{lab} passage("first problem")`, `{lab} repeated_comparison.main.leaders | methods` beats the other three.
    several: On the `{lab} passage("first problem")`, `{lab} repeated_comparison.main.leaders | methods` lead, and cannot be separated by this many draws.
    inconclusive: On the `{lab} passage("first problem")`, no method can be separated from the best by this many draws.
  many_features:
    one: With many features, `{lab} repeated_comparison.many_features.leaders | methods` wins outright.
    several: With many features, `{lab} repeated_comparison.many_features.leaders | methods` lead, and cannot be separated by this many draws.
    inconclusive: With many features, no method can be separated from the best by this many draws.
  main in conclusion:
    one: >
      Over repeated draws, `{lab} repeated_comparison.main.leaders | methods` is the best of the four
      methods for this `{lab} passage("noun")`.
    several: >
      For this `{lab} passage("noun")`, `{lab} repeated_comparison.main.leaders | methods` cannot be separated by `{lab} repeated_comparison.draws` draws,
      so one run's ranking of them means little.
    inconclusive: >
      For this `{lab} passage("noun")`, no method can be separated from the best by `{lab} repeated_comparison.draws` draws.
