labels:
  kind: 实验报告
  student_name: 姓名
  student_id: 学号
  class_: 班级
  instructor: 指导教师
  date: 日期
  discussion: 讨论：
  question: 思考题（请在 report.qmd 中作答）：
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
  explorer curve: 训练样本与拟合曲线

passages:
  clipped: （超出坐标范围的部分未画出）
  thinned: （样本较多，仅等间隔画出一部分）
  cures in brief: |
    {% if ridge or lasso or early_stopping %}
    仅用训练集调参，{% if polynomial %}阶数取 `{lab} data.degree` 时，{% endif %}各方法的测试误差分别为：
    {% if ridge %}岭回归 `{lab} ridge.chosen_test_rms | error`，{% endif %}
    {% if lasso %}Lasso `{lab} lasso.test_rms | error`，{% endif %}
    {% if early_stopping %}自助集成的早停法 `{lab} early_stopping.bagged.test_rms | error`，{% endif %}
    普通最小二乘法 `{lab} (ridge or lasso or early_stopping).plain_test_rms | error`。
    {% endif %}
  cures in conclusion: |
    {% set judged = {
      "ridge": ridge and ridge.verdicts.effect,
      "lasso": lasso and lasso.verdicts.effect,
      "early_stopping": early_stopping and early_stopping.verdicts.effect} %}
    {% if having(judged, "better") %}
    与{% if polynomial %} $M = `{lab} data.degree`$ 的{% endif %}最小二乘法相比，`{lab} having(judged, "better") | methods`降低了测试误差。
    {% endif %}
    {% if having(judged, "inconclusive") %}
    `{lab} having(judged, "inconclusive") | methods`的测试误差与最小二乘法相差不超过 `{lab} rules.noticeable | percent`。
    {% endif %}
    {% if having(judged, "worse") %}
    `{lab} having(judged, "worse") | methods`不如普通最小二乘法。
    {% endif %}
  many features: |
    {% set design = (comparison or repeated_comparison).design %}
    后者有 `{lab} design.rows` 个训练样本和 `{lab} design.features` 个彼此相关的特征，其中 `{lab} design.relevant` 个影响目标值，噪声标准差为 `{lab} design.noise | shortest`。
