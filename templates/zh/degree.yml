captions:
  fig-fits: 用不同阶数的`{lab} passage("noun")`拟合同一组 `{lab} data.points` 个样本`{lab} finding("degree.drawn")`
  fig-degree-error: 误差随阶数的变化，竖线处`{lab} passage("choosing error")`最小
  tbl-coefficients: >
    最小二乘拟合的系数与误差，格式同 PRML 表 1.1{% if degree.tabulated | length < degree.shown | length %}，其余阶数见 results.json{% endif %}{% if degree.terms > rules.most_rows + 1 %}，仅列出前 `{lab} rules.most_rows + 1` 个系数{% endif %}

alt:
  fig-fits: 各阶数的拟合结果与训练样本。
  fig-degree-error: 各项误差随阶数的变化。

findings:
  drawn:
    panels: ""
    overlaid: ""
    observed: ，各图为预测值与观测值的对照
  underfit:
    untested: |
      **欠拟合**：$M = `{lab} degree.simple`$ 的训练误差为 `{lab} degree.train_rms[degree.simple] | error`。
    clear: |
      **欠拟合**：$M = `{lab} degree.simple`$ 的模型过于简单，跟不上数据的形状。其训练误差为 `{lab} degree.train_rms[degree.simple] | error`，
      测试误差为 `{lab} degree.test_rms[degree.simple] | error`，比最优阶数的测试误差高出 `{lab} rules.clearly | percent` 以上。
    uncertain: |
      **欠拟合**：$M = `{lab} degree.simple`$ 的测试误差为 `{lab} degree.test_rms[degree.simple] | error`，比最优阶数高出 `{lab} rules.clearly | percent` 以上，
      但这一差距在各行之间起伏很大，凭这些测试样本尚不能排除偶然因素。
    inconclusive: |
      **欠拟合**：本次实验中不明显。$M = `{lab} degree.simple`$ 的测试误差为 `{lab} degree.test_rms[degree.simple] | error`，比最优阶数高出不超过 `{lab} rules.clearly | percent`。
    none: |
      **欠拟合**：本次实验中没有出现，任何阶数对测试样本的预测都不比常数更好。
  training:
    shortest: |
      **过拟合**：$M = `{lab} degree.highest`$ 时，`{lab} data.points` 个样本不足以确定全部 `{lab} degree.terms` 个系数{% if degree.terms <= data.points %}，因为 $\Phi$ 的各列在这些输入上线性相关{% endif %}。拟合得同样好的解有无穷多个，
      这里给出{% if data.kind == "table" %}标准化系数的{% endif %}范数最小的解，其训练误差为 `{lab} degree.train_rms[degree.highest] | error`。
    interpolates: |
      **过拟合**：$M = `{lab} degree.highest`$ 时系数个数与样本数相等，模型经过每个样本，训练误差为零。
    residual: |
      **过拟合**：$M = `{lab} degree.highest`$ 时用 `{lab} degree.terms` 个系数拟合 `{lab} data.points` 个样本，训练误差为 `{lab} degree.train_rms[degree.highest] | error`。
  overfit:
    untested: |
      这并不能说明它对新样本的预测如何。
    clear: |
      然而测试误差达到 `{lab} degree.highest_test_rms | error`，比 $M = `{lab} degree.best`$ 高出 `{lab} rules.clearly | percent` 以上，
      可见多出的系数描述的只是这一组样本，而不是背后的规律。
    uncertain: |
      测试误差为 `{lab} degree.highest_test_rms | error`，比 $M = `{lab} degree.best`$ 高出 `{lab} rules.clearly | percent` 以上，有过拟合的迹象；
      但这一差距在各行之间起伏很大，凭这些测试样本尚不能排除偶然因素。
    inconclusive: |
      测试误差为 `{lab} degree.highest_test_rms | error`，比 $M = `{lab} degree.best`$ 高出不超过 `{lab} rules.clearly | percent`，与低阶相比，至多有轻微的过拟合。
    none: |
      测试误差为 `{lab} degree.highest_test_rms | error`，没有哪个更低的阶数比它更好，因此各阶之间的比较未显示过拟合。
  overfit in brief:
    untested: |
      `{lab} finding("degree.choice", "in brief")`
    clear: |
      `{lab} finding("degree.choice", "in brief")`
      `{lab} degree.highest` 阶`{lab} passage("noun")`出现过拟合。
    uncertain: |
      `{lab} finding("degree.choice", "in brief")`
      `{lab} degree.highest` 阶的测试误差高于 `{lab} degree.best` 阶，但尚不能排除偶然因素。
    inconclusive: |
      `{lab} finding("degree.choice", "in brief")`
      `{lab} degree.highest` 阶的测试误差比最小值高出不超过 `{lab} rules.clearly | percent`。
    none: |
      `{lab} finding("degree.choice", "in brief")`
      在测试集上，更低的阶数均未能胜过 `{lab} degree.highest` 阶。
  overfit in conclusion:
    untested: |
      `{lab} finding("degree.choice", "in conclusion")`
    clear: |
      `{lab} finding("degree.choice", "in conclusion")`
      `{lab} degree.highest` 阶`{lab} passage("noun")`明显过拟合。
    uncertain: |
      `{lab} finding("degree.choice", "in conclusion")`
      `{lab} degree.highest` 阶`{lab} passage("noun")`有过拟合的迹象，但证据不足。
    inconclusive: |
      `{lab} finding("degree.choice", "in conclusion")`
      与低阶相比，`{lab} degree.highest` 阶`{lab} passage("noun")`的过拟合并不明显。
    none: |
      `{lab} finding("degree.choice", "in conclusion")`
      在测试集上，更低的阶数均未能胜过 `{lab} degree.highest` 阶。
  weights:
    explode: |
      系数增大了几个数量级：绝对值最大的系数在 $M = `{lab} degree.previous`$ 时为 `{lab} degree.previous_largest_weight`，此时则达到 `{lab} degree.largest_weight`。
    inconclusive: |
      此时系数绝对值的最大值为 `{lab} degree.largest_weight`，$M = `{lab} degree.previous`$ 时为 `{lab} degree.previous_largest_weight`。
  choice:
    untested: |
      它选出 $M = `{lab} degree.chosen`$。
      `{lab} passage("ends")`
    same: |
      它选出 $M = `{lab} degree.chosen`$，测试误差也在该阶最小。
      `{lab} passage("ends")`
    inconclusive: |
      它选出 $M = `{lab} degree.chosen`$，测试误差为 `{lab} degree.chosen_test_rms | error`，而 $M = `{lab} degree.best`$ 时为 `{lab} degree.best_test_rms | error`，`{lab} finding("data.rule", "within")`。
      `{lab} passage("ends")`
    costly: |
      它选出 $M = `{lab} degree.chosen`$ 而非 $M = `{lab} degree.best`$，测试误差因此由 `{lab} degree.best_test_rms | error` 升至 `{lab} degree.chosen_test_rms | error`。
      `{lab} passage("ends")`
  choice in brief:
    untested: |
      `{lab} passage("chooser")`选出 `{lab} degree.chosen` 阶。
    same: >
      `{lab} passage("chooser")`选出 `{lab} degree.chosen` 阶，测试集上的均方根误差也在该阶最小，为 `{lab} degree.best_test_rms | error`。
    inconclusive: &both |
      `{lab} passage("chooser")`选出 `{lab} degree.chosen` 阶，它在测试集上的均方根误差为 `{lab} degree.chosen_test_rms | error`；事后看，误差在 `{lab} degree.best` 阶时最小，为 `{lab} degree.best_test_rms | error`。
    costly: *both
  choice in conclusion:
    untested: |
      `{lab} passage("chooser")`选出 `{lab} degree.chosen` 阶。
    same: >
      `{lab} passage("chooser")`选出 `{lab} degree.chosen` 阶，与测试集上的结果一致。
    inconclusive: &differ >
      `{lab} passage("chooser")`选出 `{lab} degree.chosen` 阶，而测试误差在 `{lab} degree.best` 阶时最小。
    costly: *differ

passages:
  ends:
    a polynomial basis: |
      {% if degree.ends_share is not none %}
      留一法在区间两端可能产生误导：端点处若只有一个样本，留出后就只能靠外推来预测，而高阶多项式的外推远不如内插可靠。
      当 $M = `{lab} degree.ends_degree`$ 时，两端的样本占留一平方误差的 `{lab} degree.ends_share | percent`。
      {% endif %}
