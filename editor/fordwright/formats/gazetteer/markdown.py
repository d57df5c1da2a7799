"""A gazetteer as one Markdown file, and the parts that a folder of pages shares with it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import quote

from fordwright.formats.gazetteer.contents import MARKS_EXPLAINED, Gazetteer, KeyEntry, Times
from fordwright.formats.gazetteer.html import Artwork, Chapter
from fordwright.formats.markdown import one_line
from fordwright.formats.notes import LinkWriter, NoteLink, notes_markdown
from fordwright.model.key import KeyRef


def as_markdown(chapters: Sequence[Chapter]) -> str:
    anchors = _anchors(chapters)

    def link(link: NoteLink) -> str:
        anchor = anchors.get(link.to.ref) if link.to else None
        return f"[{one_line(link.shown)}](#{anchor})" if anchor else one_line(link.shown)

    blocks = []
    for book, map_source, art in chapters:
        blocks += front_blocks(book, map_source)
        for heading, entries in book.sections.items():
            blocks.append(f"## {one_line(heading)}")
            for entry in entries:
                blocks += [f"### {title_of(entry, link)}", *entry_blocks(book, entry, art, link)]
        blocks += back_blocks(book, lambda entry: one_line(numbered(entry)))
    return page_of(blocks)


def title_of(entry: KeyEntry, link: LinkWriter) -> str:
    """Write an entry's title. That of a link between levels leads to the link's other end."""
    return link(NoteLink(numbered(entry), entry.link.far if entry.link else None))


def page_of(blocks: list[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def numbered(entry: KeyEntry) -> str:
    return f"{entry.number}. {entry.title}" if entry.number else entry.title


def front_blocks(book: Gazetteer, image_name: str) -> list[str]:
    return [f"# {one_line(book.title)}", f"![Map]({quote(image_name)})", one_line(book.about)]


def entry_blocks(book: Gazetteer, entry: KeyEntry, art: Artwork, link: LinkWriter) -> Iterator[str]:
    """Yield the Markdown blocks of an entry, without its heading."""
    if entry.about:
        yield f"*{one_line(entry.about)}*"
    yield from map(one_line, entry.lines)
    if keyed := entry.keyed:
        if picture := art.pictures.get(keyed.picture or ""):
            yield f"![{one_line(entry.title)}]({quote(picture.source)})"
        description = notes_markdown(keyed.description, book.key, keyed.ref.level, link)
        yield "\n".join(f"> {line}" for line in description.splitlines())
        yield notes_markdown(keyed.notes, book.key, keyed.ref.level, link)
    if entry.link:
        yield notes_markdown(entry.link.notes, book.key, entry.link.near.level, link)
    if elevation := art.elevations.get(entry.number):
        yield f"![Elevation]({quote(elevation)})"


def back_blocks(book: Gazetteer, name_of: Callable[[KeyEntry], str]) -> Iterator[str]:
    """Yield the travel times, rules and credits. `name_of` writes a place for a cell of a table."""
    if book.times:
        yield from ("## Travel times", book.times.about, "\n".join(_table(book.times, name_of)))
    if book.rules:
        yield from ("## Rules", MARKS_EXPLAINED)
        for rule in book.rules:
            yield f"**{one_line(f'{rule.id} {rule.title}')}** ({rule.mark}) {one_line(rule.full_text)}"
    yield from (f"*{one_line(credit)}*" for credit in book.credits)


def _anchors(chapters: Sequence[Chapter]) -> dict[KeyRef, str]:
    """Work out each entry's anchor, as GitHub and most editors make it from the heading."""
    anchors, used = {}, Counter[str]()
    for ref, entry in (pair for it in chapters for pair in it.book.entries.items()):
        slug = re.sub(r"[^\w-]", "", "-".join(numbered(entry).lower().split()))
        anchors[ref] = f"{slug}-{used[slug]}" if used[slug] else slug
        used[slug] += 1
    return anchors


def _table(times: Times, name_of: Callable[[KeyEntry], str]) -> Iterator[str]:
    width = len(times.places) - 1
    yield _row("", *(place.number for place in times.places[:-1]))
    yield _row("---", *["--:"] * width)
    for place, cells in zip(times.places, times.rows, strict=True):
        yield _row(name_of(place), *map(one_line, cells), *[""] * (width - len(cells)))


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
