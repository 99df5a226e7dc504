labels:
  bias and noise: 偏差的平方 + 噪声
  out of bag: 两者之和
  median held out: 留出误差中位数
  median training: 训练误差中位数
  rows fitted: 参与拟合的不同样本数

captions:
  fig-bootstrap: |
    {% if data.degree %}
    自助法估计的平方误差各部分：最小二乘法随阶数的变化（左），以及 $M = `{lab} data.degree`$ 时岭回归随正则化参数的变化（右）
    {% else %}
    自助法估计的岭回归平方误差各部分随正则化参数的变化
    {% endif %}
  fig-learning: |
    `{lab} finding("data.model")`的学习曲线

alt:
  fig-bootstrap: 对数坐标下，含噪声的偏差平方、方差及两者之和。
  fig-learning: 留出误差及其区间与训练误差随样本数的变化。

findings:
  rows:
    all: 这里从全部 `{lab} bootstrap.rows` 个训练样本中抽样 `{lab} bootstrap.resamples` 次。
    some: 为控制用时，先从 `{lab} data.points` 个训练样本中随机取 `{lab} bootstrap.rows` 个，再从中抽样 `{lab} bootstrap.resamples` 次，本节的结论针对的是这一样本量。
  tradeoff:
    overfits: |
      {% set parts = bootstrap.by_degree %}
      袋外误差在 $M = `{lab} parts.best`$ 时最小，为 `{lab} parts.best_error | error`；到 $M = `{lab} data.degree`$ 时为 `{lab} parts.error[-1] | error`，方差的平方根由 `{lab} parts.spread[parts.best] | error` 变为 `{lab} parts.spread[-1] | error`。
    inconclusive: |
      袋外误差在 $M = `{lab} data.degree`$ 时为 `{lab} bootstrap.by_degree.error[-1] | error`，降低阶数带来的改进不超过 `{lab} rules.noticeable | percent`。
  ridge:
    helps: |
      加入 $\ln\lambda = `{lab} bootstrap.by_penalty.best | shortest`$ 的正则项，袋外误差由 `{lab} bootstrap.by_degree.error[-1] | error` 降至 `{lab} bootstrap.by_penalty.best_error | error`。
    inconclusive: |
      相对于 `{lab} bootstrap.by_degree.error[-1] | error` 的袋外误差，所试正则项带来的改进都不超过 `{lab} rules.noticeable | percent`，其中最好的为 `{lab} bootstrap.by_penalty.best_error | error`。
  learning:
    falls: |
      样本由 `{lab} bootstrap.sizes[bootstrap.half]` 个增至 `{lab} bootstrap.sizes[-1]` 个，留出误差的中位数由 `{lab} bootstrap.learning[1][bootstrap.half] | error` 降至 `{lab} bootstrap.learning[1][-1] | error`，继续增加数据很可能仍有帮助。
    inconclusive: |
      留出误差的中位数在 `{lab} bootstrap.sizes[bootstrap.half]` 个样本时为 `{lab} bootstrap.learning[1][bootstrap.half] | error`，`{lab} bootstrap.sizes[-1]` 个时为 `{lab} bootstrap.learning[1][-1] | error`，在此范围内增加样本带来的改进不超过 `{lab} rules.noticeable | percent`。
