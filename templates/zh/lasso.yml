labels:
  cross-validated: 交叉验证
  term: 项
  weight: 系数
  intercept: 截距

captions:
  fig-lasso-path: Lasso 的系数（左）与验证误差（右）随正则化参数的变化，图例至多标出六个保留的系数
  tbl-lasso-weights: >
    选定参数下的 Lasso 模型（{% if data.degree %}各输入已映射到 $[0, 1]$，{% endif %}系数为零的项从略{% if lasso.unlisted %}，仅列出最大的 `{lab} rules.most_rows` 项{% endif %}）

alt:
  fig-lasso-path: Lasso 的系数和验证误差随正则化参数对数的变化。

findings:
  search:
    inside: ""
    edge: 这已是搜索范围内的最小值，更小的值或许更好。
  kept:
    none: 此时所有系数均为零，模型退化为常数（[@tbl-lasso-weights]）。
    some: |
      此时 `{lab} lasso.features` 个系数中保留了 `{lab} lasso.kept` 个（[@tbl-lasso-weights]），其余恰好为零。
      {% if data.verdicts.model == "polynomial" and data.kind != "table" %}
      相邻的幂次可以互相替代，因此不宜根据保留了哪几项来推断数据背后的曲线。
      {% endif %}
    all: 此时全部系数都被保留（[@tbl-lasso-weights]），没有剔除任何特征。
  effect:
    untested: |
      该模型的训练误差为 `{lab} lasso.train_rms | error`。
    better: |
      该模型的测试误差为 `{lab} lasso.test_rms | error`，低于最小二乘法的 `{lab} lasso.plain_test_rms | error`。
    worse: |
      该模型的测试误差为 `{lab} lasso.test_rms | error`，反而高于最小二乘法的 `{lab} lasso.plain_test_rms | error`。
    inconclusive: |
      该模型的测试误差为 `{lab} lasso.test_rms | error`，最小二乘法为 `{lab} lasso.plain_test_rms | error`，`{lab} finding("data.rule", "within")`。
