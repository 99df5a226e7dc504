passages:
  provenance: |
    本报告用 labreport `{lab} versions.labreport` 根据可编辑的模板制作，所用软件为 NumPy `{lab} versions.numpy`、Matplotlib `{lab} versions.matplotlib` 和 Quarto `{lab} versions.quarto`。
    {% if own.teacher %}
    本报告在教师下发的作业上完成，其中教师加入的内容出自教师。
    {% endif %}
    {% if own.sections %}
    `{lab} own.sections | quoted`下的内容由作者撰写或修改，其中自行录入的数值和图表由作者负责。
    {% endif %}
    {% if own.opening %}
    第一个标题之前的文字由作者撰写。
    {% endif %}
    {% if answered() and own.teacher %}
    各题的回答由作者撰写，不是自动生成的。
    {% elif answered() %}
    各处“讨论”下的回答由作者撰写，不是自动生成的。
    {% endif %}
    {% if solvers %}
    `{lab} passage("who solved")`
    {% endif %}
    {% if own.cells %}
    文中{% if own.teacher %}新增{% endif %}的 Python 代码单元和行内表达式由作者编写，它们给出的数值和图表未经 labreport 核对。
    {% endif %}
    {% if own.modules %}
    `{lab} own.modules | listed` 中的代码由作者编写。
    {% endif %}
    {% if own.exhibits %}
    `{lab} own.exhibits | listed` 由作者提供或修改，未经 labreport 核对。
    {% endif %}
    {% if own.wordings %}
    作者改写了模板中的 `{lab} own.wordings | listed`。
    {% endif %}
    {% if solvers or answered() or own.values() | select | list %}其余{% else %}全部{% endif %}文字、数值、图表和代码均由 labreport 生成。
  # 0.1.0 创建的项目在 report.qmd 中有以下几行，生成报告时以上一段代替。
  provenance of 0.1.0: |
    本报告的文字、数值、图表和代码由 labreport `{lab} versions.labreport` 根据可编辑的模板生成，所用软件为 NumPy `{lab} versions.numpy`、Matplotlib `{lab} versions.matplotlib` 和 Quarto `{lab} versions.quarto`。
    {% if answered() %}
    各处“讨论”下的回答不是自动生成的。
    {% endif %}
