// The French beside the English, with the apparatus at the foot.
//
// Typst's footnotes are one series, with a paragraph for each. An apparatus has several, some run
// together. So the pages are made up here: each takes rows until they and their foot fill it.
#import "style.typ": *

#let clearance = 5mm // the least between the text and its foot

// One row of a table, in one language.
#let cells(row, language, live) = grid(
  columns: (1fr,) * row.columns,
  inset: (x: 1mm, y: 1.2mm),
  stroke: (bottom: hairline),
  ..row.cells.map(cell => grid.cell(x: cell.column, y: 0, colspan: cell.columns, {
    set par(justify: false)
    spans(cell.at(language), live: live)
  })),
)

#let row(row, translated, live: true) = block(
  width: 100%,
  inset: (left: gutter, top: if row.block == "head" { 4.6mm } else if row.opens_block { 2.6mm } else { 0.9mm }),
  spacing: 0pt,
  {
    set text(size: 9.5pt) if row.block == "note"
    if live { for name in (row.anchor, ..row.more_anchors) { anchor(name) } }
    aside(if row.label == row.anchor { text(size: 8pt, fill: faint, fitted(row.label)) } else {
      text(fill: red, fitted(row.label))
    })
    set par(justify: false) if row.block == "head"
    set align(center) if row.block == "head"
    let french = text(lang: "fr", region: "FR", if row.cells == () { spans(row.french, live: live) } else {
      cells(row, "french", live)
    })
    let english = if row.english == () { text(fill: faint, emph[Not yet translated.]) } else if row.cells == () {
      spans(row.english, live: live, crux-sign: text(fill: red)[°])
    } else { cells(row, "english", live) }
    if translated { grid(columns: (1fr, 1fr), column-gutter: 6mm, french, english) } else {
      pad(right: gutter, french)
    }
  },
)

#let series(name, body) = block(width: 100%, inset: (left: gutter), above: 1.8mm, below: 0pt, {
  aside(caps(size: 8pt, fill: faint, name))
  body
})

// Entries in one paragraph. The place is given only when it changes.
#let run-in(entries, words) = par(justify: false, {
  for (index, entry) in entries.enumerate() {
    let moved = index == 0 or entries.at(index - 1).place != entry.place
    if index > 0 { if moved [ #h(0.7em, weak: true)] else [~#text(fill: faint)[·] ] }
    if moved [#text(fill: red, entry.place)~]
    words(entry)
  }
})

#let foot(rows, live: true) = {
  let gathered(kind) = rows.map(row => row.at(kind)).flatten()
  let words(entry) = spans(entry.words, live: live)
  let with-page(entry) = [#words(entry)~#if live { folio(entry.words.first().to) } else [000]]
  let apart(entries) = for entry in entries { par[#text(fill: red, entry.place)~ #words(entry)] }
  let all = (
    ([ocr], gathered("corrections"), entries => text(hyphenate: false, run-in(entries, words))),
    ([readings], gathered("readings"), apart),
    ([notes], gathered("notes"), apart),
    ([rules], gathered("rules"), entries => run-in(entries, entry => box(with-page(entry)))),
  ).filter(((_, entries, _)) => entries != ())
  if all != () {
    set text(size: 8.8pt)
    set par(leading: 0.17em, spacing: 0.35em)
    block(spacing: 0pt, sticky: true, pad(left: gutter, line(length: 100%, stroke: hairline)))
    for (name, entries, shown) in all { series(name, shown(entries)) }
  }
}

#let height-of(body) = measure(block(width: measure-width, body)).height

// The rows of each page. A row that is too long for any page has one to itself, and runs over.
#let make-up(rows, opening-height, translated) = {
  let (pages, current, used) = ((), (), opening-height)
  for next in rows {
    let height = height-of(row(next, translated, live: false))
    let needed = used + height + clearance + height-of(foot(current + (next,), live: false))
    if needed > measure-height and current != () {
      // A heading stays with the text that it heads, and a footnote with what precedes it.
      let bound = current.last().block == "head" or (next.block == "note" and next.opens_block)
      let carried = if bound and current.len() > 1 { (current.pop(),) } else { () }
      pages.push(current)
      current = carried
      used = carried.map(each => height-of(row(each, translated, live: false))).sum(default: 0pt)
    }
    current.push(next)
    used += height
  }
  pages + (current,)
}

// A footnote's lines are out of order, so the first and the last may stand anywhere.
#let extent(rows) = {
  let lines = rows.map(row => row.lines).flatten().sorted(key: line => int(line.split(":").last()))
  let (first, last) = (lines.first(), lines.last())
  if first == last { first } else { first + "–" + last.split(":").last() }
}

#let opening(chapter, first, live: true) = block(width: 100%, spacing: 0pt, {
  if first { part-title([The text], if live { "#text" } else { "" }) } else { v(8mm) }
  let beneath = text(fill: faint)[#extent(chapter.rows)#if chapter.draft [, a draft]]
  chapter-title(chapter.title, if live { chapter.anchor } else { "" }, beneath)
})

#let parallel-texts(chapters) = for (index, chapter) in chapters.enumerate() {
  let translated = chapter.rows.any(row => row.english != ())
  context {
    let opening-height = height-of(opening(chapter, index == 0, live: false))
    for (number, rows) in make-up(chapter.rows, opening-height, translated).enumerate() {
      let heads = running-heads([The text], chapter.title, opening: chapter.anchor, inner: extent(rows))
      page(..heads, {
        if number == 0 { opening(chapter, index == 0) }
        for each in rows { row(each, translated) }
        v(clearance - 1mm)
        v(1fr)
        foot(rows)
      })
    }
  }
}
