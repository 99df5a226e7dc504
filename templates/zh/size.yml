captions:
  fig-sizes: 用 $N$ 个样本拟合 $M = `{lab} data.degree`$ 的`{lab} passage("noun")`（对照 PRML 图 1.6）

alt:
  fig-sizes: 每个样本数一幅图，画出样本和拟合曲线。

findings:
  effect:
    untested: ""
    better: |
      样本数由 `{lab} size.points[0]` 增至 `{lab} size.points[-1]`，测试误差由 `{lab} size.test_rms[0] | error` 降至 `{lab} size.test_rms[-1] | error`。
      作为参照，真实曲线在这些测试点上的误差为 `{lab} data.test_noise_rms | error`。
    worse: |
      本次抽样中增加样本未见成效：样本数由 `{lab} size.points[0]` 增至 `{lab} size.points[-1]`，测试误差反而由 `{lab} size.test_rms[0] | error` 升至 `{lab} size.test_rms[-1] | error`。
    inconclusive: |
      本次抽样中样本数影响不大：`{lab} size.points[0]` 个样本的测试误差为 `{lab} size.test_rms[0] | error`，`{lab} size.points[-1]` 个样本为 `{lab} size.test_rms[-1] | error`。
  effect in conclusion:
    untested: ""
    better: 样本由 `{lab} size.points[0]` 个增至 `{lab} size.points[-1]` 个，高阶模型的预测随之改善。
    worse: 样本由 `{lab} size.points[0]` 个增至 `{lab} size.points[-1]` 个，高阶模型的预测却碰巧变差。
    inconclusive: 样本由 `{lab} size.points[0]` 个增至 `{lab} size.points[-1]` 个，高阶模型的预测效果相差不大。
