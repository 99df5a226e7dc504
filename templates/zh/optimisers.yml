labels:
  excess: 相对剩余误差
  descent: 梯度下降法
  conjugate: 共轭梯度法
  condition: 条件数 $\kappa$

captions:
  fig-convergence: 误差 $E$ 高出解析解的部分（以初始值为 1）随迭代的变化
  tbl-iterations: 相对剩余误差降到 `{lab} optimisers.tolerance | significant(1)` 所需的迭代步数

alt:
  fig-convergence: 双对数坐标下，两种方法在各阶数上的剩余误差随迭代步数的变化。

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
