// A table that is taller than a third of the page may go on over the next, and repeats its header.
#show figure.where(kind: "quarto-float-tbl").or(figure.where(kind: table)): it => context {
  set block(breakable: measure(it.body, width: page.width * 0.75).height > page.height / 3)
  show figure.caption: set block(sticky: true)
  it
}
