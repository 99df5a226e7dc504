project:
  output-dir: _output
  render: [report.qmd]

engines:
  - path: _engine.js

number-sections: true
tbl-colwidths: false

format:
  typst:
    citeproc: true
    syntax-highlighting: idiomatic
  html:
    minimal: true
    embed-resources: true
    html-math-method: mathml
    toc: true
