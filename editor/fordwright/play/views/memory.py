"""Country as players last saw it. Only what has since changed out of their sight is stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Place, River
from fordwright.model.game import Memory
from fordwright.model.map import Map
from fordwright.model.positions import AtCorner, AtHex, AtPlace
from fordwright.play.groups import groups_on
from fordwright.play.views.appearance import crossing_as_seen, place_as_seen
from fordwright.play.views.clipping import known_pieces
from fordwright.play.views.fog import in_view
from fordwright.play.views.sight import Sight, watchers_on
from fordwright.rules.rulebook import Rulebook

_Spot = TypeVar("_Spot", Place, Crossing)
_TYPES: dict[str, type[Place | River | Crossing]] = {"place": Place, "river": River, "crossing": Crossing}


def held(memories: Iterable[Memory], level: str) -> list[Memory]:
    """Those of a level that players still go by."""
    return [memory for memory in memories if memory.level == level and memory.until is None]


def recalled(map: Map, memories: Iterable[Memory]) -> Map:
    """The GM's map, with whatever has changed unseen put back. It still has its secrets."""
    if map.fog is None or not (own := held(memories, map.id)):
        return map
    result = map
    for memory in own:
        if memory.of == "terrain" and result.grid:
            result = replace(result, grid=result.grid.painted(memory.hexes, memory.id or None))
        elif memory.of == "river" and (river := map.find(River, memory.id)):
            result = result.with_item(replace(river, flood_days=int(memory.in_flood)))
        elif memory.of == "place":
            result = _put_back(map, result, map.find(Place, memory.id), memory.place)
        elif memory.of == "crossing":
            result = _put_back(map, result, map.find(Crossing, memory.id), memory.crossing)
    return result


def _put_back(map: Map, result: Map, now: _Spot | None, then: _Spot | None) -> Map:
    if now and (then is None or now.secret):
        return result.with_item(replace(now, secret=True))
    if now and then and map.points_of(now) == map.points_of(then):
        then = replace(then, at=now.at)
    return result.with_item(then) if then else result


def with_changes(
    memories: Sequence[Memory], old: Map, new: Map, rules: Rulebook, step: int
) -> tuple[Memory, ...]:
    """Add the old look of everything in known country that looks different now."""
    if old is new or old.fog is None or old.layout != new.layout:
        return tuple(memories)
    own, blank = held(memories, old.id), Memory(step=step, level=old.id, of="terrain")
    taken = {(memory.of, memory.id) for memory in own}
    fresh = [memory for memory in _old_looks(old, new, rules, blank) if (memory.of, memory.id) not in taken]
    terrain = _old_terrain(old, new, {cell for memory in own for cell in memory.hexes})
    return (*memories, *fresh, *(replace(blank, id=name, hexes=tuple(terrain[name])) for name in terrain))


def seen_again(memories: Sequence[Memory], map: Map, sight: Sight, step: int) -> tuple[Memory, ...]:
    """End those that are in sight. A step that is replayed ends none that was made after it."""
    kept = []
    for memory in memories:
        if memory.level != map.id or memory.until is not None or memory.step > step:
            kept.append(memory)
        elif not sight.cells.isdisjoint(memory.hexes) or _in_sight(memory, map, sight):
            if memory.step < step:
                kept.append(replace(memory, until=step))
            if rest := tuple(cell for cell in memory.hexes if cell not in sight.cells):
                kept.append(replace(memory, step=step, hexes=rest))
        else:
            kept.append(memory)
    return tuple(kept)


def rewound_memories(memories: Iterable[Memory], undone: Iterable[int]) -> tuple[Memory, ...]:
    steps = set(undone)
    kept = (memory for memory in memories if memory.step not in steps)
    return tuple(replace(memory, until=None) if memory.until in steps else memory for memory in kept)


def after_edit(before: Campaign, after: Campaign, rules: Rulebook) -> Campaign:
    """Keep from players what the GM has changed by hand out of their sight.

    Making a thing secret, or no longer so, is the GM's word on what they know, and takes effect at once.
    """
    if (game := after.game) is None or before.levels is after.levels:
        return after
    step, memories = game.last_step + 1, game.memories
    for new in after.levels:
        if (old := before.find_level(new.id)) is None or old is new:
            continue
        if new.fog is None:
            memories = tuple(memory for memory in memories if memory.level != new.id)
            continue
        memories = with_changes(memories, old, new, rules, step)
        if held(memories, new.id):
            sight = Sight.of(new, watchers_on(after, groups_on(after), new.id))
            memories = tuple(
                memory
                for memory in seen_again(memories, new, sight, step)
                if memory.until != step and not _disclosed(memory, old, new)
            )
    if memories == game.memories:
        return after
    return replace(after, game=replace(game, memories=memories, last_step=step))


