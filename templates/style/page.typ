$numbering.typ()$
$definitions.typ()$

#let chinese = $if(chinese)$true$else$false$endif$
#let accent = rgb("#14466b")
#let families = ($if(layout.mainfont)$"$layout.mainfont$", $endif$"Libertinus Serif",)
#let latin = families.map(name => if chinese { (name: name, covers: "latin-in-cjk") } else { name })
#let song = (..latin, $if(layout.CJKmainfont)$"$layout.CJKmainfont$", $endif$..families.slice(0, -1), "Noto Serif SC")
// The Chinese fonts have no bold or italic, so headings and emphasis take the sans face.
#let hei = (..latin, "Noto Sans SC")
#let usual-size = if chinese { 10.5pt } else { 11pt }
// The sizes below are for the usual size of text, and grow or shrink with it.
#let zoom = $if(layout.fontsize)$$layout.fontsize$ / usual-size$else$1$endif$
#let margin = (left: 25mm, right: 25mm, top: 23mm, bottom: 25mm) $for(layout.margin/pairs)$+ ($it.key$: $it.value$) $endfor$
#let column-count = $if(layout.columns)$$layout.columns$$else$1$endif$

#set document(title: "$front.title$", date: none)
#set page(paper: "$if(layout.papersize)$$layout.papersize$$else$a4$endif$", margin: margin, columns: column-count, numbering: "1")
#set text(font: song, size: zoom * usual-size, lang: "$language$", region: (en: "GB", zh: "CN").at("$language$", default: none))
#set par(justify: true, leading: 0.62em, spacing: 0.95em)
#set par(first-line-indent: (amount: 2em, all: true), leading: 0.85em, spacing: 0.95em) if chinese
$if(layout.linestretch)$
// Single spacing is 1.28 em from line to line, of which the capitals take 0.66.
#set par(leading: $layout.linestretch$ * 1.28em - 0.66em, spacing: $layout.linestretch$ * 1.28em - 0.4em)
$endif$
#show strong: set text(font: hei)
#show emph: set text(font: hei)
#show math.equation: set text(font: ("New Computer Modern Math", "Noto Serif SC"))
#show math.equation.where(block: false): box
// An equation that is wider than its column is set smaller.
#show math.equation.where(block: true): it => context {
  let room = (page.width - margin.left - margin.right) * (1.04 / column-count - 0.04)
  let width = measure(it).width
  set text(size: room / width * 0.95em) if width > room
  it
}
#show raw: set text(font: ("DejaVu Sans Mono", "Noto Sans SC"))
#show raw.where(block: true): set text(size: calc.min(zoom, 1) * 7.3pt)
#show raw.where(block: true): set par(justify: false, leading: 0.5em)
#show raw.where(block: true): set block(fill: luma(246), inset: (x: 6pt, y: 8pt))

#set heading(numbering: "1.1")
#show heading: set text(font: hei, fill: accent)
#show heading.where(level: 1): set text(size: zoom * 13.5pt)
#show heading.where(level: 1): set block(above: 15pt, inset: (top: 4.5pt), below: 0.8em)
#show heading.where(level: 2): set text(size: zoom * 11.5pt)
#show heading.where(level: 2): set block(above: 1.3em, below: 0.75em)

#set figure(gap: 0.6em)
#show figure: set block(spacing: 1.5em)
#set figure.caption(separator: if chinese { h(0.8em) } else { [. ] })
#show figure.caption: it => block(inset: (x: 1.5em), {
  set text(size: 0.92em)
  set par(first-line-indent: 0pt)
  set align(left)
  strong[#it.supplement #context it.counter.display(it.numbering)#it.separator]
  it.body
})

#set table(stroke: none)
#set table(inset: (x, y) => (x: 7pt, y: if y == 0 { 4.5pt } else if chinese { 3.3pt } else { 2.7pt }))
#set table.hline(stroke: 0.4pt)
#show table: set text(size: zoom * if chinese { 9.5pt } else { 10pt }, number-width: "tabular", hyphenate: false)
#show table: set par(justify: false)
#show table: block.with(stroke: (y: 0.8pt), inset: (bottom: 2pt))

