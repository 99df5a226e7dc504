captions:
  fig-stopped: 用早停法拟合`{lab} finding("data.model")`：单次运行与自助集成
  tbl-stopped: 早停法在各完整样本集上的指标（$r$ 为预测值与目标值的相关系数，预测值为常数时无定义）

alt:
  fig-stopped: 单次运行与自助集成的拟合结果。

passages:
  single run:
    a validation set: 单次运行以 `{lab} stopping.stopping_rows` 个验证样本为停止集。
    otherwise: 单次运行从 `{lab} data.points` 个训练样本中留出 `{lab} stopping.stopping_rows` 个作为停止集。
