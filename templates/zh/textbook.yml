labels:
  book: 教材
  at label: 本程序
  at match: 最佳匹配
  normal equations: 正规方程

captions:
  tbl-textbook: PRML 表 1.2 中带正则项的两列，与按其标注求得的解及与之最接近的解对照
  tbl-digits: >
    用 64 位浮点数求解时最差系数的正确位数（$[0, 1]$ 上 `{lab} textbook.designs` 组含噪正弦数据的平均）

findings:
  table_1_1:
    reproduced: |
      在教材原有的十个点上，本程序对 $M = 0, 1, 3$ 求得的系数与 PRML 表 1.1 逐位一致。
      当 $M = 9$ 时最大相差 `{lab} textbook.deviations[9] | fixed(2)`，而目标值只保留六位小数，仅此一项就可造成至多 `{lab} textbook.rounding_allowance | fixed(1)` 的差别。
    inconclusive: 在教材原有的十个点上，本程序与 PRML 表 1.1 的差别超出了舍入所能解释的范围。
  table_1_2:
    mislabelled: |
      {% set weak, strong = textbook.columns %}
      该书表 1.2 的数值则与其标注不符（[@tbl-textbook]）：标为 $\ln\lambda = `{lab} weak.label`$ 的一列，十个系数全部对应 $\ln\lambda = `{lab} weak.matching | fixed(4)`$ 的解；
      标为 $\ln\lambda = `{lab} strong.label`$ 的一列，对应 $\ln\lambda$ 约为 `{lab} strong.matching | fixed(1)` 的解。
      本报告按真实的 $\lambda$ 计算，因此即使使用教材的数据，系数也与书中不同。
    inconclusive: 该书表 1.2 与本程序的对照见[@tbl-textbook]，由此尚不能确定各列对应的正则化参数。
