captions:
  fig-descents: 迭代给定步数后的训练误差，曲线画到梯度消失为止
  tbl-descents: 不同迭代步数下的训练误差，以及最小二乘法的训练误差（“–”表示此前已收敛）

alt:
  fig-descents: 两种方法在各模型上的训练误差随迭代步数的变化，横轴为对数坐标。
