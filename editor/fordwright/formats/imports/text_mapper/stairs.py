"""The ways between Text Mapper's levels: lines from one to another, and hexes with stairs."""

import itertools

from fordwright.formats.imports.draft import Draft
from fordwright.formats.imports.results import PartHex, Stair
from fordwright.formats.imports.text_mapper.statements import TextMapperLevel, TextMapperMap

_DOWN, _UP = {"stairs-down", "stair-down"}, {"stairs-up", "stair-up"}
STAIR_WORDS = _DOWN | _UP


def level_name(number: int) -> str:
    return f"Level {number:02}"


def add_stairs(sheet: TextMapperMap, level: TextMapperLevel, draft: Draft) -> None:
    """Add the stairs that start on this level. They lead to the same hex one level down or up."""
    numbers = sorted(number for number, each in sheet.levels.items() if each.hexes)
    here = next(number for number in numbers if sheet.levels[number] is level)
    wanted = [each for each in sheet.descents if each.start[0] == here]
    pairs = list(itertools.pairwise(numbers))
    ways = [(_DOWN, below) for above, below in pairs if above == here]
    ways += [(_UP, above) for above, below in pairs if below == here]
    ends = [(each.start, each.end, each.name) for each in wanted]
    ends += [
        ((here, cell), (there, cell), "")
        for words, there in ways
        for cell, entry in level.hexes.items()
        if words.intersection(entry.words)
    ]
    lost = []
    for start, end, name in ends:
        if all(number in numbers and cell in sheet.levels[number].hexes for number, cell in (start, end)):
            first, second = (PartHex(level_name(number), cell) for number, cell in (start, end))
            draft.stairs.append(Stair(first, second, name))
        else:
            lost.append(str(start[1]))
    if draft.choices.every_part:
        draft.omit("Ways to a hex that the other level doesn't have", lost)
    else:
        draft.omit("Ways to other levels", [str(start[1]) for start, _, _ in ends])
