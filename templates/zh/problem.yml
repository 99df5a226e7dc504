# 随问题而异的段落：采用第一个条件得到满足的写法。
passages:
  title:
    a polynomial basis: 多项式回归中的过拟合
    otherwise: 线性回归中的过拟合
  problem in brief:
    a true curve: |
      本实验用`{lab} passage("models")`拟合`{lab} passage("signal")`上的 `{lab} data.points` 个样本，并在另外 `{lab} data.test_points` 个样本上检验。
    a test set: |
      本实验以数据文件中的 `{lab} data.points` 行为训练集、`{lab} data.test_points` 行为测试集，`{lab} passage("models of the file")`。
    otherwise: |
      本实验以数据文件中的 `{lab} data.points` 行为训练集，不设测试集，`{lab} passage("models of the file")`。
  noun:
    a polynomial basis: 多项式
    otherwise: 模型
  first problem:
    a polynomial basis: 多项式
    otherwise: 曲线拟合
  models:
    a polynomial basis: 最高 `{lab} data.degree` 阶的多项式
    a gaussian basis: 最高 `{lab} data.degree` 阶的高斯基函数模型
    a fourier basis: 最高 `{lab} data.degree` 阶的余弦基函数模型
    otherwise: 线性模型
  models of the file:
    one input: 用`{lab} passage("models")`由“`{lab} data.file.features`”预测“`{lab} data.file.target`”
    otherwise: 用`{lab} passage("models")`由 `{lab} data.file.features | length` 个特征预测“`{lab} data.file.target`”
  signal:
    a formula: 一条已知曲线
    otherwise: 正弦曲线
  roles:
    a validation set and a test set: 模型一律用训练集拟合，阶数和正则化参数由验证集选定，测试集仅用于评价。
    a test set: 模型的拟合与调参一律只用训练集，测试集仅用于评价。
    a validation set: 模型一律用训练集拟合，阶数和正则化参数由验证集选定。
    otherwise: 模型的拟合与调参使用全部数据。
  spacing:
    random inputs: 随机
    otherwise: 等间隔
  samples:
    a formula: &of-x |
      $$
      f(x) = `{lab} passage("formula")`, \qquad s(n) = f(x_n), \qquad x(n) = s(n) + w(n).
      $$ {#eq-data}
    random inputs: *of-x
    otherwise: |
      $$
      s(n) = \sin\frac{2\pi n}{N - 1}, \qquad x(n) = s(n) + w(n), \qquad n = 0, \dots, N - 1.
      $$ {#eq-data}
  formula:
    a formula: >
      `{lab} formula`
    otherwise: \sin\frac{2\pi (x - x_\mathrm{min})}{x_\mathrm{max} - x_\mathrm{min}}
  signal in full:
    a formula: 给定的信号
    otherwise: 一个周期的正弦信号
  data:
    a true curve: |
      在 `{lab} settings.domain[0] | shortest` 到 `{lab} settings.domain[1] | shortest` 之间`{lab} passage("spacing")`取 $N = `{lab} data.points`$ 个点，对`{lab} passage("signal in full")`采样，再叠加噪声：

      `{lab} passage("samples")`

      `{lab} finding("data.source")`
      三个序列如[@fig-sequences] 所示。下文改用 PRML 的记号：$x_n$ 为第 $n$ 个输入，目标值 $t_n$ 即含噪的 $x(n)$，$\mathbf{w}$ 为模型系数。
      测试集含 `{lab} data.test_points` 个等间隔的输入，噪声另行生成。
      `{lab} finding("data.test_set")`

      `{lab} figure("sequences")`
    otherwise: |
      `{lab} finding("data.source")`
      `{lab} passage("split")`各列概况见[@tbl-columns]。
      下文以 $t_n$ 表示第 $n$ 行的目标值，$x_n$ 表示该行的输入。
      `{lab} finding("data.test_set")`

      `{lab} table("columns")`
  split:
    a validation set and a test set: |
      训练集有 $N = `{lab} data.points`$ 行，验证集 `{lab} data.validation_points` 行，测试集 `{lab} data.test_points` 行。
    a validation set: 训练集有 $N = `{lab} data.points`$ 行，验证集 `{lab} data.validation_points` 行。
    given sets and a test set: 训练集有 $N = `{lab} data.points`$ 行，测试集 `{lab} data.test_points` 行。
    a test set: 按随机种子将这些行分为训练集（$N = `{lab} data.points`$）和测试集（`{lab} data.test_points` 行）。
    otherwise: 全部 $N = `{lab} data.points`$ 行都用于拟合。
  model:
    one input and a polynomial basis: |
      取 $M$ 阶多项式 $y(x, \mathbf{w}) = w_0 + w_1 x + \dots + w_M x^M$ 为模型。令设计矩阵 $\Phi$ 的第 $n$ 行为 $1, x_n, \dots, x_n^M$。
    a polynomial basis: |
      取全部特征的 $M$ 阶多项式为模型。令设计矩阵 $\Phi$ 的第 $n$ 行由常数 1 和该行至多 $M$ 个特征的各种乘积组成，其中既有幂次项，也有交互项。
      {% if data.file and data.file.baselines %}指示变量的各次幂等于其自身，故从略。{% endif %}
    a gaussian basis: |
      `{lab} passage("sum of functions")`
      基函数取高斯函数 $\phi_j = \exp\bigl(-(u - \mu_j)^2 / 2s^2\bigr)$，其中心 $\mu_j$ 从 0 到 1 等间隔排列，间距为 $s$；只有一个基函数时取 $\mu_1 = s = 1/2$。
    a fourier basis: |
      `{lab} passage("sum of functions")`
      基函数取傅里叶余弦级数的各项，即 $\phi_j = \cos(j \pi u)$。
    otherwise: |
      模型为截距 $w_0$ 加上各特征的加权和。令设计矩阵 $\Phi$ 的第 $n$ 行由常数 1 和该行的各个特征组成。
  sum of functions: |
    模型为截距 $w_0$ 加上每个输入的 $M$ 个基函数的加权和，$M$ 称为模型的阶数。令设计矩阵 $\Phi$ 的第 $n$ 行由常数 1 和各基函数在该行的取值组成。
    基函数的自变量为 $u$，由输入经线性变换得到，该变换把输入在训练集上的范围映射到 $[0, 1]$。
  powers:
    one input and a polynomial basis: |
      凡需要标准化特征的方法，都先把 $x$ 线性映射为 $[0, 1]$ 上的 $u$，再对 $u$ 的各次幂作标准化。

      由于 $x$ 的高次幂近乎线性相关，用普通浮点数求解[@eq-normal] 时，有效数字会随 $M$ 增大而迅速丢失，因此程序采用 50 位以上的十进制运算，样本极多时则改用条件数较小的基函数。
    a polynomial basis: 凡需要标准化特征的方法，都先把各输入线性映射到 $[0, 1]$。
  validation instead:
    a validation set: 本实验给定了验证集，因此用它代替交叉验证。
  validation stops:
    a validation set: 本实验给定了验证集，因此单次运行用全部训练样本作下降，以给定的验证集为停止集。
  nesting:
    a gaussian basis: 基函数的中心随 $M$ 移动，高阶模型未必包含低阶模型，所以训练误差也可能随阶数上升。
    otherwise: 高阶模型包含了所有低阶模型，所以训练误差不会随阶数上升。
  lowest test error:
    a test set: |
      测试误差未必与训练误差同步变化。由[@fig-degree-error] 可见，它在 $M = `{lab} degree.best`$ 时最小，为 `{lab} degree.best_test_rms | error`。
    otherwise: 误差随阶数的变化见[@fig-degree-error]。
  tuned on:  # 自助集成的早停法仍以训练样本为停止集
    a validation set: 训练集和验证集
    otherwise: 训练集
  chooser:
    a validation set: 验证集
    otherwise: 交叉验证
  degree chooser:
    a validation set: 验证集
    otherwise: 留一交叉验证
  choosing error:
    a validation set: 验证误差
    otherwise: 留一误差
  lasso chooser:
    a validation set: 由验证集
    otherwise: 经 `{lab} lasso.folds` 折交叉验证，
  stopping rows:
    a validation set: 单次运行以 `{lab} early_stopping.stopping_rows` 个验证样本为停止集，误差曲线见[@fig-early-stopping]。
    otherwise: |
      单次运行从 `{lab} data.points` 个训练样本中留出 `{lab} early_stopping.stopping_rows` 个作为停止集，误差曲线见[@fig-early-stopping]。
  ridge form:
    PRML's ridge: 教材的形式
    otherwise: 通常的形式
  ridge fits:
    one input: |
      仍用原来的 `{lab} data.points` 个点，按`{lab} passage("ridge form")`加入正则项，曲线和系数分别见[@fig-ridge-fits] 和[@tbl-ridge-coefficients]。

      `{lab} figure("ridge-fits")`

      `{lab} table("ridge-coefficients")`
    otherwise: |
      按`{lab} passage("ridge form")`加入正则项，系数随 $\lambda$ 的变化见[@fig-ridge-path]。

      `{lab} figure("ridge-path")`
  tuned alike:
    a validation set: 岭回归与 Lasso 以相同的方式调参：都采用通常的形式，都由验证集选定参数。
    otherwise: |
      岭回归与 Lasso 以相同的方式调参：都采用通常的形式，使用相同的分折，每折单独标准化。因此，这里岭回归的误差未必与用留一交叉验证调参时相同。
  two problems:
    a true curve: |
      在两个问题上比较四种方法：一是曲线拟合（`{lab} finding("data.model")`），二是多特征线性回归。
      `{lab} passage("many features")`
  weights compared:
    weights: |  # 需要同名的表
      各方法的系数见[@tbl-weights]，预测效果见[@fig-predicted]。
      `{lab} finding("comparison.columns")`

      `{lab} table("weights")`

      `{lab} figure("predicted")`
