labels:
  signal: 信号
  noise: 噪声
  observed: 含噪序列
  mean: 均值
  deviation: 标准差
  minimum: 最小值
  maximum: 最大值

captions:
  fig-sequences: 信号、噪声及二者之和（虚线为被采样的信号）
  tbl-columns: >
    目标（首行）与各特征在全部有效行上的统计量{% if data.file.unlisted %}（仅列出前 `{lab} rules.most_rows` 个特征）{% endif %}

alt:
  fig-sequences: 三幅以 n 为横轴的图，依次为信号序列、噪声和含噪序列。

findings:
  source:
    gaussian: |
      噪声 $w(n)$ 服从标准差为 `{lab} settings.noise_level | shortest` 的高斯分布，本次抽样的均方根为 `{lab} data.noise_rms | error`。
    uniform: |
      噪声 $w(n)$ 在以零为中心、宽为 `{lab} settings.noise_level | shortest` 的区间上均匀分布，标准差为 `{lab} data.noise_deviation | error`，本次抽样的均方根为 `{lab} data.noise_rms | error`。
    noiseless: 除保留六位小数带来的舍入外，本次实验的噪声 $w(n)$ 为零。
    bishop: |
      序列 $x(n)$ 取教材原有的十个值，其噪声 $w(n)$ 的均方根为 `{lab} data.noise_rms | error`。
      其余样本均由随机种子生成，噪声服从标准差为 `{lab} settings.noise_level | shortest` 的高斯分布。
    file: |
      {% set file = data.file %}
      数据来自文件 `{lab} settings.data`{% if file.sheet %}（工作表 `{lab} file.sheet`）{% endif %}，目标为{% if file.target_file %}文件 `{lab} file.target_file` 中的{% endif %}“`{lab} file.target`”，特征为`{lab} file.features | quoted`。
      {% if file.baselines %}
      名为“列=取值”的特征是指示变量，该列取此值时为 1，否则为 0；{% for name, level in file.baselines.items() %}“`{lab} name`”以“`{lab} level`”为基准{% if loop.last %}。{% else %}，{% endif %}{% endfor +%}
      {% endif %}
      {% for name, first in file.first_dates.items() %}
      “`{lab} name`”中的日期换算为自 `{lab} first` 起的天数。
      {% endfor %}
      {% for reason, words in {"not chosen": "未选用", "text": "文本", "index": "行号",
        "date": "写成数字的日期", "unclear date": "时刻或无法确定的日期", "split": "数据集划分标记，可通过设置 split 启用",
        "redundant": "与其他特征重复的类别", "other variable": "文件中的其他变量", "empty": "空列", "constant": "常数"}.items() if having(file.left_out, reason) %}
      {% if loop.first %}未使用的列有：{% endif %}`{lab} having(file.left_out, reason) | quoted`（`{lab} words`）{% if loop.last %}。{% else %}；{% endif %}
      {% endfor %}
      {% if file.skipped_lines %}
      因不是数据而跳过的行号：`{lab} file.skipped_lines | listed`。
      {% endif %}
      {% set sets = {"train": "训练集", "validation": "验证集", "test": "测试集"} %}
      {% for name, part in file.sets.items() %}
      `{lab} sets[name]`
      {%- if part.marks %}为“`{lab} file.split`”列中标有`{lab} part.marks | quoted`的行
      {%- elif part.variables %}为文件 `{lab} part.file` 中的变量`{lab} part.variables | quoted`
      {%- else %}取自文件 `{lab} part.file`{% if part.sheet %}（工作表 `{lab} part.sheet`）{% endif %}{% endif %}
      {%- if part.target_file and part.target_file != file.target_file %}，目标值取自 `{lab} part.target_file`{% endif %}
      {%- if part.skipped_lines %}（跳过的行号：`{lab} part.skipped_lines | listed`）{% endif %}。
      {% endfor %}
      {% if file.sets and settings.test | lower == "random" %}
      测试集由随机种子从上述训练集中抽出。
      {% endif %}
      {% if file.rows_dropped %}
      有 `{lab} file.rows_dropped` 行因`{lab} file.missing | list | quoted`中有缺失值而被剔除，剩余 `{lab} file.rows_used` 行。
      {% else %}
      全部 `{lab} file.rows_used` 行均无缺失值。
      {% endif %}
      {% if file.copies %}
      其中 `{lab} file.copies` 行与{% if file.sets %}同一集合中的{% endif %}其他行完全相同，每次划分都把相同的行放在同一侧。
      {% endif %}
      {% for name, count in file.in_training.items() %}
      `{lab} sets[name]`按给定的原样使用，但其中有 `{lab} count` 行也出现在训练集中，其误差可能因此偏小。
      {% endfor %}
  test_set:
    none: |
      由于没有测试集，本报告不对新数据上的误差下结论。
    small: |
      `{lab} finding("data.rule")`
      互不相同的测试样本不足 20 个，测试误差的高低带有较大的偶然性，下文的结论仅供参考。
    enough: |
      `{lab} finding("data.rule")`
  rule:
    untested: ""
    margin: ""
    paired: |
      比较两个模型时，逐行计算二者在测试集上的平方误差之差；只有所列的测试误差不同，且差值的均值超过其 `{lab} rules.standard_errors | shortest` 倍标准误，才判定优劣。
      因此，小而稳定的差距可能得到确认，仅由少数几行造成的大差距却未必。
      这里假定不同的行相互独立；时间序列或对同一对象的重复测量不满足这一假定。
  rule within:
    untested: ""
    margin: 差距不超过 `{lab} rules.noticeable | percent`
    paired: 现有测试样本尚不足以确认差异
  rule beyond:
    untested: ""
    margin: 差距超过 `{lab} rules.noticeable | percent`
    paired: 差距超过 `{lab} rules.standard_errors | shortest` 倍标准误
  model:
    fourier: |
      `{lab} data.degree` 阶余弦基函数模型
    gaussian: |
      `{lab} data.degree` 阶高斯基函数模型
    polynomial: >
      `{lab} data.degree` 阶多项式
    linear: 线性模型
