"""Converts Text Mapper's hexes and words to terrain and places."""

import re
from collections import Counter

from fordwright.core.errors import InputError
from fordwright.core.words import counted, fold
from fordwright.formats.imports.draft import Draft, listed
from fordwright.formats.imports.text_mapper.lines import add_lines
from fordwright.formats.imports.text_mapper.stairs import STAIR_WORDS, add_stairs, level_name
from fordwright.formats.imports.text_mapper.statements import (
    HexEntry,
    TextMapperLevel,
    TextMapperMap,
    blocks_in,
    read_sheet,
)
from fordwright.formats.imports.vocabulary import crossing_kind_in, place_kind_in, terrain_in
from fordwright.geometry.lattice import Hex
from fordwright.model.features import Crossing, Label, Note, Place
from fordwright.model.positions import AtHex
from fordwright.serialization.text_files import decode

# Backgrounds tell the terrain only where no landscape is drawn on them.
_BACKGROUNDS = {
    **dict.fromkeys(("clear", "green", "light-green", "soil", "light-soil", "dark-soil"), "plains"),
    **dict.fromkeys(("grey", "light-grey", "dark-grey", "gray", "light-gray", "dark-gray", "rock"), "hills"),
    **dict.fromkeys(("dust", "sand", "dead_lands"), "desert"),
    **dict.fromkeys(("water", "ocean"), "water"),
    "dark-green": "forest",
    "blue-green": "marsh",
    "mud_flats": "marsh",
    "white": "tundra",
}
_LIBRARIES = re.compile(
    r"(?:^|/)(?:default|gnomeyland|bright|apocalypse|archipelago|gazetteer|traveller|gridmapper)\.txt$",
    re.IGNORECASE,
)
_BARE = "(no terrain word)"


def convert(data: bytes, draft: Draft) -> None:
    sheet, level = _chosen_level(decode(data), draft)
    keys = {cell: _terrain_key(entry.words) for cell, entry in level.hexes.items()}
    terrains = draft.match_terrains(keys.values(), lambda key: _terrain_of(key) or "plains")
    draft.sources = keys
    grid = draft.lay_grid(sheet.layout, {cell: terrains[key] for cell, key in keys.items()})
    draft.credit = sheet.credit
    for cell, entry in level.hexes.items():
        _add_place(cell, entry, draft)
    add_lines(level.lines, grid, draft)
    used = _add_crossings(level, draft)
    add_stairs(sheet, level, draft)
    used |= STAIR_WORDS if draft.stairs else set()
    _report_words(level, Counter(keys.values()), used, draft)
    _report_places(level, draft)
    _report_statements(sheet, draft)


def _chosen_level(text: str, draft: Draft) -> tuple[TextMapperMap, TextMapperLevel]:
    parts: dict[str, tuple[TextMapperMap, TextMapperLevel]] = {}
    for block in blocks_in(text):
        sheet = read_sheet(block)
        for number in sorted(sheet.levels, key=lambda level: (level != 0, level)):
            if sheet.levels[number].hexes:
                name = f"Map on line {block.lines[0][0]}" if block.in_note else level_name(number)
                parts[name] = sheet, sheet.levels[number]
    if not parts:
        remedy = "Write lines such as “0101 forest”. Included files are not opened, so paste theirs in."
        raise InputError("This Text Mapper map has no hexes.", remedy)
    sheet, level = list(parts.values())[draft.choose_part(list(parts))]
    words = {word for entry in level.hexes.values() for word in entry.words}
    if len(sheet.unread) > len(level.hexes) and not any(
        _terrain_of(word) or place_kind_in(word) for word in words
    ):
        cause = "This is ordinary text, not a Text Mapper map."
        raise InputError(cause, "Choose a file with lines such as “0101 forest”.", line=sheet.unread[0])
    return sheet, level


def _terrain_of(key: str) -> str | None:
    return _BACKGROUNDS.get(key) or terrain_in(key)


def _terrain_key(words: list[str]) -> str:
    """The words that tell the terrain: the landscape, else the background, else any that might."""
    landscape = [word for word in words if word not in _BACKGROUNDS and terrain_in(word)]
    backgrounds = [word for word in words if word in _BACKGROUNDS]
    strange = [word for word in words if not _is_feature(word)]
    return " ".join(landscape or backgrounds[-1:] or strange[:1]) or _BARE


