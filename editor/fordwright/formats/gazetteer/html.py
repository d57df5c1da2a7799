"""A gazetteer in HTML. The body keeps to the part of HTML that Qt can set, as the PDF is made from it."""

import base64
import html
from collections.abc import Iterator
from unicodedata import bidirectional

from fordwright.formats.gazetteer.contents import MARKS_EXPLAINED, Gazetteer, KeyEntry, Times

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
img {width: 100%} tr {break-inside: avoid} .times {font-size: 14px; display: block; overflow-x: auto}
"""


def as_page(book: Gazetteer, png: bytes) -> str:
    """One file, with the map inside it."""
    picture = f'<img alt="Map" src="data:image/png;base64,{base64.b64encode(png).decode()}">'
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(book.title)}</title>\n<style>{STYLE}{_PAGE_STYLE}</style>\n</head>\n"
        f"<body>\n{picture}\n{as_body(book)}\n</body>\n</html>\n"
    )


def as_body(book: Gazetteer) -> str:
    return "\n".join(_blocks(book))


def _blocks(book: Gazetteer) -> Iterator[str]:
    yield f"<h1>{_text(book.title)}</h1>"
    yield f'<p class="about">{_text(book.about)}</p>'
    for heading, entries in book.sections.items():
        yield from (f"<h2>{heading}</h2>", '<table width="100%">', *map(_entry, entries), "</table>")
    if book.times:
        yield f'<h2>Travel times</h2><p class="about">{_text(book.times.about)}</p>'
        yield from _table(book.times)
    if book.rules:
        yield f'<h2>Rules</h2><p class="about">{MARKS_EXPLAINED}</p>'
        for rule in book.rules:
            yield f"<p><b>{_text(f'{rule.id} {rule.title}')}</b> ({rule.mark}) {_text(rule.full_text)}</p>"
    yield from (f'<p class="about">{_text(credit)}</p>' for credit in book.credits)


def _entry(entry: KeyEntry) -> str:
    heading = f'<b>{_text(entry.title)}</b> &nbsp;<span class="about">{_text(entry.about)}</span>'
    return (
        f'<tr><td class="number" valign="top" width="34">{entry.number}</td>'
        f"<td><p>{'<br>'.join([heading, *map(_text, entry.lines)])}</p></td></tr>"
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
