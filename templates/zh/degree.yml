captions:
  fig-fits: 用不同阶数的多项式拟合同一组 `{lab} data.points` 个样本
  fig-degree-error: 误差随阶数的变化，竖线处留一误差最小
  tbl-coefficients: 最小二乘拟合的系数与误差，格式同 PRML 表 1.1

alt:
  fig-fits: 每个阶数一幅图，画出训练样本和拟合曲线。
  fig-degree-error: 训练误差、测试误差和留一误差随多项式阶数的变化。

findings:
  underfit:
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
    interpolates: |
      **过拟合**：$M = `{lab} degree.highest`$ 时系数个数与样本数相等，曲线穿过每个样本，训练误差为零。
    residual: |
      **过拟合**：$M = `{lab} degree.highest`$ 时用 `{lab} degree.highest + 1` 个系数拟合 `{lab} data.points` 个样本，训练误差为 `{lab} degree.train_rms[degree.highest] | error`。
  overfit:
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
    clear: |
      `{lab} finding("degree.choice", "in brief")`
      `{lab} degree.highest` 阶多项式出现过拟合。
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
    clear: |
      `{lab} finding("degree.choice", "in conclusion")`
      `{lab} degree.highest` 阶多项式明显过拟合。
    uncertain: |
      `{lab} finding("degree.choice", "in conclusion")`
      `{lab} degree.highest` 阶多项式有过拟合的迹象，但证据不足。
    inconclusive: |
      `{lab} finding("degree.choice", "in conclusion")`
      与低阶相比，`{lab} degree.highest` 阶多项式的过拟合并不明显。
    none: |
      `{lab} finding("degree.choice", "in conclusion")`
      在测试集上，更低的阶数均未能胜过 `{lab} degree.highest` 阶。
  weights:
    explode: |
      系数增大了几个数量级：绝对值最大的系数在 $M = `{lab} degree.previous`$ 时为 `{lab} degree.previous_largest_weight`，此时则达到 `{lab} degree.largest_weight`。
    inconclusive: |
      此时系数绝对值的最大值为 `{lab} degree.largest_weight`，$M = `{lab} degree.previous`$ 时为 `{lab} degree.previous_largest_weight`。
  choice:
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
    same: 交叉验证选出 `{lab} degree.chosen` 阶，测试集上的均方根误差也在该阶最小，为 `{lab} degree.best_test_rms | error`。
    inconclusive: &both |
      交叉验证选出 `{lab} degree.chosen` 阶，它在测试集上的均方根误差为 `{lab} degree.chosen_test_rms | error`；事后看，误差在 `{lab} degree.best` 阶时最小，为 `{lab} degree.best_test_rms | error`。
    costly: *both
  choice in conclusion:
    same: 交叉验证选出 `{lab} degree.chosen` 阶，与测试集上的结果一致。
    inconclusive: &differ 交叉验证选出 `{lab} degree.chosen` 阶，而测试误差在 `{lab} degree.best` 阶时最小。
    costly: *differ

passages:
  ends: |
    留一法在区间两端可能产生误导：端点处若只有一个样本，留出后就只能靠外推来预测，而高阶多项式的外推远不如内插可靠。
    {% if degree.ends_share is not none %}
    当 $M = `{lab} degree.ends_degree`$ 时，两端的样本占留一平方误差的 `{lab} degree.ends_share | percent`。
    {% endif %}