#let small-print(body) = {
  set text(size: zoom * 9.5pt)
  set par(first-line-indent: 0pt, justify: false)
  set block(spacing: 0.7em)
  body
}
#show <refs>: small-print
#show <refs>: set par(hanging-indent: 1.6em)
#show <provenance-note>: small-print

#let listing(name, body) = block(width: 100%, above: 1em, below: 1.2em, {
  block(sticky: true, below: 0.4em, text(size: zoom * 9.5pt, fill: luma(90), raw(name)))
  show raw.where(block: true): it => {
    set block(breakable: it.lines.len() > 15, spacing: 2pt)
    it
  }
  body
})
#let discussion(body) = block(width: 100%, stroke: (left: 1.5pt + accent), inset: (left: 10pt, y: 3pt), body)

// An exhibit that does not fit moves to the next page and leaves a hole. Floating it would let it drift
// into another section, so the page's joints share whatever the hole has above a fifth of the page.
// They stretch by fractions, which never move a page break.
#let joint-space = 15pt
#let largest-hole = 48mm
#let stretch() = {
  let positions(marks) = query(marks).map(mark => mark.location().position())
  let own = positions(selector(<joint-top>).before(here())).at(-1, default: none)
  if own == none { return 0fr }
  let joints = positions(<joint-top>).zip(positions(<joint-end>)).filter(((top, _)) => top.page == own.page)
  let (hole, below) = joints.pop()
  if joints == () or below.page == own.page { return 0fr }
  let widened = joints.map(((top, end)) => end.y - top.y - joint-space).sum()
  let excess = calc.round((widened + page.height - margin.bottom - hole.y - largest-hole).mm())
  if excess <= 0 { 0fr } else if own == hole { largest-hole.mm() * 1fr } else { excess / joints.len() * 1fr }
}
#show <joint>: {
  place([#metadata(none)<joint-top>])
  v(joint-space)
  context v(stretch())
  [#metadata(none)<joint-end>]
}

$for(header-includes)$
$header-includes$
$endfor$

#let title-lines(size) = {
  set par(justify: false, first-line-indent: 0pt)
  text(size: 12pt, fill: luma(80), tracking: 0.08em, upper("$front.kind$"))
  v(0.7 * size, weak: true)
  text(size: size, font: hei, weight: "bold", fill: accent, hyphenate: false, "$front.title$")
}

$if(front.page)$
#page(numbering: none, columns: 1, align(center, {
  set par(justify: false, first-line-indent: 0pt)
  v(1fr)
$if(front.logo)$
  block(below: 2em, image("$front.logo$", height: 28mm, width: 90mm, fit: "contain"))
$endif$
$if(front.institution)$
  block(text(size: 20pt, font: hei, "$front.institution$"))
$endif$
$if(front.course)$
  block(above: 1.6em, text(size: 15pt, "$front.course$"))
$endif$
  v(1.2fr)
  title-lines(25pt)
  v(1.6fr)
  set text(size: 13pt)
  grid(
    columns: (auto, 75mm), column-gutter: 1em, inset: (top: 1.1em, bottom: 0.45em),
    align: (left, center), stroke: (x, y) => if x == 1 { (bottom: 0.5pt) },
$for(front.details)$
    "$it.label$", "$it.value$",
$endfor$
  )
  v(1.6fr)
}))
#counter(page).update(1)
$else$
#let title = block(width: 100%, stroke: (bottom: 0.8pt + accent), inset: (top: 4mm, bottom: 6mm), align(center, title-lines(zoom * 21pt)))
#if column-count > 1 { place(top, float: true, scope: "parent", title) } else { title }
$endif$
$if(layout.toc)$
#outline($if(toc-title)$title: [$toc-title$], $endif$depth: $if(layout.toc-depth)$$layout.toc-depth$$else$3$endif$, indent: 1.5em)
$if(front.page)$
#pagebreak()
$endif$
$endif$

$for(include-before)$
$include-before$
$endfor$
$body$
$notes.typ()$
$for(include-after)$
$include-after$
$endfor$
