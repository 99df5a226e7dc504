captions:
  fig-ridge-fits: >
    岭回归的拟合曲线（仿 PRML 图 1.7），$M = `{lab} data.degree`$ 时`{lab} passage("chooser")`选出 $\ln\lambda = `{lab} ridge.chosen | shortest`$
  fig-ridge-error: >
    `{lab} finding("data.model")`的误差随正则化参数的变化，竖线处`{lab} passage("choosing error")`最小
  fig-ridge-path: 岭回归的系数随正则化参数的变化，图例至多标出选定值处最大的六个
  tbl-ridge-coefficients: >
    $M = `{lab} data.degree`$ 时岭回归的系数（按 $\Phi$ 的各列给出）与误差，格式同 PRML 表 1.2

alt:
  fig-ridge-fits: 每个正则化参数一幅图，画出训练样本和拟合曲线。
  fig-ridge-error: 各项误差随正则化参数对数的变化。
  fig-ridge-path: 岭回归的系数随正则化参数对数的变化。

findings:
  effect:
    untested: |
      `{lab} passage("chooser")`选出 $\ln\lambda = `{lab} ridge.chosen | shortest`$。
    better: |
      `{lab} passage("chooser")`选出 $\ln\lambda = `{lab} ridge.chosen | shortest`$，测试误差由 `{lab} ridge.plain_test_rms | error` 降至 `{lab} ridge.chosen_test_rms | error`。
    worse: |
      `{lab} passage("chooser")`选出 $\ln\lambda = `{lab} ridge.chosen | shortest`$，但在本次实验中适得其反，测试误差由不加正则项时的 `{lab} ridge.plain_test_rms | error` 升至 `{lab} ridge.chosen_test_rms | error`。
    inconclusive: |
      `{lab} passage("chooser")`选出 $\ln\lambda = `{lab} ridge.chosen | shortest`$，加正则项前后的测试误差分别为 `{lab} ridge.plain_test_rms | error` 和 `{lab} ridge.chosen_test_rms | error`，`{lab} finding("data.rule", "within")`。
  choice:
    untested: ""
    same: 在搜索范围内，测试误差也在选出的值处最小。
    inconclusive: |
      事后看，测试误差在 $\ln\lambda = `{lab} ridge.best | shortest`$ 处最小，为 `{lab} ridge.best_test_rms | error`；与选出的值相比，`{lab} finding("data.rule", "within")`。
    costly: |
      事后看，取 $\ln\lambda = `{lab} ridge.best | shortest`$ 可使误差低至 `{lab} ridge.best_test_rms | error`，但这只有看过测试集才能知道。
  search:
    inside: ""
    edge: 选出的值位于搜索范围的端点。
  strongest:
    untested: ""
    underfits: |
      当 $\ln\lambda = `{lab} ridge.strongest | shortest`$ 时正则项过强，模型欠拟合，测试误差为 `{lab} ridge.strongest_test_rms | error`。
    inconclusive: |
      当 $\ln\lambda = `{lab} ridge.strongest | shortest`$ 时，测试误差为 `{lab} ridge.strongest_test_rms | error`。