def _is_feature(word: str) -> bool:
    return bool(
        place_kind_in(word) or crossing_kind_in(word) or re.match(r"cliff\d|river|trail|road|stairs?-", word)
    )


def _add_place(cell: Hex, entry: HexEntry, draft: Draft) -> None:
    kind, name = place_kind_in(" ".join(entry.words)), entry.name
    remarks = "\n".join(entry.remarks)
    if fold(name) in map(fold, entry.words) and not place_kind_in(name):
        # It only says what the terrain is, so it names no place.
        draft.labels.append(Label(id=draft.fresh_id(f"label-{cell}"), text=name, at=AtHex(cell), size=0.16))
        name = ""
    if kind or name:
        kind = kind or "landmark"
        place_id = draft.fresh_id(name, f"{kind}-{cell}")
        draft.places.append(Place(place_id, name, kind=kind, at=AtHex(cell), notes=remarks))
    elif remarks:
        draft.notes.append(Note(id=draft.fresh_id(f"note-{cell}"), at=AtHex(cell), text=remarks))


def _add_crossings(level: TextMapperLevel, draft: Draft) -> set[str]:
    """A word such as `ford` on a river's hex. Gives the words that were so used."""
    on_rivers = {position for river in draft.rivers for position in river.points}
    used = set()
    for cell, entry in level.hexes.items():
        for word in entry.words if AtHex(cell) in on_rivers else ():
            if kind := crossing_kind_in(word):
                draft.crossings.append(
                    Crossing(draft.fresh_id(f"{kind}-{cell}"), "", kind=kind, at=AtHex(cell))
                )
                used.add(word)
    if used:
        draft.guesses.append(f"On a river, these words became crossings: {listed(sorted(used))}.")
    return used


def _report_words(level: TextMapperLevel, keys: Counter[str], used: set[str], draft: Draft) -> None:
    guessed = {key: count for key, count in keys.items() if key not in draft.choices.terrains}
    if colours := sum(count for key, count in guessed.items() if key in _BACKGROUNDS and not terrain_in(key)):
        draft.guesses.append(
            f"Terrain was taken from the colour alone in {counted(colours, 'hex', 'hexes')}."
        )
    if unknown := {key: count for key, count in guessed.items() if not _terrain_of(key)}:
        hexes = counted(sum(unknown.values()), "hex", "hexes")
        draft.guesses.append(f"Plains stand in for unknown terrain in {hexes}: {listed(unknown)}.")
    if shores := [key for key in guessed if key in ("coast", "coastal")]:
        draft.guesses.append(f"Taken for shallow water: {listed(shores)}.")
    if unnamed := sum(not place.name for place in draft.places):
        example = next(place.id for place in draft.places if not place.name)
        draft.guesses.append(
            f"{counted(unnamed, 'place')} with no name got an id such as “{example}”, and no label."
        )
    words = {word for entry in level.hexes.values() for word in entry.words} - used - set(keys)
    if ignored := sorted(word for word in words if not (_terrain_of(word) or place_kind_in(word))):
        draft.omissions.append(f"Hex words that mean nothing here: {listed(ignored)}.")


def _report_places(level: TextMapperLevel, draft: Draft) -> None:
    lost = [
        f"{word} in {cell}"
        for cell, entry in level.hexes.items()
        for word in entry.words
        if place_kind_in(word) not in (None, place_kind_in(" ".join(entry.words)))
    ]
    draft.omit("A hex gets one place, so these symbols are missing", lost)


def _report_statements(sheet: TextMapperMap, draft: Draft) -> None:
    bare = [level_name(number) for number, level in sheet.levels.items() if not level.hexes]
    draft.omit("Levels with lines but no hexes", bare)
    draft.omit("Options that mean nothing here", sorted(sheet.options - {"horizontal", "swap-even-odd"}))
    if strange := [name for name in sheet.includes if not _LIBRARIES.search(name)]:
        draft.omissions.append(
            f"Included files are never opened, so any hexes in these are missing: {listed(strange)}."
        )
    if sheet.drawings:
        draft.omissions.append(f"{counted(sheet.drawings, 'drawing')} in raw SVG.")
    if sheet.unread:
        numbers = ", ".join(map(str, sheet.unread[:10])) + (", …" if sheet.unread[10:] else "")
        draft.omissions.append(f"{counted(len(sheet.unread), 'line')} that could not be read: {numbers}.")
