"""A gazetteer in HTML. The body keeps to the part of HTML that Qt can set, as the PDF is made from it."""

import base64
import html
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple
from unicodedata import bidirectional
from urllib.parse import quote

from fordwright.formats.gazetteer.contents import MARKS_EXPLAINED, Gazetteer, KeyEntry, Times
from fordwright.formats.gazetteer.crossing_facts import CrossingFacts
from fordwright.formats.notes import NoteLink, link_as_text, notes_html
from fordwright.model.key import Keyed, KeyRef
from fordwright.model.map import Ref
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
a {color: #7a2e1d}
h4, h5, h6, ul, ol, pre, blockquote {margin-top: 2px; margin-bottom: 7px}
.description {background-color: #f3ead3; padding: 7px 10px 0 10px}
.entry {padding-bottom: 7px} .entry th, .entry td {padding-right: 12px; text-align: left}
"""

_PAGE_STYLE = """
body {max-width: 900px; margin: 0 auto; padding: 24px; background: #fffcf4; color: #2b241b;
  font: 17px/1.4 Alegreya, Palatino, 'Palatino Linotype', Georgia, serif}
h1 {text-align: center} h2 {border-bottom: 1px solid #cfc4ac; break-after: avoid}
img {width: 100%} td img {max-width: 560px; height: auto} img.picture {width: auto; max-width: 100%}
nav {text-align: center; margin-bottom: 12px} .map ~ .map {margin-top: 48px; break-before: page}
pre {white-space: pre-wrap} tr:target {background: #fff3c4}
tr {break-inside: avoid} .times {font-size: 14px; display: block; overflow-x: auto}
"""


class Illustration(NamedTuple):
    source: str
    width: int
    height: int


class Artwork(NamedTuple):
    """Where a gazetteer's images are."""

    elevations: Mapping[str, str]
    """By the crossing's number in the key."""
    pictures: Mapping[str, Illustration]
    """By the name that the map gives the file."""


class Chapter(NamedTuple):
    """One level, with the addresses of its images."""

    book: Gazetteer
    map_source: str
    art: Artwork


def data_address(kind: str, image: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"


def as_page(chapters: Sequence[Chapter]) -> str:
    body = "\n".join(
        f'<img class="map" id="level-{number}" alt="Map" src="{source}">\n{as_body(book, art)}'
        for number, (book, source, art) in enumerate(chapters, 1)
    )
    if len(chapters) > 1:
        titles = (f'<a href="#level-{n}">{_text(it.book.title)}</a>' for n, it in enumerate(chapters, 1))
        body = f"<nav>{' · '.join(titles)}</nav>\n{body}"
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(chapters[0].book.title)}</title>\n<style>{STYLE}{_PAGE_STYLE}</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )


def as_body(book: Gazetteer, art: Artwork) -> str:
    return "\n".join(_blocks(book, art))


def facts_blocks(facts: CrossingFacts) -> tuple[str, str, str]:
    """The heading, the table and the rules of a crossing's sheet."""
    heading = f'<h1 style="margin: 0">{_text(facts.title)}</h1><p class="about">{_text(facts.about)}</p>'
    rows = (
        f'<tr><td class="number" valign="top">{label}&nbsp;&nbsp;&nbsp;</td><td>{_text(text)}</td></tr>'
        for label, text in facts.rows
    )
    below = [facts.notes] if facts.notes else []
    below += map(_rule, facts.rules)
    small_print = " ".join((MARKS_EXPLAINED, *facts.credits)) if facts.rules else ""
    return (
        heading,
        f"<table>{''.join(rows)}</table>",
        f'{"".join(below)}<p class="about">{_text(small_print)}</p>',
    )


def _rule(rule: RuleText) -> str:
    return f"<p><b>{_text(f'{rule.id} {rule.title}')}</b> ({rule.mark}) {_text(rule.full_text)}</p>"


def _blocks(book: Gazetteer, art: Artwork) -> Iterator[str]:
    yield f"<h1>{_text(book.title)}</h1>"
    yield f'<p class="about">{_text(book.about)}</p>'
    for heading, entries in book.sections.items():
        yield from (
            f"<h2>{heading}</h2>",
            '<table width="100%">',
            *(_entry(book, entry, art) for entry in entries),
            "</table>",
        )
    if book.times:
        yield f'<h2>Travel times</h2><p class="about">{_text(book.times.about)}</p>'
        yield from _table(book.times)
    if book.rules:
        yield f'<h2>Rules</h2><p class="about">{MARKS_EXPLAINED}</p>'
        yield from map(_rule, book.rules)
    yield from (f'<p class="about">{_text(credit)}</p>' for credit in book.credits)


def _entry(book: Gazetteer, entry: KeyEntry, art: Artwork) -> str:
    title = _text(entry.title)
    if entry.link and entry.link.far and entry.link.far.ref in book.numbers:
        title = f'<a href="#{_anchor(entry.link.far.ref)}">{title}</a>'
    heading = f'<b>{title}</b> &nbsp;<span class="about">{_text(entry.about)}</span>'
    parts = [f'<p style="margin-bottom: 2px">{"<br>".join([heading, *map(_text, entry.lines)])}</p>']
    if entry.keyed:
        parts += _written(book, entry.keyed, art)
    if entry.link:
        parts.append(notes_html(entry.link.notes, book.key, entry.link.near.level, partial(_link, book)))
    if source := art.elevations.get(entry.number):
        width, height = PICTURE_SIZE
        parts.append(f'<p><img alt="Elevation" width="{width}" height="{height}" src="{source}"></p>')
    anchor = f' id="{_anchor(entry.keyed.ref)}"' if entry.keyed else ""
    return (
        f'<tr{anchor}><td class="number" valign="top" width="34">{entry.number}</td>'
        f'<td class="entry">{"".join(parts)}</td></tr>'
    )


def _written(book: Gazetteer, keyed: Keyed, art: Artwork) -> Iterator[str]:
    as_html = partial(notes_html, key=book.key, level=keyed.ref.level, write_link=partial(_link, book))
    if picture := art.pictures.get(keyed.picture or ""):
        size = f'width="{picture.width}" height="{picture.height}"'
        yield f'<p><img class="picture" alt="{html.escape(keyed.title)}" {size} src="{picture.source}"></p>'
    if keyed.description.strip():
        cell = f'<td class="description">{as_html(keyed.description)}</td>'
        yield f'<table width="100%" cellspacing="0" style="margin-bottom: 7px"><tr>{cell}</tr></table>'
    if keyed.notes.strip():
        yield as_html(keyed.notes)


def _link(book: Gazetteer, link: NoteLink) -> str:
    """Write a link with its target's number in the key, since paper can't be clicked."""
    if link.to is None or (number := book.numbers.get(link.to.ref)) is None:
        return link_as_text(link)
    number = f"&nbsp;({_text(number)})" if number else ""
    return f'<a href="#{_anchor(link.to.ref)}">{_text(link.shown)}</a>{number}'


def _anchor(ref: KeyRef) -> str:
    thing = ref.thing
    name = f"{thing.type.__name__.lower()}-{thing.id}" if isinstance(thing, Ref) else f"hex-{thing}"
    return quote(f"{ref.level}/{name}".removeprefix("/"), errors="replace").replace("%", ".")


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
