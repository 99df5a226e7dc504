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

not utf-8:
  en: "{value} is not UTF-8 text. Save it with the UTF-8 encoding."
  zh: "{value} 不是 UTF-8 文本。请用 UTF-8 编码重新保存。"
not csl:
  en: "{value} is not a complete CSL style. Download the style's .csl file again, or remove csl."
  zh: "{value} 不是完整的 CSL 样式。请重新下载 .csl 文件，或删除 csl 这一行。"
crowded row:
  en: "The row '{row}' has more cells than the line of dashes has columns. Add a column, or write a bar in a cell as \\|."
  zh: "表格行“{row}”的单元格多于短横线那一行的列数。请增加一列，或把单元格里的竖线写成 \\|。"
no label:
  en: "@{label}: Nothing has this label. {advice}"
  zh: "@{label}：没有这个标签。{advice}"
labels:
  en: "Choose from: {names}."
  zh: 现有的标签：{names}。
label twice:
  en: "@{label}: Two things have this label. Rename one."
  zh: "@{label}：这个标签用了两次。请改掉其中一个。"
no image:
  en: "{name}: There is no such file in the project. {advice}"
  zh: "{name}：项目中没有这个文件。{advice}"
image's place:
  en: Put the image in the project's folder, and give its path from there.
  zh: 请把图片放进项目文件夹，并填写相对于该文件夹的路径。
bad image:
  en: "{name} is damaged, or of a kind that a PDF cannot hold. Export it as PNG, JPEG or SVG."
  zh: "{name} 已损坏，或 PDF 不支持这种格式。请导出为 PNG、JPEG 或 SVG。"
unclosed comment:
  en: This <!-- has no --> of its own. Add one where the comment ends.
  zh: 这里的 <!-- 没有对应的 -->。请在注释结束处补上。
pandoc:
  en: "Pandoc cannot read the report: {cause}"
  zh: Pandoc 无法读取报告：{cause}
quarto:
  en: "Quarto stopped: {cause}. Undo your last change to find the place."
  zh: Quarto 出错：{cause}。请撤销最近的改动，以确定出错位置。
silent:
  en: Quarto ended without saying why. Try again, and check that there is enough memory.
  zh: Quarto 意外退出，未说明原因。请重试，并确认内存充足。
typst:
  en: "Typst cannot set '{code}': {cause}. Correct or remove that."
  zh: Typst 无法排版“{code}”：{cause}。请改正或删除。
filter:
  en: "This filter failed: {cause}. Correct it, or take it out of the project."
  zh: 这个过滤器出错：{cause}。请改正，或不再使用它。
invalid option:
  en: "Quarto refuses this option. {cause}. Correct or remove it."
  zh: Quarto 不接受这个选项：{cause}。请改正或删除。
bad yaml:
  en: "Quarto reads this as options, and cannot: {cause}. If the --- above is a rule, put an empty line after it."
  zh: Quarto 把这里当作选项，但无法读取：{cause}。如果上方的 --- 是分隔线，请在它后面空一行。
bad bibliography:
  en: "{name} has an entry that cannot be read. Check its braces and commas."
  zh: "{name} 中有无法读取的条目。请检查花括号和逗号。"
file missing:
  en: "There is no file {name}. Give its path from the folder of report.qmd."
  zh: 文件 {name} 不存在。请填写它相对于 report.qmd 所在文件夹的路径。
no target:
  en: "A link leads to #{name}, and nothing has that label. Correct the link."
  zh: "链接指向 #{name}，但没有这个标签。请改正链接。"
bad formula:
  en: "The formula '{name}' cannot be read, so its source is printed. Check its braces, or write a dollar sign as \\$."
  zh: "无法读取公式“{name}”，只能印出源码。请检查花括号；美元符号请写成 \\$。"
no command:
  en: "{name} is not known in formulas, so the source is printed. Correct it, or define it with \\newcommand."
  zh: "公式中的 {name} 无法识别，只能印出源码。请改正，或用 \\newcommand 定义它。"
no citation:
  en: "No bibliography has '{name}'. Correct the key, or write \\@ if it is no citation."
  zh: "参考文献中没有“{name}”。请改正；如果这不是引用，请把 @ 写成 \\@。"
unused note:
  en: "Nothing refers to this footnote, so it is not printed. Put [^{name}] in the text, or remove it."
  zh: "正文没有引用这条脚注，它不会印出。请在正文中加上 [^{name}]，或删除它。"
no shortcode:
  en: "Quarto has no shortcode '{name}'. Correct or remove it."
  zh: "Quarto 没有“{name}”这个短代码。请改正或删除。"
unclosed div:
  en: "A block that opens with ::: is not closed. End it with a line of :::."
  zh: "以 ::: 开始的块没有结束。请在末尾加一行 :::。"
has a fault:
  en: "No zip was made, because the PDF has a fault. Correct it: {fault}"
  zh: "未生成压缩包，因为 PDF 有错。请改正：{fault}"
no glyph:
  en: "No font has {names}. Remove or replace it in the report or its settings."
  zh: 字体中没有 {names}。请在正文或设置中删除或替换。
yaml slip:
  en: "This line cannot be read. Write it as {line}"
  zh: "无法读取这一行。请写成 {line}"
spaces:
  en: "(indented with plain spaces)"
  zh: （用半角空格缩进）
stale:
  en: The files in _output are out of date.
  zh: _output 中的文件已过期。
stale zip:
  en: The zip and the other files in _output are out of date.
  zh: _output 中的压缩包和其他文件已过期。
