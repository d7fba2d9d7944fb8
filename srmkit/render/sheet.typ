#let ink = rgb("#1f4e8c")
#let grey = luma(90)

#let told(alt, maths) = math.equation(alt: alt, maths.body)
#let equals = told("equals", $=$)

// A formula shrinks to its room. If that would make it hard to read, it is set as text, which wraps.
#let fitted(body, as-text, least: 0.6) = layout(room => {
  let (width, height) = measure(body)
  let share = calc.min(room.width / width, 17cm / height)
  if share >= 1 { body } else if share < least { as-text } else {
    scale(share * 100%, reflow: true, box(width: width + 1pt, body))
  }
})
#let displayed(body) = block(width: 100%, above: 1.1em, below: 1.1em, align(center, body))
#let listing(nested, room, ..cells) = block(inset: (left: if nested { 1.8em } else { 0em }), {
  set par(hanging-indent: room, spacing: 0.75em)
  for (marker, item) in cells.pos().chunks(2) { par(box(width: room, marker) + item) }
})
#let data(columns, aligns, splits, ..cells) = align(center, block(breakable: splits, table(
  columns: columns, align: aligns, inset: (x: 0.6em, y: 0.35em),
  table.header(table.hline(stroke: 0.8pt), ..cells.pos().slice(0, aligns.len()), table.hline(stroke: 0.4pt)),
  stroke: none, ..cells.pos().slice(aligns.len()), table.hline(stroke: 0.8pt),
)))
#let printout(size, splits, body) = block(
  breakable: splits, width: 100%, fill: luma(246), inset: 8pt,
  { set par(leading: 0.5em); show raw: set text(size); raw(block: true, body) },
)
#let picture(svg, alt) = align(center, image(bytes(svg), format: "svg", alt: alt))
#let indented(body, splits: false) = block(inset: (left: 1.8em), above: 0.9em, breakable: splits, body)
#let working(subject, splits, ..lines) = indented(splits: splits, grid(
  columns: (auto, auto, 1fr), column-gutter: 0.35em, row-gutter: 0.85em, align: horizon,
  ..lines.pos().enumerate().map(((n, line)) => (if n == 0 { subject }, equals, line)).flatten(),
))
#let workings(columns, ..cells) = block(inset: (left: 3em), grid(
  columns: columns, column-gutter: 0.6em, row-gutter: 0.85em, align: horizon, ..cells,
))
#let passage(splits, sticks, headed, room, body) = block(
  breakable: splits, sticky: sticks, width: 100%, above: if headed { 1.7em } else { auto }, {
    body + parbreak()
    if room > 0pt { block(height: room, above: 0pt) }
  },
)
#let together(body) = block(sticky: true, width: 100%, body)

// Sheets are printed back to back, so each takes an even number of pages.
#let even-pages() = {
  block(height: 0pt, above: 0pt)[#metadata(none)<end>]
  context if calc.odd(locate(<end>).page()) {
    pagebreak()
    text(fill: grey, emph[This page is for further working.])
  }
}

// Large print lies on its side, and its text is 720 points wide where other papers' is 458.
#let widened = 720 / 458
#let large-print = (
  fitted: fitted.with(least: 0.85),
  data: (columns, aligns, _, ..cells) => data(
    columns.map(width => if width == auto { auto } else { width * widened }), aligns,
    cells.pos().len() > 13 * aligns.len() or columns.first() != auto, ..cells,
  ),
  printout: (_, _, body) => {
    let lines = body.split("\n")
    let longest = calc.max(1, ..lines.map(line => line.clusters().len()))
    printout(calc.min(16pt, 700pt / (0.61 * longest)), lines.len() > 18, body)
  },
  picture: (svg, alt) => context {
    let drawing = image.with(bytes(svg), format: "svg", alt: alt)
    let (width, height) = measure(drawing())
    align(center, drawing(width: width * calc.min(18 / 11, 720pt / width, 380pt / height)))
  },
  working: (subject, _, ..lines) => working(subject, lines.pos().len() > 3, ..lines),
)

// Typst reuses the layout of whatever has the same source position and styles. So each line of the
// body is evaluated from one position, and the version's name is kept out of the page's style.
#let body-of(lines, zoom) = {
  let scope = (
    fitted: fitted, displayed: displayed, listing: listing, data: data, printout: printout,
    picture: picture, indented: indented, working: working, workings: workings, passage: passage,
    together: together, even-pages: even-pages, told: told, equals: equals,
  )
  if zoom > 1 { scope += large-print }
  for markup in lines.split("\n") { eval(markup, mode: "markup", scope: scope) + parbreak() }
}

#let styled(paper, title, zoom: 1, body) = {
  set document(title: title)
  set text(font: "Libertinus Serif", size: 11pt * zoom, lang: "en")
  set par(leading: 0.7em, spacing: 1em)
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  show std.title: set text(17pt * zoom)
  show heading.where(level: 1): set text(12pt * zoom)
  show heading.where(level: 1): set block(above: 1.6em, below: 0.9em)
  show heading.where(level: 2): set text(11pt * zoom, fill: if zoom > 1 { black } else { ink })
  set page(paper: paper, margin: (x: 2.4cm, y: 2.3cm))
  set page(flipped: true, margin: (x: 50% - 360pt, top: 62pt, bottom: 48pt)) if zoom > 1
  body
}
#let margin-text(zoom, body) = if zoom > 1 { text(16pt, body) } else { text(9pt, fill: grey, body) }
#let running-head(course, version, zoom: 1) = margin-text(zoom)[#course #h(1em) #h(1fr) #version]
#let masthead(name, byline) = {
  title(name)
  block(above: 1.2em, below: 0.6em, byline)
  line(length: 100%, stroke: 0.6pt)
}

#let sheet(paper, title, course, version, byline, zoom, lines) = styled(paper, title, zoom: zoom, {
  // A screen reader skips a running head, so the first page has it as text.
  set page(
    header: context if here().page() > 1 {
      running-head(course, query(<version>).first().value, zoom: zoom)
    },
    footer: align(center, margin-text(zoom, context counter(page).display())),
  )
  [#metadata(version)<version>]
  block(below: 1.2em, running-head(course, version, zoom: zoom))
  masthead(title, byline)
  body-of(lines, zoom)
})

#let keys(paper, title, course, ..entries) = styled(paper, title, {
  for (version, byline, answers) in entries.pos() {
    page(header: running-head(course, version), masthead(title, byline) + answers)
  }
})
