// A table that is taller than a third of the page may go on over the next, and repeats its header.
#show figure.where(kind: "quarto-float-tbl").or(figure.where(kind: table)): it => context {
  // Measuring sets the table a second time, so tables.lua counts the rows if each is one line.
  let counted = it.body.at("children", default: ()).find(part => part.at("label", default: none) == <rows>)
  let is-short = counted != none and (counted.value * 1.5em).to-absolute() < page.height / 3
  set block(breakable: not is-short and measure(it.body, width: page.width * 0.75).height > page.height / 3)
  show figure.caption: set block(sticky: true)
  it
}
