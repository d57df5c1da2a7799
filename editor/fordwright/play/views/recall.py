"""A level as players last saw it: the GM's map, with what has changed out of their sight put back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from fordwright.model.feature_types import FEATURE_TYPES
from fordwright.model.features import Feature, Note, Region, River, Road
from fordwright.model.game import Memory
from fordwright.model.map import Map
from fordwright.model.positions import AtHex, AtPlace
from fordwright.play.views.appearance import extended_as_seen
from fordwright.play.views.splicing import Version, spliced

TYPES = {entry.noun: feature_type for feature_type, entry in FEATURE_TYPES.items()}
"""By a memory's `of`."""

EXTENDED = (River, Road, Region)


def held(memories: Iterable[Memory], level: str) -> list[Memory]:
    """Those of things on a level that players still go by. Links are on no one level."""
    return [it for it in memories if it.level == level and it.until is None and it.of != "link"]


def recalled(map: Map, memories: Iterable[Memory]) -> Map:
    """It still has its secrets."""
    if map.fog is None or not (own := held(memories, map.id)):
        return map
    grid, floods = map.grid, {}
    by_noun: dict[str, dict[str, list[Memory]]] = defaultdict(lambda: defaultdict(list))
    for memory in own:
        if memory.of == "terrain":
            grid = grid and grid.painted(memory.hexes, memory.id or None)
        elif memory.is_of_flood:
            floods[memory.id] = int(memory.in_flood)
        else:
            by_noun[memory.of][memory.id].append(memory)
    rivers = tuple(replace(it, flood_days=floods[it.id]) if it.id in floods else it for it in map.rivers)
    map = replace(map, rivers=rivers) if floods else map
    lists: dict[str, Any] = {
        FEATURE_TYPES[TYPES[noun]].list_name: _put_back(map, TYPES[noun], changed)
        for noun, changed in by_noun.items()
    }
    result = replace(map, grid=grid, **lists)
    return _with_notes_pinned(result, by_noun["note"]) if "note" in by_noun else result


def spots_recalled(map: Map, memories: Iterable[Memory]) -> Map:
    """Put back only the remembered places and crossings, which is quicker than `recalled`."""
    return recalled(map, (memory for memory in memories if memory.of in ("place", "crossing")))


def in_old_order(ids: Iterable[str], memories: Iterable[Memory]) -> list[str]:
    """The ids of a list of features, with those that were deleted back where they stood."""
    order = list(ids)
    present = set(order)
    gone = {memory.id: memory.index for memory in memories if memory.id not in present}
    for name, index in sorted(gone.items(), key=lambda pair: (pair[1] is None, pair[1])):
        order.insert(len(order) if index is None else index, name)
    return order


def _put_back(map: Map, kind: type[Feature], changed: Mapping[str, Sequence[Memory]]) -> tuple[Feature, ...]:
    present: dict[str, Any] = {feature.id: feature for feature in map.all_of(kind)}
    features: list[Feature] = []
    for name in in_old_order(present, (memories[0] for memories in changed.values())):
        now = present.get(name)
        if name not in changed or getattr(now, "secret", False):
            features.append(present[name])
        elif kind in EXTENDED:
            versions = [Version(getattr(it, it.of), frozenset(it.hexes)) for it in changed[name]]
            features += spliced(map, versions, now and extended_as_seen(map, now)) or _hidden(now)
        else:
            then: Any = changed[name][0].feature
            same_spot = now and then and map.points_of(now) == map.points_of(then)
            at: Any = getattr(now, "at", None)
            keeps_pin = same_spot and not isinstance(at, AtPlace) and kind is not Note
            features += [replace(then, at=at) if keeps_pin else then] if then else _hidden(now)
    return tuple(features)


def _hidden(feature: Any) -> list[Feature]:
    """One that can be secret stays as that, since others may be pinned to it or numbered after it."""
    return [replace(feature, secret=True)] if hasattr(feature, "secret") else []


def _with_notes_pinned(map: Map, changed: Mapping[str, Sequence[Memory]]) -> Map:
    """A note on a hex is the hex's entry in the key, and one on a place goes with the place."""
    places = {map.locate(place.at): AtPlace(place.id) for place in map.places if not place.secret}

    def pinned(note: Note) -> Note:
        hexes = changed[note.id][0].hexes
        return replace(note, at=AtHex(hexes[0]) if hexes else places.get(map.locate(note.at), note.at))

    return replace(map, notes=tuple(pinned(note) if note.id in changed else note for note in map.notes))
