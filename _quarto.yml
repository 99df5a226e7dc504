project:
  output-dir: _output
  render: [report.qmd]

engines:
  - path: _engine.js

number-sections: true
tbl-colwidths: false
from: markdown+east_asian_line_breaks

format:
  typst:
    citeproc: true
    syntax-highlighting: idiomatic
  html:
    minimal: true
    embed-resources: true
    html-math-method: mathml
    toc: true
