labels:
  stopping set: 停止集
  kept iterate: 保留的一步
  resamples: 各次自助拟合
  average: 平均曲线
  single: 单次运行
  bagged: 自助集成

captions:
  fig-early-stopping: >
    左为单次运行的误差曲线，右为`{lab} finding("early_stopping.spread")`
  tbl-early-stopping: 早停法在整个数据集上的表现（预测值为常数时 $r$ 无定义）

alt:
  fig-early-stopping: 训练误差和停止集误差随迭代步数的变化，以及各次自助抽样结果的分布。

findings:
  spread:
    curves: 各次自助拟合及其平均
    weights: |
      各系数在自助抽样中的均值和中间 90% 的范围{% if data.unlisted %}，仅画出最大的 `{lab} rules.most_rows` 个{% endif %}。横线只表示收缩估计的波动，不是置信区间
  stop:
    never starts: 前 `{lab} rules.patience` 步都没能降低停止集误差，因此保留的是初始值，即常数模型。
    stops: 停止集误差在第 `{lab} early_stopping.stop` 步最小，再迭代 `{lab} rules.patience` 步后结束。
    reaches cap: |
      停止集误差不断创出新低，迭代直到 `{lab} rules.cap` 步的上限才结束，保留第 `{lab} early_stopping.stop` 步。
  bagging:
    untested: ""
    better: |
      取平均后测试误差为 `{lab} early_stopping.bagged.test_rms | error`，优于单次运行的 `{lab} early_stopping.single.test_rms | error`。
    worse: |
      取平均后测试误差为 `{lab} early_stopping.bagged.test_rms | error`，不如单次运行的 `{lab} early_stopping.single.test_rms | error`。
    inconclusive: |
      取平均后测试误差为 `{lab} early_stopping.bagged.test_rms | error`，单次运行为 `{lab} early_stopping.single.test_rms | error`，`{lab} finding("data.rule", "within")`。
  effect:
    untested: ""
    better: 与最小二乘法（`{lab} early_stopping.plain_test_rms | error`）相比，集成模型有所改进。
    worse: 与最小二乘法（`{lab} early_stopping.plain_test_rms | error`）相比，集成模型较差。
    inconclusive: 集成模型与最小二乘法（`{lab} early_stopping.plain_test_rms | error`）相比，`{lab} finding("data.rule", "within")`。
