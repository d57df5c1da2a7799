"""A gazetteer in HTML. The body keeps to the part of HTML that Qt can set, as the PDF is made from it."""

import base64
import html
from collections.abc import Iterator, Mapping
from unicodedata import bidirectional

from fordwright.formats.gazetteer.contents import MARKS_EXPLAINED, Gazetteer, KeyEntry, Times
from fordwright.formats.gazetteer.crossing_facts import CrossingFacts
from fordwright.rules.specs import RuleText

PICTURE_SIZE = (420, 150)
"""Of a crossing's elevation in the key, in CSS pixels."""

STYLE = """
h2 {color: #7a2e1d; margin-top: 22px; margin-bottom: 4px}
p {margin-top: 0; margin-bottom: 7px}
.about {color: #655a4a; font-style: italic}
.number {color: #7a2e1d; font-weight: bold}
.times {border-collapse: collapse; font-size: 12px}
.times td, .times th {border: 1px solid #cfc4ac; padding: 2px 4px; white-space: nowrap}
.times th {background-color: #efe6d0}
.times .place {white-space: normal}
"""

_PAGE_STYLE = """
body {max-width: 900px; margin: 0 auto; padding: 24px; background: #fffcf4; color: #2b241b;
  font: 17px/1.4 Alegreya, Palatino, 'Palatino Linotype', Georgia, serif}
h1 {text-align: center} h2 {border-bottom: 1px solid #cfc4ac; break-after: avoid}
img {width: 100%} td img {max-width: 560px; height: auto}
tr {break-inside: avoid} .times {font-size: 14px; display: block; overflow-x: auto}
"""


def as_page(book: Gazetteer, png: bytes, jpegs: Mapping[str, bytes]) -> str:
    """One file, with the map inside it, and the crossings' elevations by their numbers in the key."""
    sources = {key: f"data:image/jpeg;base64,{base64.b64encode(it).decode()}" for key, it in jpegs.items()}
    picture = f'<img alt="Map" src="data:image/png;base64,{base64.b64encode(png).decode()}">'
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(book.title)}</title>\n<style>{STYLE}{_PAGE_STYLE}</style>\n</head>\n"
        f"<body>\n{picture}\n{as_body(book, sources)}\n</body>\n</html>\n"
    )


def as_body(book: Gazetteer, sources: Mapping[str, str]) -> str:
    """`sources` has the address of a picture for some numbers in the key."""
    return "\n".join(_blocks(book, sources))


def facts_blocks(facts: CrossingFacts) -> tuple[str, str, str]:
    """The heading, the table and the rules of a crossing's sheet."""
    heading = f'<h1 style="margin: 0">{_text(facts.title)}</h1><p class="about">{_text(facts.about)}</p>'
    rows = (
        f'<tr><td class="number" valign="top">{label}&nbsp;&nbsp;&nbsp;</td><td>{_text(text)}</td></tr>'
        for label, text in facts.rows
    )
    below = [f"<p><b>Notes</b> {_text(facts.notes)}</p>"] if facts.notes else []
    below += map(_rule, facts.rules)
    small_print = " ".join((MARKS_EXPLAINED, *facts.credits)) if facts.rules else ""
    return (
        heading,
        f"<table>{''.join(rows)}</table>",
        f'{"".join(below)}<p class="about">{_text(small_print)}</p>',
    )


def _rule(rule: RuleText) -> str:
    return f"<p><b>{_text(f'{rule.id} {rule.title}')}</b> ({rule.mark}) {_text(rule.full_text)}</p>"


def _blocks(book: Gazetteer, sources: Mapping[str, str]) -> Iterator[str]:
    yield f"<h1>{_text(book.title)}</h1>"
    yield f'<p class="about">{_text(book.about)}</p>'
    for heading, entries in book.sections.items():
        yield from (
            f"<h2>{heading}</h2>",
            '<table width="100%">',
            *(_entry(entry, sources.get(entry.number)) for entry in entries),
            "</table>",
        )
    if book.times:
        yield f'<h2>Travel times</h2><p class="about">{_text(book.times.about)}</p>'
        yield from _table(book.times)
    if book.rules:
        yield f'<h2>Rules</h2><p class="about">{MARKS_EXPLAINED}</p>'
        yield from map(_rule, book.rules)
    yield from (f'<p class="about">{_text(credit)}</p>' for credit in book.credits)


def _entry(entry: KeyEntry, source: str | None) -> str:
    (width, height), padding = PICTURE_SIZE, ' style="padding-bottom: 12px"' if source else ""
    picture = (
        f'<p><img alt="Elevation" width="{width}" height="{height}" src="{source}"></p>' if source else ""
    )
    heading = f'<b>{_text(entry.title)}</b> &nbsp;<span class="about">{_text(entry.about)}</span>'
    return (
        f'<tr><td class="number" valign="top" width="34">{entry.number}</td>'
        f"<td{padding}><p>{'<br>'.join([heading, *map(_text, entry.lines)])}</p>{picture}</td></tr>"
    )


def _table(times: Times) -> Iterator[str]:
    numbers = "".join(f"<th>{place.number}</th>" for place in times.places[:-1])
    yield f'<table class="times" width="100%" cellspacing="0"><thead><tr><th></th>{numbers}</tr></thead>'
    for place, cells in zip(times.places, times.rows, strict=True):
        padded = (*cells, *[""] * (len(times.places) - 1 - len(cells)))
        row = "".join(f'<td align="right">{_text(cell)}</td>' for cell in padded)
        yield f'<tr><th class="place" align="left">{place.number} {_text(place.title)}</th>{row}</tr>'
    yield "</table>"


def _text(typed: str) -> str:
    text = html.escape(typed.strip()).replace("\n", "<br>")
    # Left-to-right marks stop a name in Arabic or Hebrew from turning its whole line round.
    return f"&lrm;{text}&lrm;" if any(bidirectional(letter) in ("R", "AL") for letter in typed) else text
