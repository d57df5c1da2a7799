"""A gazetteer in Markdown."""

from collections.abc import Iterator, Mapping
from urllib.parse import quote

from fordwright.formats.gazetteer.contents import MARKS_EXPLAINED, Gazetteer, KeyEntry, Times
from fordwright.formats.markdown import escaped


def as_markdown(book: Gazetteer, image_name: str, pictures: Mapping[str, str]) -> str:
    """`pictures` has the name of a file for some numbers in the key."""
    return "\n\n".join(_blocks(book, image_name, pictures)) + "\n"


def _blocks(book: Gazetteer, image_name: str, pictures: Mapping[str, str]) -> Iterator[str]:
    yield f"# {_one_line(book.title)}"
    yield f"![Map]({quote(image_name)})"
    yield _one_line(book.about)
    for heading, entries in book.sections.items():
        yield f"## {heading}"
        yield "\n".join(_entry(entry, pictures.get(entry.number)) for entry in entries)
    if book.times:
        yield from ("## Travel times", book.times.about, "\n".join(_table(book.times)))
    if book.rules:
        yield from ("## Rules", MARKS_EXPLAINED)
        for rule in book.rules:
            yield f"**{_one_line(f'{rule.id} {rule.title}')}** ({rule.mark}) {_one_line(rule.full_text)}"
    yield from (f"*{_one_line(credit)}*" for credit in book.credits)


def _entry(entry: KeyEntry, picture: str | None) -> str:
    below = [f"![Elevation]({quote(picture)})"] if picture else []
    title = _one_line(f"{entry.number}. {entry.title}" if entry.number else entry.title)
    about = f" ({_one_line(entry.about)})" if entry.about else ""
    return "\\\n  ".join([f"- **{title}**{about}", *map(escaped, entry.lines), *below])


def _table(times: Times) -> Iterator[str]:
    width = len(times.places) - 1
    yield _row("", *(place.number for place in times.places[:-1]))
    yield _row("---", *["--:"] * width)
    for place, cells in zip(times.places, times.rows, strict=True):
        yield _row(
            _one_line(f"{place.number}. {place.title}"), *map(escaped, cells), *[""] * (width - len(cells))
        )


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _one_line(text: str) -> str:
    return escaped(" ".join(text.split()))
