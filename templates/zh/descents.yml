captions:
  fig-descents: 迭代给定步数后的训练误差
  tbl-descents: 不同迭代步数下的训练误差，以及最小二乘法的训练误差{% if descents.cut_short %}（短横线表示迭代收敛后又偏离了极小点）{% endif %}

alt:
  fig-descents: 两种方法在各模型上的训练误差随迭代步数的变化，横轴为对数坐标。
