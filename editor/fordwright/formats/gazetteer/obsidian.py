"""A gazetteer as Markdown pages that link to each other in Obsidian's way."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import PureWindowsPath

from fordwright.core.words import numbered_names
from fordwright.formats.gazetteer.contents import KeyEntry
from fordwright.formats.gazetteer.html import Chapter
from fordwright.formats.gazetteer.markdown import (
    back_blocks,
    entry_blocks,
    front_blocks,
    numbered,
    page_of,
    title_of,
)
from fordwright.formats.markdown import one_line
from fordwright.formats.notes import NoteLink

_UNSAFE = re.compile(r'[\x00-\x1f\x7f\ud800-\udfff\\/:*?"<>|#^\[\]%`$]')
"""In the name of a file on some system, or in a link to it."""
_UNSAFE_IN_ALIAS = re.compile(r"[\[\]|<>\\`$%]")
_LONGEST_NAME_BYTES = 120


def as_pages(chapters: Sequence[Chapter]) -> dict[str, str]:
    """Return each page's text by its file name. Each level has an index, which comes before its pages."""
    taken: set[str] = set()
    indexes = [_fresh_name(it.book.title, taken) for it in chapters]
    names = {
        ref: _fresh_name(entry.title, taken) for it in chapters for ref, entry in it.book.entries.items()
    }

    def link(link: NoteLink) -> str:
        name = names.get(link.to.ref) if link.to else None
        return _wikilink(name, link.shown) if name else one_line(link.shown)

    def listed(entry: KeyEntry) -> str:
        return link(NoteLink(numbered(entry), entry.link.far if entry.link else entry.keyed))

    pages = {}
    for index, (book, map_source, art) in zip(indexes, chapters, strict=True):
        contents = pages[index] = front_blocks(book, map_source)
        if others := [f"[[{other}]]" for other in indexes if other != index]:
            contents.append(f"Other levels: {', '.join(others)}.")
        for heading, entries in book.sections.items():
            lines = (f"- {listed(it)}{f' *{one_line(it.about)}*' if it.about else ''}" for it in entries)
            contents += [f"## {one_line(heading)}", "\n".join(lines)]
        contents += back_blocks(book, lambda entry: listed(entry).replace("|", "\\|"))
        for ref, entry in book.entries.items():
            page = pages[names[ref]] = list(entry_blocks(book, entry, art, link))
            for way in book.sections.get("Links", ()):
                if way.link and way.link.near == ref:
                    page += [f"### {title_of(way, link)}", *entry_blocks(book, way, art, link)]
            number = f"Number {entry.number} on the map of" if entry.number else "In"
            page.append(f"{number} {_wikilink(index, book.title)}.")
    return {f"{name}.md": page_of(blocks) for name, blocks in pages.items()}


def _wikilink(name: str, shown: str) -> str:
    alias = " ".join(_UNSAFE_IN_ALIAS.sub(" ", shown).split())
    return f"[[{name}|{alias}]]" if alias and alias != name else f"[[{name}]]"


def _fresh_name(title: str, taken: set[str]) -> str:
    """One that any system can hold, and that differs from those taken by more than its case."""
    words = " ".join(_UNSAFE.sub(" ", unicodedata.normalize("NFC", title)).split())
    stem = words.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore").strip(". ") or "Unnamed"
    stem = f"_{stem}" if PureWindowsPath(stem).is_reserved() else stem
    name = next(name for name in numbered_names(stem, "{} ({})") if name.casefold() not in taken)
    taken.add(name.casefold())
    return name
