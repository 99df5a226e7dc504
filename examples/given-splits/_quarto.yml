project:
  output-dir: _output
  render: [report.qmd]

engines:
  - path: _engine.js

number-sections: true
tbl-colwidths: false

format:
  # The first is what `quarto preview` shows.
  html:
    minimal: true
    embed-resources: true
    html-math-method: mathml
    toc: true
  typst:
    syntax-highlighting: idiomatic
