labels:
  function: 函数
  check: 检验结果
  digits kept: $M = 9$ 时的有效位数
  fits given: 给出系数的调用次数
  right: 正确
  wrong: "**有误**"
  unwritten: "**未完成**"
  borrowed: "**非自己实现**"
  absent: 由 labreport 提供
  unanswered: 尚未作答：
  gap note: "**〔{} 未给出系数，空缺处记为 [?]〕**"
  wrong note: "**〔{} 未通过检验〕**"
  short note: 〔{} 在本实验的部分问题上未达到极小值〕

captions:
  tbl-checks: 各函数在由随机种子生成的小问题上的检验结果，以及在本实验数据上的调用情况

passages:
  division of work: |
    下文的拟合结果无论对错都来自这些函数，函数未给出系数之处记为 [?]。
    $M$ 和 $\lambda$ 的选定及其依据的验证误差，则由 labreport 自带的求解程序算得。
  whose explorer: |
    {% if solvers and polynomial and format == "html" %}
    下面的交互图使用 labreport 自带的求解程序，而非 `solvers.py`。
    {% endif %}
  solver remarks: |
    {% for function, remark in solvers.remarks.zh.items() %}
    - `{lab} [function] | functions`{% if function in solvers.failing %}（在本实验的数据上）{% endif %}：`{lab} remark`
    {% endfor %}
    {% for function, share in solvers.short.items() %}
    - `{lab} [function] | functions`（在本实验的数据上）：未达到极小值，差距最大为 $\mathbf{w} = \mathbf{0}$ 处目标函数值的 `{lab} (100 * share) | significant(2)`%。
    {% endfor %}

    `{lab} solver_modules()`
  solver's design:
    a polynomial basis: |
      各输入先按训练集上的范围映射到 $[0, 1]$ 再交给求解程序，求得的系数再换算回来；只有教材形式的岭回归直接使用原始的幂次项。
  digits question: |
    {% if solvers and solvers.digits.least_squares is not none %}
    浮点数约有 16 位有效数字，你的程序在 $M = 9$ 的检验中保留了 `{lab} solvers.digits.least_squares` 位，其余的丢在了哪里？
    {% else %}
    你预计 $M = 9$ 时浮点运算能保留几位有效数字？为什么？
    {% endif %}
  problems compared:
    a true curve: |
      {% set design = comparison.design %}
      在两个问题上比较四种方法：一是用`{lab} finding("data.model")`拟合曲线，二是多特征线性回归。
      后者有 `{lab} design.rows` 个训练样本和 `{lab} design.features` 个彼此相关的特征，其中 `{lab} design.relevant` 个影响目标值。
  who solved: |
    {% set status = solvers.status if solvers.loaded else {} %}
    {% if not solvers.loaded %}
    作者的 `solvers.py` 无法加载，相应结果全部空缺。
    {% endif %}
    {% set written = having(status, "right") + having(status, "wrong") %}
    {% if written %}
    `solvers.py` 中的 `{lab} written | functions` 由作者在 labreport 提供的空函数中编写。
    {% endif %}
    {% if having(status, "wrong") %}
    其中 `{lab} having(status, "wrong") | functions` 未通过检验，报告照录其输出。
    {% endif %}
    {% if having(status, "unwritten") %}
    `{lab} having(status, "unwritten") | functions` 尚未完成，相应结果空缺。
    {% endif %}
    {% if having(status, "borrowed") %}
    作者的 `{lab} having(status, "borrowed") | functions` 调用了现成的拟合函数，由此得到的结果未予采用。
    {% endif %}
    {% if having(status, "absent") %}
    `solvers.py` 中没有 `{lab} having(status, "absent") | functions`，相应的代码和结果由 labreport 提供。
    {% endif %}
    $M$ 和 $\lambda$ 的选定{% if format == "html" and polynomial %}以及交互图{% endif %}均使用 labreport 自带的求解程序。
    {% if own.apart %}
    `{lab} own.apart | functions` 的全部结果也由这些程序算得。
    {% endif %}
