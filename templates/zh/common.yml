labels:
  kind: 实验报告
  student_name: 姓名
  student_id: 学号
  class_: 班级
  instructor: 指导教师
  date: 日期
  discussion: 讨论：
  question: 思考题（请在 report.qmd 中作答）：
  numbered: 第 {} 题
  one point: （1 分）
  worth: （{} 分）
  not answered: 尚未作答。请在 report.qmd 中作答。
  download: 下载 CSV
  comma: 、
  and: 和
  others: 另外 {} 个
  quotes: “”
  points: 训练样本
  truth: 真实曲线
  fit: 拟合曲线
  train: 训练
  test: 测试
  leave-one-out: 留一验证
  validation set: 验证
  functions: 基函数个数
  gaussian: 高斯基
  fourier: 余弦基
  chosen: 选定值
  degree: 阶数
  iteration: 迭代步数
  column: 列
  method: 方法
  standardised weight: 标准化系数
  other weights: 其余系数
  polynomial: 多项式
  many features: 多特征
  least_squares: 最小二乘法
  ridge: 岭回归
  lasso: Lasso
  early_stopping: 早停法
  least_squares in text: 最小二乘法
  ridge in text: 岭回归
  lasso in text: Lasso 回归
  early_stopping in text: 早停法
  explorer: 动手试一试
  explorer help: 拖动滑块，曲线、系数和误差随之变化。选定迭代步数后，不再求精确解，而是在全部样本上作不带正则项的梯度下降，到该步停止。
  explorer points: 样本数
  explorer off: 关
  explorer band key: 预测带
  explorer curve: 训练样本与拟合曲线

passages:
  clipped: （超出坐标范围的部分未画出）
  thinned: （样本较多，仅等间隔画出一部分）
