labels:
  excess: 相对剩余误差
  descent: 梯度下降法
  conjugate: 共轭梯度法
  condition: 条件数 $\kappa$
  closed form: 解析解
  diverges: 发散
  step limit: $\eta$ 的上限

captions:
  fig-convergence: 误差 $E$ 高出解析解的部分（以初始值为 1）随迭代的变化`{lab} finding("optimisers.penalty")`
  tbl-iterations: 相对剩余误差降到 `{lab} optimisers.tolerance | significant(optimisers.tolerance_digits)` 所需的迭代步数`{lab} finding("optimisers.rank")`
  fig-iterated-fits: 两种方法停止时的拟合曲线与解析解
  fig-step-sizes: $M = `{lab} data.degree`$ 时梯度下降法在各步长 $\eta$ 下的相对剩余误差（左）与停止时的曲线（右，发散的不画）
  tbl-step-iterations: 梯度下降法在各步长 $\eta$ 下的迭代步数

alt:
  fig-convergence: 双对数坐标下，两种方法在各阶数上的剩余误差随迭代步数的变化。
  fig-iterated-fits: 每个阶数一幅图，画出两种方法和解析解的曲线。
  fig-step-sizes: 各步长下剩余误差随迭代步数的变化，以及拟合曲线。

findings:
  race:
    descent stalls: |
      {% set last = optimisers.runs[-1] %}
      当 $M = `{lab} last.degree`$ 时 $\kappa$ 约为 `{lab} last.condition | significant(2)`，共轭梯度法 `{lab} last.conjugate` 步即收敛，梯度下降法迭代 `{lab} optimisers.cap` 步仍未收敛。
    conjugate wins: |
      {% set last = optimisers.runs[-1] %}
      当 $M = `{lab} last.degree`$ 时 $\kappa$ 约为 `{lab} last.condition | significant(2)`，共轭梯度法 `{lab} last.conjugate` 步收敛，梯度下降法需要 `{lab} last.descent` 步。
    both stall: |
      {% set last = optimisers.runs[-1] %}
      当 $M = `{lab} last.degree`$ 时 $\kappa$ 约为 `{lab} last.condition | significant(2)`，两种方法在 `{lab} optimisers.cap` 步内都未收敛。
    inconclusive: |
      {% set last = optimisers.runs[-1] %}
      当 $M = `{lab} last.degree`$ 时，梯度下降法 `{lab} last.descent` 步收敛，共轭梯度法并不更快。
  gradient:
    agrees: 所用梯度经中心差分检验，相对误差小于百万分之一。
    inconclusive: 所用梯度与中心差分的相对误差为 `{lab} optimisers.gradient_mismatch | significant(1)`，不足以确认其正确。
  penalty:
    none: ""
    added: |
      （本节的 $E$ 含作用于全部系数的正则项 $\lambda\lVert\mathbf{w}\rVert^2/2$，$\lambda$ = `{lab} settings.descent_penalty | shortest`，各特征值因此都增加 $\lambda$）
  rank:
    full: ""
    deficient: |
      （$M = `{lab} data.degree`$ 时样本不足以确定全部系数；迭代不会沿未确定的方向移动，故 $\kappa$ 不计这些方向）
  steps:
    stable: |
      {% set last = optimisers.runs[-1] %}
      当 $M = `{lab} last.degree`$ 时上限为 `{lab} last.step_limit | significant`，所试步长均未发散。
    mixed: |
      {% set last = optimisers.runs[-1] %}
      当 $M = `{lab} last.degree`$ 时上限为 `{lab} last.step_limit | significant`，$\eta$ 取 `{lab} last.steps | selectattr("diverged") | map(attribute="size") | map("shortest") | list | join("、")` 时迭代发散。
    diverge: |
      {% set last = optimisers.runs[-1] %}
      当 $M = `{lab} last.degree`$ 时上限为 `{lab} last.step_limit | significant`，所试步长全部发散。
