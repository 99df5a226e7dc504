labels:
  on polynomial: （多项式）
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
    各方法的标准化系数{% if data.file.unlisted %}（仅列出岭回归系数最大的 `{lab} rules.most_rows` 个特征）{% endif %}
  fig-predicted: 测试集上“`{lab} data.file.target`”的预测值与观测值

alt:
  fig-predicted: 每种方法一幅图，画出预测值与观测值的散点和对角线。

findings:
  main:
    one: |
      `{lab} finding("data.model")`的测试误差以`{lab} comparison.main.leaders | methods`为最小，其余方法均更高，`{lab} finding("data.rule", "beyond")`。
      `{lab} finding("comparison.overfitting")`
    several: |
      `{lab} finding("data.model")`的测试误差以`{lab} comparison.main.leaders | methods`领先，与其中的最小值相比，`{lab} finding("data.rule", "within")`。
      `{lab} finding("comparison.overfitting")`
    inconclusive: |
      `{lab} finding("data.model")`的四种拟合中，没有一种落后于最优者且`{lab} finding("data.rule", "beyond")`，本次实验不能区分它们。
      `{lab} finding("comparison.overfitting")`
  overfitting:
    found: |
      最小二乘法不如`{lab} having(comparison.main.effect, "better") | methods`，`{lab} finding("data.rule", "beyond")`，可见它存在过拟合。
    inconclusive: |
      没有哪种方法胜过最小二乘法且`{lab} finding("data.rule", "beyond")`，因此这一比较未发现过拟合。
  overfitting in conclusion:
    found: 可见最小二乘法存在过拟合。
    inconclusive: 没有哪种方法胜过最小二乘法，方法比较未发现过拟合。
  many_features:
    one: 在多特征问题上，`{lab} comparison.many_features.leaders | methods`最好，其余方法均更差，`{lab} finding("data.rule", "beyond")`。
    several: 在多特征问题上，`{lab} comparison.many_features.leaders | methods`与最小测试误差相差不超过 `{lab} rules.noticeable | percent`。
    inconclusive: 在多特征问题上，四种方法相差不超过 `{lab} rules.noticeable | percent`。
  columns:
    independent: 标准化系数表示特征每变化一个标准差，预测值随之变化多少。
    collinear: |
      在训练集中，`{lab} comparison.collinear | quoted`为常数或彼此线性相关，最小二乘解不唯一，表中给出的是范数最小的解。
    too many: 特征数不少于训练样本数，最小二乘解不唯一，表中给出的是范数最小的解。
