statuses:
  right: 正确
  wrong: 有误
  unwritten: 未完成
  borrowed: 非自己实现
  absent: 不在文件中

remarks:
  right: ""
  unwritten: ""
  borrowed: 它把拟合交给了 {detail}。请自己实现这个方法。
  absent: 使用本软件包的实现。

digits:
  0: M = 9 时没有一位正确的数字，高阶拟合的结果不可信。
  1: M = 9 时有 1 位正确的数字。
  several: M = 9 时有 {digits} 位正确的数字。

report:
  not loaded: 无法载入 solvers.py，因此没有检查任何函数。
  see below: 见下文。
  inherited: 错误与 early_stopping 的相同，请先改正那个函数。
  frame: "{file} 第 {line} 行，{function} 中"
  top level: "{file} 第 {line} 行"
  case: 出错的最小算例：
  returned: 返回值：
  expected: 应当是：
  in full: 如需完整的参数，请导入 labreport.exercise.judge.arguments 并调用 arguments({seed}, "{function}", {case})。
  total: 共 {count} 个函数，{right} 个正确（题目由随机种子 {seed} 生成）。
  empty: solvers.py 中没有上述任何函数。请检查函数名。
  no file: "{folder} 中没有 solvers.py。请进入练习所在的文件夹。"

mistakes:
  shape: 返回的是 {detail}。请只返回系数，形状为函数说明中的一维数组。
  not finite: 返回的系数中有 NaN、无穷大或过大的数。
  changed: 它改动了参数 {argument}。-= 和 /= 会就地修改数组，请先复制。
  exception: 运行时出错：{detail}
  syntax: 代码有语法错误。{detail}
  unwritten: 在函数之外抛出了 NotImplementedError。请缩进或删除这一行。
  input: 它调用了 input()，但检查时无人输入。请使用函数的参数。
  exit: 它调用了 exit()。请改用 return。
  printing: 输出超过 {printed} 个字符，已被中止。请检查是否有死循环，或减少输出。
  hang: 运行超过 {detail} 秒，已被中止。请检查是否有死循环。
  crash: Python 进程意外退出。请检查是否调用了 os._exit，或数组是否大到内存放不下。
  different: 这组系数没有使目标函数最小。请令梯度为零，再与代码对照。
  reversed: 系数的顺序反了。第 j 个系数应对应第 j 列。
  negated: 所有系数的符号都反了。
  column by column: 每一列被单独拟合，没有考虑其他列。各系数必须联立求解。
  no inverse: 应当解以 ΦᵀΦ 为系数矩阵的方程组，这里却乘了 ΦᵀΦ。
  half penalty: 这是正则化系数减半时的解。请核对目标函数中的 ½ 求导后的去向。
  double penalty: 这是正则化系数加倍时的解。请核对目标函数中的 ½ 求导后的去向。
  penalty times rows: 正则化系数被放大了 N 倍。目标函数对平方误差求和，而不是求平均。
  penalty over rows: 正则化系数被缩小为 1/N。目标函数中的 λ 不除以行数。
  squared penalty: 这是正则化系数取 λ² 而不是 λ 时的解。
  exponential penalty: 参数被当成了 ln λ，但 penalty 就是 λ 本身。
  no penalty: 正则项没有起作用：这是最小二乘解。
  every entry: λ 被加到了 ΦᵀΦ 的每个元素上。在 NumPy 中，矩阵加一个数会作用于所有元素。
  free intercept: w₀ 没有受到惩罚。这里所有系数都受惩罚。
  subtracted penalty: 正则项的符号反了，变成了鼓励大的系数。
  ridge instead: 这是岭回归的解。Lasso 惩罚的是 ‖w‖₁，不是 ‖w‖²。
  shrunk once: 只对最小二乘解收缩了一次，这仅在各列互不相关时成立。
  threshold: 只有一列时结果就不对。请手算这种情形：λ 使系数缩小多少？
  negative weights: 正系数算对了，负系数算错了。请检查收缩时的符号。
  unconverged: 一列时正确，多列时有误。请迭代到系数不再变化，并让每次更新用到其他系数的当前值。
  start: 迭代 0 步时系数应当为零。请从 w = 0 出发。
  iterations ignored: 结果与 iterations 无关。请恰好迭代这么多步。
  one step more: 多迭代了一步。
  one step fewer: 少迭代了一步。
  uphill: 迭代在向误差增大的方向走。请检查梯度和更新式的符号。
  direction: 最后一步没有沿负梯度方向。每一步都要重新计算梯度，且不带动量。
  fixed step: 步长是固定的，或没有随数据缩放，换一组数据就会过大或过小。请由矩阵算出步长。
  long step: 步长过大，迭代不收敛。如果梯度是对各行求和，步长也要相应缩小。
  short step: 步长过小，1000 步内到不了最小值。如果梯度是对各行求平均，步长也要相应放大。
  zero over zero: 到达最小值后出错：此时梯度为零，比值成了 0/0。应当就此停止。
  steepest descent: 这是最速下降法。每个新方向还必须与上一个方向共轭。
  conjugate: 这不是共轭梯度法的迭代结果。请检查步长、残差和新方向。
  no progress: 没有得到停止集上更好的系数。可能是步长过大、方向反了，或最优的一步从未更新。
  no momentum: 迭代没有带动量。每一步应保留上一步位移的 0.9 倍。
  not an iterate: 在标准化的训练集上，从零出发、动量为 0.9、步长不变的迭代不会经过这组系数。
  not the best: 这不是停止集上误差最小的一步。请检查比较的是什么、保留的是什么，以及未改进的步数何时清零。
  training rows: 停止集没有起作用：监测的是训练误差，或返回的是 1000 步中的最后一步。
  iterate 0: 没有把第 0 步算在内。如果哪一步都不比 w = 0 好，就应返回零。
  worse iterate: 保留的是最优一步的下一步，它的误差更大。
  first rise: 误差第一次上升就停止了。动量会造成过冲，应当等待 50 步，看是否出现更小的误差。
  first rise, worse iterate: 误差第一次上升就停止了，而且保留的是较差的一步。应当等待 50 步，并保留误差最小的一步。
  last iterate: 返回的是最后一步，不是最优的一步。如果就地更新 w，保存最优值时必须复制。
  patience: 没有在连续 50 步未出现更小误差时停止。
  cap: 误差持续下降时，应当恰好迭代 1000 步。
  in-bag rows: 自助样本没有抽到的行没有起作用。应当用它们作停止集：从样本内部划出的部分会与训练用的行重复。
  scaling kept: 没有还原标准化，或还原的方向反了。请返回 X 原单位下的系数。
  unscaled: 结果随 X 的单位而变，例如在未标准化的特征上迭代，再把系数除以 σ。请先标准化。
  intercept: 截距有误。截距应排在最前，且拟合应经过该自助样本中 X 和 t 的均值。
  repeats: 抽到的行只计了一次。抽到两次的行应当计两次。
  all rows: 中心化用的是全部的行，没有抽到的行因此泄漏进了拟合。请只用该自助样本的行。
  constant column: 某列在自助样本中为常数时 σ = 0，会使结果出错或成为 NaN。它的系数应取 0。
  average: 这不是各自助样本单独拟合结果的平均。每个样本应各自决定何时停止，不由某次试算统一限定，并且先还原单位再求平均。
