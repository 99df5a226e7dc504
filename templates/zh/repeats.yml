labels:
  bias squared: 偏差的平方
  variance: 方差
  sum: 两者之和
  mean square: 均方值
  wins: 胜出比例（%）
  band: 中间 80%
  median: 测试误差中位数
  this run: 本次实验
  size: 样本数

captions:
  fig-bias-variance: 偏差与方差随阶数的变化（左），以及 $M = `{lab} data.degree`$ 时随正则化参数的变化（右）
  fig-draws: 各阶数测试误差最小的比例（左）与 $M = `{lab} data.degree`$ 的学习曲线（右）{% if settings.inputs == "random" %}；每个样本数下的各次抽样共用一组随机输入{% endif %}

alt:
  fig-bias-variance: 偏差的平方、方差及两者之和随阶数和正则化参数的变化。
  fig-draws: 各阶数胜出比例的柱状图，以及测试误差随样本数变化的曲线和区间。

findings:
  tradeoff:
    overfits: |
      {% set parts = repeats.by_degree %}
      三项之和在 $M = `{lab} parts.best`$ 时最小，其平方根为 `{lab} parts.best_rms | error`；
      到 $M = `{lab} data.degree`$ 时升至 `{lab} parts.expected_rms[-1] | error`，
      {% if parts.bias_squared[-1] - parts.bias_squared[parts.best] > parts.variance[-1] - parts.variance[parts.best] %}
      这里的主要原因是偏差，其平方由 `{lab} parts.bias_squared[parts.best] | significant(2)` 变为 `{lab} parts.bias_squared[-1] | significant(2)`：即使没有噪声，用这些输入拟合的曲线也会偏离真实曲线。
      {% else %}
      方差则由 `{lab} parts.variance[parts.best] | significant(2)` 变为 `{lab} parts.variance[-1] | significant(2)`。
      {% endif %}
    inconclusive: |
      三项之和的平方根在 $M = `{lab} data.degree`$ 时为 `{lab} repeats.by_degree.expected_rms[-1] | error`，降低阶数带来的改进不超过 `{lab} rules.noticeable | percent`。
  ridge:
    helps: |
      {% set parts = repeats.by_penalty %}
      {% if parts.bias_squared[parts.at.index(parts.best)] < repeats.by_degree.bias_squared[-1] %}
      这里正则项降低了偏差本身，
      {% else %}
      正则项以偏差为代价降低方差，
      {% endif %}
      取 $\ln\lambda = `{lab} repeats.by_penalty.best | shortest`$ 可使 $M = `{lab} data.degree`$ 的期望误差降至 `{lab} repeats.by_penalty.best_rms | error`。
    inconclusive: |
      所试的正则化参数带来的改进都不超过 `{lab} rules.noticeable | percent`，其中最好的为 `{lab} repeats.by_penalty.best_rms | error`。
  winner:
    majority: |
      在多数抽样（`{lab} repeats.wins[repeats.winner] | percent`）中，`{lab} repeats.winner` 阶`{lab} passage("noun")`的测试误差最小。
    plurality: |
      测试误差最小的次数以 `{lab} repeats.winner` 阶`{lab} passage("noun")`为最多，但也只占 `{lab} repeats.wins[repeats.winner] | percent`。
    inconclusive: |
      没有哪个阶数明显占优：`{lab} repeats.winner` 阶测试误差最小的抽样占 `{lab} repeats.wins[repeats.winner] | percent`，`{lab} repeats.runner_up` 阶的占 `{lab} repeats.wins[repeats.runner_up] | percent`，现有的抽样次数还不足以区分二者。
  winner in brief:
    majority: |
      在 `{lab} repeats.draws` 次重复实验中，`{lab} repeats.winner` 阶最优的占 `{lab} repeats.wins[repeats.winner] | percent`。
    plurality: |
      在 `{lab} repeats.draws` 次重复实验中，`{lab} repeats.winner` 阶最优的次数最多，但仅占 `{lab} repeats.wins[repeats.winner] | percent`。
    inconclusive: |
      在 `{lab} repeats.draws` 次重复实验中，`{lab} repeats.winner` 阶与 `{lab} repeats.runner_up` 阶最优的次数最多，二者尚不能区分。
  position:
    lucky: |
      对 $M = `{lab} data.degree`$ 而言，本次抽样运气较好：中间 80% 的抽样，测试误差在 `{lab} repeats.band[0] | error` 到 `{lab} repeats.band[2] | error` 之间，本次只有 `{lab} repeats.this_run_rms | error`。
    typical: |
      对 $M = `{lab} data.degree`$ 而言，本次抽样比较典型：中间 80% 的抽样，测试误差在 `{lab} repeats.band[0] | error` 到 `{lab} repeats.band[2] | error` 之间，
      本次为 `{lab} repeats.this_run_rms | error`，比它更好的抽样占 `{lab} repeats.share_below | percent`。
    unlucky: |
      对 $M = `{lab} data.degree`$ 而言，本次抽样运气较差：中间 80% 的抽样，测试误差在 `{lab} repeats.band[0] | error` 到 `{lab} repeats.band[2] | error` 之间，本次却达到 `{lab} repeats.this_run_rms | error`。
    inconclusive: |
      各次抽样几乎没有差别：$M = `{lab} data.degree`$ 时，中间 80% 的抽样测试误差均为 `{lab} repeats.band[1] | error`。
  tradeoff in conclusion:
    overfits: |
      在这 `{lab} data.points` 个输入和当前的噪声水平下，平均而言 `{lab} repeats.by_degree.best` 阶最好，`{lab} data.degree` 阶则过于灵活。
    inconclusive: |
      在这 `{lab} data.points` 个输入和当前的噪声水平下，`{lab} data.degree` 阶的期望误差与最优阶数相差不超过 `{lab} rules.noticeable | percent`。
  ridge in conclusion:
    helps: 适当的正则项能降低其期望误差。
    inconclusive: 正则项对它帮助不大。
