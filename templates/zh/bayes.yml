labels:
  predictive mean: 预测均值
  predictive band: ± 一个标准差
  log evidence: 对数证据
  leave-one-out choice: 留一法所选
  validation set choice: 验证集所选
  target: 目标值
  explorer band: 阴影为预测均值上下各一个标准差，β 取贝叶斯一节的值，α = λβ。梯度下降或系数无法确定时不画阴影。

captions:
  fig-bayes: |
    {% if data.degree %}
    $M = `{lab} data.degree`$ 时的预测分布（左，对照 PRML 图 1.17）与同一组 $\alpha$、$\beta$ 下各阶数的模型证据（右）
    {% else %}
    训练样本的目标值与其预测分布
    {% endif %}

alt:
  fig-bayes: 预测均值及其区间{% if data.degree %}，以及对数证据随阶数的变化{% endif %}。

findings:
  prior:
    raw: 这里的先验与教材的正则项一样，作用于全部原始系数。
    standardised: 这里的先验作用于标准化特征的系数；截距取平坦先验，因此证据是就中心化后的目标值而言的。
  precisions:
    book: |
      沿用教材的取值 $\alpha$ = `{lab} bayes.alpha | shortest`、$\beta$ = `{lab} bayes.beta | shortest`，即 $\ln\lambda$ = `{lab} bayes.ln_penalty | fixed(2)`。
    estimated: |
      两个参数都由训练集估计（对照 PRML 3.5 节）。穿过所有点的拟合显示不出噪声，所以 $\beta$ 取自一个有效参数至多为不同样本数一半的拟合{% if data.degree %}（$M = `{lab} bayes.noise_degree`$）{% endif %}，其残差全部算作噪声，得 $\beta$ = `{lab} bayes.beta | significant`，对应的标准差为 `{lab} bayes.noise | error`。
      在此基础上，各模型所能达到的最高证据出现在 $\alpha$ = `{lab} bayes.alpha | significant` 处，即 $\ln\lambda$ = `{lab} bayes.ln_penalty | fixed(2)`。本节始终使用这一组取值。
  search:
    inside: ""
    limit: 其中一个取值落在搜索范围的边界上；模型恰好穿过各点，或从中找不到规律时，都可能如此，故以下结果须谨慎看待。
  coverage:
    untested: ""
    tested: |
      测试样本的目标值有 `{lab} bayes.covered | percent` 落在该区间内，模型自身的预期是 68%。
  peak:
    clear: |
      对数证据在 $M = `{lab} bayes.best`$ 时最高，为 `{lab} bayes.log_evidence[bayes.best] | fixed(2)`，明显领先于 $M = `{lab} bayes.runner_up`$ 时的 `{lab} bayes.log_evidence[bayes.runner_up] | fixed(2)`。
    inconclusive: |
      对数证据在 $M = `{lab} bayes.best`$ 时最高，为 `{lab} bayes.log_evidence[bayes.best] | fixed(2)`，但 $M = `{lab} bayes.runner_up`$ 时也有 `{lab} bayes.log_evidence[bayes.runner_up] | fixed(2)`，差距不超过 1，只算微弱的支持。
  choice:
    same: 对最小二乘拟合，`{lab} passage("degree chooser")`选出的也是这个阶数。
    differs: 对最小二乘拟合，`{lab} passage("degree chooser")`选出的则是 $M = `{lab} bayes.chosen`$。
  choice in conclusion:
    same: 用先验约束系数后，贝叶斯模型证据在 `{lab} bayes.best` 阶时最高，与`{lab} passage("degree chooser")`的选择一致。
    differs: 用先验约束系数后，贝叶斯模型证据在 `{lab} bayes.best` 阶时最高，而`{lab} passage("degree chooser")`为最小二乘拟合选出的是 `{lab} bayes.chosen` 阶。