def brought_up_to_date(campaign: Campaign, which: Callable[[Memory], bool]) -> Campaign:
    """Show players the present state of what they remember."""
    if (game := campaign.game) is None:
        return campaign
    kept = tuple(memory for memory in game.memories if not which(memory))
    return replace(campaign, game=replace(game, memories=kept))


def _disclosed(memory: Memory, old: Map, new: Map) -> bool:
    if memory.level != new.id or memory.of not in ("place", "crossing"):
        return False
    then, now = (map.find(_TYPES[memory.of], memory.id) for map in (old, new))
    flags = ("secret", "rumoured")
    return bool(then and now) and any(getattr(then, key, None) != getattr(now, key, None) for key in flags)


def _in_sight(memory: Memory, map: Map, sight: Sight) -> bool:
    if memory.of == "terrain":
        return False
    thing = memory.place or memory.crossing or map.find(_TYPES[memory.of], memory.id)
    return thing is None or sight.takes_in(thing)


def _old_looks(old: Map, new: Map, rules: Rulebook, blank: Memory) -> Iterator[Memory]:
    def place_look(map: Map, place: Place) -> Place:
        return replace(place_as_seen(map, place), at=map.locate(place.at))

    def crossing_look(map: Map, crossing: Crossing) -> Crossing:
        # Pinned to nothing, since a place may go, and hex numbers belong to one level's grid.
        seen = crossing_as_seen(crossing, rules)
        pinned = {
            key: map.locate(value)
            for key, value in seen.traits.items()
            if isinstance(value, AtPlace | AtHex | AtCorner)
        }
        at = None if seen.at is None else map.locate(seen.at)
        points = tuple(map.locate(point) for point in seen.points)
        return replace(seen, at=at, points=points, traits=seen.traits | pinned)

    for place_id, place in _differing(old, new, Place, place_look):
        yield replace(blank, of="place", id=place_id, place=place)
    for crossing_id, crossing in _differing(old, new, Crossing, crossing_look):
        yield replace(blank, of="crossing", id=crossing_id, crossing=crossing)
    for river in old.rivers if old.rivers is not new.rivers else ():
        now = new.find(River, river.id)
        if now and bool(now.flood_days) != bool(river.flood_days) and _is_known(old, old, river):
            yield replace(blank, of="river", id=river.id, in_flood=bool(river.flood_days))


def _differing(
    old: Map, new: Map, kind: type[_Spot], look: Callable[[Map, _Spot], _Spot]
) -> Iterator[tuple[str, _Spot | None]]:
    if old.all_of(kind) is new.all_of(kind):
        return

    def shown(map: Map, thing: _Spot | None) -> _Spot | None:
        return look(map, thing) if thing and not thing.secret and _is_known(old, map, thing) else None

    then, now = ({thing.id: thing for thing in map.all_of(kind)} for map in (old, new))
    for key in then | now:
        if then.get(key) is not now.get(key) and (was := shown(old, then.get(key))) != shown(
            new, now.get(key)
        ):
            yield key, was


def _is_known(fogged: Map, map: Map, thing: Place | River | Crossing) -> bool:
    points = map.points_of(thing)
    return in_view(fogged, points[0]) if len(points) == 1 else bool(known_pieces(fogged, points))


def _old_terrain(old: Map, new: Map, taken: set[Hex]) -> dict[str, list[Hex]]:
    cells: dict[str, list[Hex]] = defaultdict(list)
    if old.grid and new.grid and old.fog and old.grid is not new.grid:
        changed = new.grid.hexes_changed_from(old.grid)
        for cell in (cell for cell, _ in old.fog.known()) if changed is None else changed:
            was = old.grid.terrain_at(cell)
            if cell not in taken and old.fog.state_of(cell) != "unknown" and was != new.grid.terrain_at(cell):
                cells[was or ""].append(cell)
    return cells
