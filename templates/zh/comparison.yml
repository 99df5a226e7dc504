labels:
  on polynomial: （多项式）
  on many features: （多特征）
  observed value: 观测值
  predicted value: 预测值
  test rows: 测试样本
  equal: 理想预测

captions:
  tbl-comparison: >
    本次实验中四种方法的 $E_\mathrm{RMS}${% if polynomial %}（多项式取 $M = `{lab} data.degree`$）{% endif %}
  tbl-weights: >
    各方法的标准化系数{% if data.file.unlisted %}（仅列出岭回归系数最大的 `{lab} rules.most_rows` 个特征）{% endif %}
  fig-predicted: 测试集上“`{lab} data.file.target`”的预测值与观测值

alt:
  fig-predicted: 每种方法一幅图，画出预测值与观测值的散点和对角线。

findings:
  main:
    one: |
      {% if sine %}在多项式问题上，{% endif %}测试误差最小的是`{lab} comparison.main.leaders | methods`，其余方法均高出 `{lab} rules.noticeable | percent` 以上。
    several: |
      {% if sine %}在多项式问题上，{% endif %}并列领先的是`{lab} comparison.main.leaders | methods`，测试误差相差不超过 `{lab} rules.noticeable | percent`。
    inconclusive: |
      {% if sine %}在多项式问题上，{% endif %}四种方法的测试误差相差不超过 `{lab} rules.noticeable | percent`，难分高下。
  many_features:
    one: 在多特征问题上，`{lab} comparison.many_features.leaders | methods`最好，其余方法均高出 `{lab} rules.noticeable | percent` 以上。
    several: 在多特征问题上，`{lab} comparison.many_features.leaders | methods`并列领先。
    inconclusive: 在多特征问题上，四种方法相差不超过 `{lab} rules.noticeable | percent`。
  columns:
    independent: 标准化系数表示特征每变化一个标准差，预测值随之变化多少。
    collinear: |
      在训练集中，`{lab} comparison.collinear | quoted`为常数或彼此线性相关，最小二乘解不唯一，表中给出的是范数最小的解。
    too many: 特征数不少于训练样本数，最小二乘解不唯一，表中给出的是范数最小的解。
