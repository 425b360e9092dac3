// A deck's layout in Typst. typeset.py appends the body, which calls the functions defined here.
#let inputs = sys.inputs
#let chinese = inputs.language == "zh"
// Quotation marks, dashes and dots are taken from the Chinese font only in the Chinese edition.
#let fonts(latin) = (
  if chinese { (name: latin, covers: "latin-in-cjk") } else { latin }, inputs.at("chinese font"),
)
#let accent = rgb("#005a8c")
#let grey = luma(85)
#set document(title: inputs.title)
#set page(width: 960pt, height: 540pt, margin: (x: 45pt, top: 30pt, bottom: 28pt))
#set page(foreground: context place(
  bottom + right, dx: -12pt, dy: -10pt, text(size: 16pt, fill: grey, counter(page).display()),
))
#set text(font: fonts("DejaVu Sans"), lang: inputs.language, fill: luma(26))
#set par(leading: 0.65em, spacing: 1.4em)
#set list(spacing: 1.4em)
#set enum(spacing: 1.4em)
#show raw: set text(font: fonts("DejaVu Sans Mono"), size: 1.15em)
// The maths font is small for its size, beside DejaVu Sans.
#show math.equation: set text(font: ("New Computer Modern Math", inputs.at("chinese font")), size: 1.15em)
#show heading: set text(fill: accent)
#show heading: set block(below: 30pt)
#show heading.where(level: 1): set text(size: 40pt)
#show heading.where(level: 2): set text(size: 27pt)
#set table(stroke: (_, y) => (bottom: 0.6pt + luma(150)), inset: (x: 0.4em, y: 0.45em))
#show table.cell: pad.with(x: 0.3em)  // an older pandoc overrides the inset
#show table.cell: set align(left + horizon)
#show table.cell.where(y: 0): strong

#let parallel = math.class("normal", sym.bar.v.double)  // pandoc's name for a norm's bars

// Set body at the given size of type, or at the largest below it at which it fits.
#let fitted(size, room, body) = context {
  let sized(size) = text(size: size, body)
  let words(size) = {
    show <picture>: none
    sized(size)
  }
  let size = size
  while size > 4pt and measure(words(size), width: room.width).height > room.height { size *= 0.96 }
  sized(size)
}

// An equation and its number. One that is too wide shrinks, so that it is never clipped.
#let formula(number, body) = layout(room => {
  let whole = grid(columns: if number == "" { 1 } else { 2 }, column-gutter: 1.5em, align: horizon,
    box(width: measure(body).width, body), ..if number != "" { (text(size: 0.85em, fill: grey, number),) },
  )
  let natural = measure(whole).width
  let factor = calc.min(1, room.width / natural) * 100%
  block(width: 100%, align(center, scale(factor, reflow: true, box(width: natural, whole))))
})

// A picture takes whatever height the text leaves.
#let picture(file, alt, caption, _) = [#block(height: 1fr, above: 0.7em, grid(
  rows: (1fr, auto),
  row-gutter: 6pt,
  image(file, alt: alt, width: 100%, height: 100%, fit: "contain"),
  text(size: 16pt, fill: grey, caption),
)) <picture>]

#let slide(body) = page(layout(room => block(height: 100%, width: 100%, {
  show table: set text(size: 0.87em)
  fitted(23pt, room, body)
})))
#let opening(body) = page(align(horizon, text(size: 22pt, body)))

// The picture that stands in for a shape in PowerPoint. The sizes are the shape's, in points.
#let shape(kind, width, height, size, body) = {
  let margin = (x: 7pt, y: float(size) * 0.55pt)  // a formula may reach this far out of its line
  let room = (width: float(width) * 1pt - 2 * margin.x, height: float(height) * 1pt - 2 * margin.y)
  set text(fill: accent, weight: "bold") if kind == "title"
  // At the same size, DejaVu Sans is larger than PowerPoint's Calibri.
  let content = fitted(float(size) * if kind == "table" { 1pt } else { 0.88pt }, room, body)
  page(width: float(width) * 1pt, height: auto, margin: margin, foreground: none, content)
}
