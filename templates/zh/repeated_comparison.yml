labels:
  gap: 与最优之差

captions:
  tbl-repeated-comparison: >
    `{lab} repeated_comparison.draws` 次抽样的平均测试误差，以及在相同抽样上与最优方法之差（均值 ± 标准误）{% if settings.inputs == "random" %}；曲线的随机输入在各次抽样中保持不变{% else %}；各种子使用同一组抽样{% endif %}

findings:
  main:
    one: 在`{lab} passage("first problem")`问题上，`{lab} repeated_comparison.main.leaders | methods`优于其余三种方法。
    several: 在`{lab} passage("first problem")`问题上，`{lab} repeated_comparison.main.leaders | methods`领先，现有的抽样次数还不足以区分它们。
    inconclusive: 在`{lab} passage("first problem")`问题上，现有的抽样次数还不足以分出高下。
  many_features:
    one: 在多特征问题上，`{lab} repeated_comparison.many_features.leaders | methods`明显胜出。
    several: 在多特征问题上，`{lab} repeated_comparison.many_features.leaders | methods`领先，现有的抽样次数还不足以区分它们。
    inconclusive: 在多特征问题上，现有的抽样次数还不足以分出高下。
  main in conclusion:
    one: 重复抽样表明，对这一`{lab} passage("first problem")`问题，四种方法中以`{lab} repeated_comparison.main.leaders | methods`为最好。
    several: >
      对这一`{lab} passage("first problem")`问题，`{lab} repeated_comparison.draws` 次抽样还不足以区分`{lab} repeated_comparison.main.leaders | methods`，单次实验中它们的名次不足为凭。
    inconclusive: 对这一`{lab} passage("first problem")`问题，`{lab} repeated_comparison.draws` 次抽样还不足以区分四种方法的优劣。
