labels:
  on polynomial: （多项式）
  on gaussian: （高斯基）
  on fourier: （余弦基）
  on many features: （多特征）
  observed value: 观测值
  predicted value: 预测值
  test rows: 测试样本
  equal: 理想预测
  squared gap: 均方误差与最优之差
  standard error: 差值的标准误

captions:
  tbl-comparison: >
    `{lab} finding("data.model")`：本次实验中四种方法的误差
  tbl-weights: >
    各方法的标准化系数{% if data.unlisted %}（仅列出岭回归系数最大的 `{lab} rules.most_rows` 个特征）{% endif %}
  fig-predicted: 测试集上“`{lab} data.file.target`”的预测值与观测值

alt:
  fig-predicted: 每种方法一幅图，画出预测值与观测值的散点和对角线。

findings:
  main:
    one: |
      `{lab} finding("data.model")`的四种拟合中，`{lab} comparison.main.leaders | methods`的测试误差最小，其余三种与它的`{lab} finding("data.rule", "beyond")`。
      `{lab} finding("comparison.overfitting")`
    several: |
      `{lab} finding("data.model")`的四种拟合中，最小的测试误差为 `{lab} comparison.main.test_rms.values() | min | error`。
      与之`{lab} finding("data.rule", "beyond")`的只有`{lab} comparison.main.test_rms | reject("in", comparison.main.leaders) | list | methods`，
      `{lab} comparison.main.leaders | methods`之间尚不能确定谁最好。
      `{lab} finding("comparison.overfitting")`
    inconclusive: |
      `{lab} finding("data.model")`的四种拟合中，没有哪一种与最优者的`{lab} finding("data.rule", "beyond")`，本次实验尚不能确定谁最好。
      `{lab} finding("comparison.overfitting")`
  overfitting:
    found: |
      最小二乘法不如`{lab} having(comparison.main.effect, "better") | methods`，`{lab} finding("data.rule", "beyond")`，可见它存在过拟合。
    inconclusive: |
      以`{lab} finding("data.rule", "beyond")`为标准，三种改进方法都未能胜过最小二乘法。
      `{lab} finding("comparison.overfitting", "in conclusion")`
  overfitting in conclusion:
    found: 约束系数能降低测试误差，说明最小二乘法存在过拟合。
    inconclusive: |
      {% if degree and degree.verdicts.overfit == "clear" %}
      因此，尚不能认为这些方法减轻了 `{lab} degree.highest` 阶`{lab} passage("noun")`的过拟合。
      {% else %}
      因此，这一比较未发现过拟合。
      {% endif %}
  many_features:
    one: 在多特征问题上，`{lab} comparison.many_features.leaders | methods`最好，其余三种与它的`{lab} finding("data.rule", "beyond")`。
    several: 在多特征问题上，`{lab} comparison.many_features.leaders | methods`的测试误差比最小值高出不超过 `{lab} rules.noticeable | percent`。
    inconclusive: 在多特征问题上，四种方法的测试误差相差不超过 `{lab} rules.noticeable | percent`。
  columns:
    independent: 标准化系数表示特征每变化一个标准差，预测值随之变化多少。
    collinear: |
      在训练集中，`{lab} comparison.collinear | quoted`为常数或彼此线性相关，最小二乘解不唯一，表中给出的是范数最小的解。
    too many: 系数个数多于训练样本数，最小二乘解不唯一，表中给出的是范数最小的解。
