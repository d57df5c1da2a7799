"""Chooses the crossings to export. For players, only those on their map can be chosen."""

import re

from fordwright.core.errors import InputError
from fordwright.core.words import fold, quoted, suggestion
from fordwright.model.features import NOTHING, Crossing
from fordwright.model.map import Map
from fordwright.render.exports.options import CrossingRequest
from fordwright.rules.crossing import lies_in_river
from fordwright.rules.rulebook import Rulebook

MOST_AT_ONCE = 500


def has_board(rules: Rulebook, crossing: Crossing) -> bool:
    return rules.kind(crossing.kind).close_up == "board"


def crossings_asked_for(map: Map, rules: Rulebook, request: CrossingRequest) -> tuple[Crossing, ...]:
    board = request.view == "board"
    if request.id is not None:
        crossing = _named(map, request.id)
        if lies_in_river(rules, crossing.kind):
            raise InputError(
                f"Nothing is built at {quoted(request.id)}, so it has no drawing.", "Export the map."
            )
        if board and not has_board(rules, crossing):
            raise InputError(
                f"{quoted(request.id)} is not a toll bridge, so it has no board.", "Export its plan."
            )
        return (crossing,)
    found = tuple(
        it
        for it in map.crossings
        if it.kind != NOTHING and not lies_in_river(rules, it.kind) and (not board or has_board(rules, it))
    )
    if not found:
        raise InputError(
            f"There are no {'toll bridges' if board else 'crossings'} to export.", "Export the map."
        )
    if len(found) > MOST_AT_ONCE:
        cause = f"There are {len(found):,} crossings, and {MOST_AT_ONCE} can be exported at once."
        raise InputError(cause, "Export them one at a time.")
    return found


def _named(map: Map, text: str) -> Crossing:
    if crossing := map.find(Crossing, text):
        return crossing
    alike = [it for it in map.crossings if fold(text) in (fold(it.id), fold(it.name or it.id))]
    if len(alike) == 1:
        return alike[0]
    ids = [it.id for it in alike or map.crossings]
    if alike:
        raise InputError(
            f"{len(alike)} crossings are called {quoted(text)}.", f"Give an id: {', '.join(ids[:8])}."
        )
    raise InputError(
        f"There is no crossing {quoted(text)}.", suggestion(text, ids) if ids else "The map has none."
    )


def file_stems(crossings: tuple[Crossing, ...]) -> list[str]:
    """Make a part of a file name for each crossing. They differ even where case is ignored."""
    stems: dict[str, str] = {}
    for crossing in crossings:
        stem = re.sub(r"[^\w-]+", "-", crossing.id).strip("-")[:50] or "crossing"
        while stem.casefold() in stems:
            stem += f"-{len(stems) + 1}"
        stems[stem.casefold()] = stem
    return list(stems.values())
