// The PDF's layout. pdf.py appends the body, which calls the functions defined here.
#let words = sys.inputs
#let title = words.at("pdf title")
#let chinese = words.language == "zh"
// Quotation marks, dashes and dots are taken from the Chinese font only in the Chinese edition.
#let fonts(latin) = (
  if chinese { (name: latin, covers: "latin-in-cjk") } else { latin }, words.at("chinese font"),
)
#let accent = rgb("#005a8c")
#set document(title: title, author: words.at("pdf authors"))
#set page(paper: "a4", margin: (x: 2.4cm, y: 2.5cm))
#set text(font: fonts("Libertinus Serif"), lang: words.language)
#set text(size: if chinese { 10.5pt } else { 11pt }, region: if chinese { "cn" } else { "gb" })
#show smartquote.where(double: false): set text(font: "Libertinus Serif")  // a narrow apostrophe
#show raw: set text(font: fonts("DejaVu Sans Mono"))
#show math.equation: set text(font: ("New Computer Modern Math", words.at("chinese font")))
#set par(leading: if chinese { 0.85em } else { 0.65em }, spacing: if chinese { 1.5em } else { 1.2em })
#set par(justify: true)

#show heading: set text(fill: accent, hyphenate: false)
#show heading: set par(justify: false)
#show heading: set block(above: 1.5em, below: 0.9em)
#show heading.where(level: 1): it => pagebreak(weak: true) + v(1.5cm) + text(size: 24pt, it)
#show heading.where(level: 2): set text(size: 17pt)
#show heading.where(level: 3): set text(size: 13pt)
#show link: set text(fill: accent)
// Only a tall table or callout may break across pages.
#let tall(body) = measure(body, width: 16cm).height > 8cm
#show figure: set block(breakable: true)  // pandoc puts each table in a figure
#show table: it => context block(breakable: tall(it), it)
#set table(stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.3pt + luma(190) }), inset: 5pt)
#show table: set text(size: 10pt)
#show table: set par(justify: false)
#show table.cell: set align(left + horizon)

#let parallel = math.class("normal", sym.bar.v.double)  // pandoc's name for a norm's bars
#let horizontalrule = line(length: 100%)
#let spot = metadata(none)
#let lead(body) = block(sticky: true, above: 1.4em, text(fill: accent, body))
#let keep(body) = block(sticky: true, width: 100%, body)
#let signature(body) = block(sticky: true, above: 1.5em, below: 0.7em, body)
#let callout(body, sticky: false) = context block(
  width: 100%, inset: (left: 10pt, y: 4pt), stroke: (left: 1.5pt + accent),
  breakable: tall(body), sticky: sticky, body,
)
#let exercise = callout.with(sticky: true)  // stays with the pointer to its solution
// The arguments are the lines that may begin a page, and then the code.
#let listing(..arguments) = {
  let (..breaks, code) = arguments.pos()
  show raw.where(block: true): it => block(width: 100%, inset: 7pt, radius: 2pt, fill: luma(246), {
    set text(size: 8.2pt)
    set par(justify: false)
    for (start, end) in (0, ..breaks, it.lines.len()).windows(2) {
      // An empty line would otherwise have no height.
      let lines = it.lines.slice(start, end).map(line => if line.text == "" { hide[x] } else { line.body })
      block(breakable: false, spacing: par.leading, lines.join(linebreak()))
    }
  })
  code
}
#let printed(body) = {
  show raw.where(block: true): it => pad(left: 7pt, text(size: 8.2pt, it.text))
  body
}
#let part(name, body) = heading(level: 2, outlined: false, bookmarked: true, name)
#let see-solution(place) = context block(width: 100%, above: 0.5em, align(right, text(
  size: 9pt, link(place, words.at("pdf solution").replace("#", str(counter(page).at(place).first()))),
)))

// An equation that is too wide for the line shrinks, so that it is never clipped.
#let formula(number, body) = block(width: 100%, breakable: false, layout(size => {
  let room = size.width - if number == "" { 0pt } else { 45pt }
  let natural = measure(body).width
  let fitted = if natural <= room { body } else {
    scale(room / natural * 100%, reflow: true, box(width: natural, body))
  }
  grid(columns: (room, 1fr), align: (center + horizon, right + horizon), fitted, number)
}))

#let picture(file, alt, caption) = block(width: 100%, breakable: false, above: 1.4em, below: 1.4em, {
  align(center, image(file, alt: alt, width: 80%))
  pad(x: 7%, text(size: 9.5pt, caption))
})

// A lab's other frames, two to a row. The arguments are a file and its settings for each, and
// then the title.
#let stills(..arguments) = {
  let (..frames, title) = arguments.pos()
  let cells = frames.chunks(2).map(((file, settings)) => block(breakable: false, stack(
    spacing: 4pt, text(size: 9pt, fill: accent, settings), image(file, alt: settings, width: 100%),
  )))
  block(sticky: true, below: 0.9em, text(size: 9.5pt, weight: "bold", title))
  block(above: 0pt, below: 1.4em, grid(columns: (1fr, 1fr), column-gutter: 8pt, row-gutter: 10pt, ..cells))
}

#v(7cm)
#text(size: 32pt, fill: accent, weight: "bold", title)

#text(size: 16pt, words.at("pdf subtitle"))
#v(1fr)
#words.at("pdf authors")

#words.at("pdf licence")

#words.at("pdf stills")

#set page(numbering: "1", header: context {
  // Name the lesson that the page begins in, not one that starts further down.
  let titles = query(heading.where(outlined: true)).filter(it => it.level <= 2)
  let before = titles.filter(it => it.location().page() < here().page())
  let opens = titles.any(it => it.location().page() == here().page() and (
    it.level == 1 or it.location().position().y < 3cm
  ))
  if before != () and not opens { text(size: 9pt, fill: luma(90), before.last().body) }
})
#show outline.entry.where(level: 1): set text(weight: "bold")
#show outline.entry.where(level: 1): set block(above: 1.1em)
#outline(depth: 2, indent: 1.2em)
