# 随问题而异的段落：采用第一个条件得到满足的写法。
passages:
  title:
    one input: 多项式回归中的过拟合
    otherwise: 线性回归中的过拟合
  problem in brief:
    a true curve: |
      本实验用最高 `{lab} data.degree` 阶的多项式拟合正弦曲线上的 `{lab} data.points` 个样本，并在另外 `{lab} data.test_points` 个样本上检验。
    one input: |
      本实验以数据文件中的 `{lab} data.points` 行为训练集、`{lab} data.test_points` 行为测试集，
      用“`{lab} data.file.features`”的多项式（最高 `{lab} data.degree` 阶）预测“`{lab} data.file.target`”。
    otherwise: |
      本实验以数据文件中的 `{lab} data.points` 行为训练集、`{lab} data.test_points` 行为测试集，
      用含 `{lab} data.file.features | length` 个特征的线性模型预测“`{lab} data.file.target`”。
  data:
    a true curve: |
      在 `{lab} settings.domain[0] | shortest` 到 `{lab} settings.domain[1] | shortest` 之间等间隔取 $N = `{lab} data.points`$ 个点，对一个周期的正弦信号采样，再叠加噪声：

      $$
      s(n) = \sin\frac{2\pi n}{N - 1}, \qquad x(n) = s(n) + w(n), \qquad n = 0, \dots, N - 1.
      $$ {#eq-data}

      `{lab} finding("data.source")`
      三个序列如[@fig-sequences] 所示。下文改用 PRML 的记号：$x_n$ 为第 $n$ 个输入，目标值 $t_n$ 即含噪的 $x(n)$，$\mathbf{w}$ 为模型系数。
      测试集含 `{lab} data.test_points` 个等间隔的输入，噪声另行生成。
      `{lab} finding("data.test_set")`

      `{lab} figure("sequences")`
    otherwise: |
      `{lab} finding("data.source")`
      按随机种子将这些行分为训练集（$N = `{lab} data.points`$）和测试集（`{lab} data.test_points` 行），各列概况见[@tbl-columns]。
      下文以 $t_n$ 表示第 $n$ 行的目标值，$x_n$ 表示该行的输入。
      `{lab} finding("data.test_set")`

      `{lab} table("columns")`
  model:
    one input: |
      取 $M$ 阶多项式 $y(x, \mathbf{w}) = w_0 + w_1 x + \dots + w_M x^M$ 为模型。令设计矩阵 $\Phi$ 的第 $n$ 行为 $1, x_n, \dots, x_n^M$。
    otherwise: |
      模型为截距 $w_0$ 加上各特征的加权和。令设计矩阵 $\Phi$ 的第 $n$ 行由常数 1 和该行的各个特征组成。
  powers:
    one input: |
      凡需要标准化特征的方法，都先把 $x$ 线性映射为 $[0, 1]$ 上的 $u$，再对 $u$ 的各次幂作标准化。

      由于 $x$ 的高次幂近乎线性相关，用普通浮点数求解[@eq-normal] 时，有效数字会随 $M$ 增大而迅速丢失，因此程序采用 50 位以上的十进制运算，样本极多时则改用条件数较小的基函数。
  ridge fits:
    a true curve: |
      仍用原来的 `{lab} data.points` 个点，按教材的形式加入正则项，曲线和系数分别见[@fig-ridge-fits] 和[@tbl-ridge-coefficients]。

      `{lab} figure("ridge-fits")`

      `{lab} table("ridge-coefficients")`
    one input: |
      仍用原来的 `{lab} data.points` 个点，按通常的形式加入正则项，曲线和系数分别见[@fig-ridge-fits] 和[@tbl-ridge-coefficients]。

      `{lab} figure("ridge-fits")`

      `{lab} table("ridge-coefficients")`
    otherwise: |
      按通常的形式加入正则项，系数随 $\lambda$ 的变化见[@fig-ridge-path]。

      `{lab} figure("ridge-path")`
  two problems:
    a true curve: |
      在两个问题上比较四种方法：一是 $M = `{lab} data.degree`$ 的多项式拟合，二是多特征线性回归。
      `{lab} passage("many features")`
  weights compared:
    weights: |  # 需要同名的表
      各方法的系数见[@tbl-weights]，预测效果见[@fig-predicted]。
      `{lab} finding("comparison.columns")`

      `{lab} table("weights")`

      `{lab} figure("predicted")`
