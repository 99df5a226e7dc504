# What labreport says about a report's text and options. {name} is filled in.

place:
  en: "{file}, line {line}: "
  zh: "{file} 第 {line} 行："
nearest:
  en: Did you mean '{name}'?
  zh: 是否想写“{name}”？

bad option:
  en: "{name} is '{value}'. Give a value such as {examples}."
  zh: "{name} 的值“{value}”无效。请参照这些写法：{examples}。"
idle option:
  en: "'{name}' has no effect on the PDF. {advice}"
  zh: "“{name}”对 PDF 不起作用。{advice}"
layout options:
  en: "Its layout follows: {names}."
  zh: 可用的版式选项：{names}。
own template:
  en: Your templates/style/page.typ does not read it. Set it there, or delete that file.
  zh: 项目中的 templates/style/page.typ 不读取它。请在该文件中设置，或删除该文件。
no font:
  en: The font '{name}' is not installed, so the PDF has the usual one. Install it, or correct the name.
  zh: 未安装字体“{name}”，PDF 仍用默认字体。请安装该字体，或改正名称。
font paths:
  en: font-paths would hide the Chinese fonts. Remove it, and put your font's files in a folder named fonts.
  zh: font-paths 会使中文字体失效。请删除它，把字体文件放进名为 fonts 的文件夹。
no file:
  en: "{name} names {value}, and there is no such file. Give its path from the folder of report.qmd."
  zh: "{name} 指定的文件 {value} 不存在。请填写它相对于 report.qmd 所在文件夹的路径。"
not word:
  en: "{value} is not a Word .docx file. Open it in Word, and save it as one."
  zh: "{value} 不是 Word 的 .docx 文件。请用 Word 打开，另存为 .docx。"
too long:
  en: >-
    No zip was made, because the report has {pages} pages, not counting a cover, and page-limit is {limit}.
    Shorten it, omit a study, or set listings: none.
  zh: "未生成压缩包：报告有 {pages} 页（不含封面），而 page-limit 是 {limit}。请精简内容、用 omit 省略部分实验，或设置 listings: none。"
