handout:
  marker: <!-- 请在本行下方作答。 -->
  yours: 以下由你填写。请先填学号：你的数据由学号决定。
  set: 以下由教师设定，任何改动教师都能看到。
  worth: 分值：{}
  seed: 由 student-id 决定

advice:
  flagged: 教师会看到以下提示。请尽量改正，然后重新打包：
  clean: 所有问题均已作答，这份作业本身没有需要提示教师之处。

flags:
  missing: 未提交
  not on roster: 不在名单中
  no id: 没有学号
  twice: 重复提交
  unreadable: 无法读取
  stray: 不是作业文件
  gone: 本次未找到其作业
  seed: 随机种子不符
  settings: 参数有改动
  data: 数据有改动
  edited: 教师的文字有改动
  unanswered: 未作答
  solvers: 求解函数未通过
  recompute: 无法复算
  answers differ: report.qmd、answers.json 与 PDF 中的回答不一致
  unworded: 无法为该种子生成题目
  version: 版本不同
  similar answer: 回答相似
  similar solver: 求解函数相似
  package solver: 求解函数与 labreport 的相似
  numbers: 引用了其他学生的数值

page:
  flag: "{}：{}"
  title: 批改
  question: 第 {} 题
  solvers: 求解函数
  class: 全班
  alike: 相似之处
  student: 学生 {}
  hide: 隐藏姓名
  export: 导出 marks.csv
  unexported: "{} 项尚未导出"
  marked: 已批 {} / {}
  keys: Enter 下一位 · Shift+Enter 上一位 · Tab 评语 · Esc 选题 · Ctrl+S 导出 · Alt+N 姓名
  mark: 得分
  comment: 评语
  out of: / {}
  total: 总分
  flags: 提示
  files: 文件
  key: 该种子的参考答案
  no key: 未找到参考答案。请加上 --key 和你的项目文件夹，重新运行 mark。
  key failed: 无法为该种子算出参考答案：{}
  no answer: 未作答。
  not asked: 该种子没有这道题。
  unwoven: 作业中没有可用的、已填入数值的回答，因此表达式按原样显示。数值请看 PDF。
  as set: 参数或数据有改动。这里的题目和图表按你的设定生成。
  other: 另一份提交：
  context: 报告中此处的正文
  image: "［未显示的图片：{}］"
  conflict: 本浏览器中原有：{}
  no storage: 此浏览器不能保存分数。关闭页面前请先导出。
  evidence: 相似只是询问的理由，不是证据。它不能说明谁先写成，也不能排除两人参考了同一来源。
  nothing alike: 没有明显高于全班水平的相似之处。
  similar answer: 两份回答约有 {} 个词相同，且这些文字在全班少见。一般的回答与最接近者相同的约有 {} 个词。
  similar solver: 不计名称、数字和注释，相似度为 {}%。其余同学中最接近者为 {}%。
  package solver: 不计名称、数字和注释，相似度为 {}%。
  numbers: 标出的数值不在前一位学生的报告中，却在后一位的报告中。
