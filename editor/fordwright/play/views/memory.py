"""Keeps the old look of what changes out of the players' sight, until they see it again."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.feature_types import positions_of
from fordwright.model.features import Feature, Note, Place, River
from fordwright.model.game import Memory
from fordwright.model.map import Map
from fordwright.model.positions import AtHex, AtPlace
from fordwright.play.groups import groups_on
from fordwright.play.views.appearance import extended_as_seen, look_of
from fordwright.play.views.changed_cells import cells_that_look_different, same_shape
from fordwright.play.views.clipping import known_pieces
from fordwright.play.views.fog import in_view
from fordwright.play.views.link_memory import held_links, link_unseen, links_out_of_date, with_link_changes
from fordwright.play.views.recall import EXTENDED, TYPES, held, in_old_order
from fordwright.play.views.sight import Sight, watchers_on
from fordwright.rules.rulebook import Rulebook


def with_changes(
    memories: Sequence[Memory], old: Map, new: Map, rules: Rulebook, step: int
) -> tuple[Memory, ...]:
    """Add the old look of everything in known country that looks different now."""
    if old is new or old.fog is None or old.layout != new.layout:
        return tuple(memories)
    own, blank = held(memories, old.id), Memory(step=step, level=old.id, of="terrain")
    terrain = _old_terrain(old, new, own)
    return (
        *memories,
        *_old_looks(old, new, rules, own, blank),
        *_old_floods(old, new, own, blank),
        *(replace(blank, id=name, hexes=tuple(terrain[name])) for name in terrain),
    )


def may_be_seen_again(memories: Sequence[Memory], map: Map) -> bool:
    """Whether looking round on a level could end a memory."""
    return bool((map.fog and held(memories, map.id)) or held_links(memories))


def seen_again(
    memories: Sequence[Memory], campaign: Campaign, map: Map, sight: Sight, step: int
) -> tuple[Memory, ...]:
    """End the memories of things that are in sight. A replayed step ends none that was made after it."""
    kept = []
    for memory in memories:
        rest: Memory | None = memory
        if memory.until is None and memory.step <= step:
            if memory.of == "link":
                rest = link_unseen(memory, campaign, map.id, sight)
            elif memory.level == map.id and map.fog:
                rest = _still_unseen(memory, map, sight)
        if rest is memory:
            kept.append(memory)
            continue
        if memory.step < step:
            kept.append(replace(memory, until=step))
        if rest:
            kept.append(replace(rest, step=step))
    return tuple(kept)


def rewound_memories(memories: Iterable[Memory], undone: Iterable[int]) -> tuple[Memory, ...]:
    steps = set(undone)
    kept = (memory for memory in memories if memory.step not in steps)
    return tuple(replace(memory, until=None) if memory.until in steps else memory for memory in kept)


def after_edit(before: Campaign, after: Campaign, rules: Rulebook) -> Campaign:
    """Keep from players what the GM has changed by hand out of their sight.

    Making a thing secret, or no longer so, is the GM's word on what they know, and takes effect at once.
    """
    if (game := after.game) is None or (before.levels is after.levels and before.links is after.links):
        return after
    step = game.last_step + 1
    memories = with_link_changes(game.memories, before, after, step)
    for new in after.levels:
        if (old := before.find_level(new.id)) is None or (old is new and before.links is after.links):
            continue
        if new.fog is None:
            if old is not new:
                stale = links_out_of_date(after, new.id) if old.fog else []
                memories = tuple(
                    it for it in memories if it not in stale and (it.level != new.id or it.of == "link")
                )
            continue
        memories = with_changes(memories, old, new, rules, step)
        if may_be_seen_again(memories, new):
            sight = Sight.of(new, watchers_on(after, groups_on(after), new.id))
            disclosed = _disclosed(old, new)
            # The end of a link may be a place that this edit has deleted.
            remembering = replace(after, game=replace(game, memories=memories))
            memories = tuple(
                memory
                for memory in seen_again(memories, remembering, new, sight, step)
                if memory.until != step and (memory.level, memory.of, memory.id) not in disclosed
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


def _disclosed(old: Map, new: Map) -> set[tuple[str, str, str]]:
    """The level, noun and id of each feature whose secrecy has changed, and of the notes pinned to it."""
    found = set()
    for noun, kind in TYPES.items():
        for name, then, now in _changed(old, new, kind, set()):
            if (
                then
                and now
                and any(getattr(then, it, None) != getattr(now, it, None) for it in ("secret", "rumoured"))
            ):
                found.add((new.id, noun, name))
                pinned = (note for note in new.notes if kind is Place and note.at == AtPlace(name))
                found |= {(new.id, "note", note.id) for note in pinned}
    return found


def _still_unseen(memory: Memory, map: Map, sight: Sight) -> Memory | None:
    """The memory itself if none of it is in sight, or else what is left of it."""
    now: Any
    if memory.is_of_flood:
        return memory if (now := map.find(River, memory.id)) and not sight.takes_in(now) else None
    if memory.of == "terrain" or TYPES[memory.of] in EXTENDED:
        if sight.cells.isdisjoint(memory.hexes):
            return memory
        now = map.find(TYPES[memory.of], memory.id) if memory.feature else None
        if now and same_shape(getattr(memory, memory.of), extended_as_seen(map, now)):
            return None
        rest = tuple(cell for cell in memory.hexes if cell not in sight.cells)
        return replace(memory, hexes=rest) if rest else None
    then, now = memory.feature, map.find(TYPES[memory.of], memory.id)
    if then and now and map.points_of(then) == map.points_of(now):
        return None if sight.takes_in(then) else memory
    shown = now and not getattr(now, "secret", False)
    if shown and sight.takes_in(now):
        return None
    if then and not sight.takes_in(then):
        return memory
    if not shown or not _is_known(map, map, now):
        return None
    # They see that it has gone, but not where to.
    return _remembering(replace(memory, hexes=()), None) if then else memory


def _remembering(memory: Memory, look: Feature | None) -> Memory:
    field: dict[str, Any] = {memory.of: look}
    return replace(memory, **field)


def _old_looks(old: Map, new: Map, rules: Rulebook, own: Sequence[Memory], blank: Memory) -> Iterator[Memory]:
    moved = {
        AtPlace(name)
        for name, then, now in _changed(old, new, Place, set())
        if then and now and old.locate(then.at) != new.locate(now.at)
    }
    noun: Any
    for noun, kind in TYPES.items():
        if not (changes := _changed(old, new, kind, moved)):
            continue
        earlier = [memory for memory in own if memory.of == noun and not memory.is_of_flood]
        order = in_old_order((feature.id for feature in old.all_of(kind)), earlier)
        indexes = {name: index for index, name in enumerate(order)}
        taken: dict[str, set[Hex]] = {}
        for memory in earlier:
            taken.setdefault(memory.id, set()).update(memory.hexes)
        for name, then, now in changes:
            was, look = then and look_of(old, then, rules), now and look_of(new, now, rules)
            memory = replace(blank, of=noun, id=name, index=indexes.get(name))
            if kind in EXTENDED:
                cells = cells_that_look_different(old, was, look) - taken.get(name, set())
                if cells:
                    yield _remembering(replace(memory, hexes=tuple(sorted(cells))), _as_believed(was, own))
            elif name not in taken:
                was, look = (it if it and _is_known(old, old, it) else None for it in (was, look))
                on_hex = was and isinstance(then, Note) and isinstance(then.at, AtHex)
                if was != look:
                    yield _remembering(replace(memory, hexes=(then.at.cell,) if on_hex else ()), was)


def _as_believed(look: Feature | None, own: Sequence[Memory]) -> Feature | None:
    """A river is remembered in flood only if that is how players last saw it."""
    if not isinstance(look, River):
        return look
    floods = (memory.in_flood for memory in own if memory.is_of_flood and memory.id == look.id)
    return replace(look, flood_days=int(next(floods, bool(look.flood_days))))


def _old_floods(old: Map, new: Map, own: Sequence[Memory], blank: Memory) -> Iterator[Memory]:
    taken = {memory.id for memory in own if memory.is_of_flood}
    for name, then, now in _changed(old, new, River, set()):
        turned = then and now and bool(now.flood_days) != bool(then.flood_days)
        if turned and name not in taken and _is_known(old, old, then):
            yield replace(blank, of="river", id=name, in_flood=bool(then.flood_days))


def _changed(old: Map, new: Map, kind: type[Feature], moved: set[AtPlace]) -> list[tuple[str, Any, Any]]:
    """The id and both versions of each that was edited, added or deleted, or is pinned to a `moved` place."""
    if old.all_of(kind) is new.all_of(kind) and not moved:
        return []
    then, now = ({feature.id: feature for feature in map.all_of(kind)} for map in (old, new))
    return [
        (name, then.get(name), now.get(name))
        for name, feature in (then | now).items()
        if then.get(name) is not now.get(name) or (moved and _is_pinned(feature, moved))
    ]


def _is_pinned(feature: Feature, places: set[AtPlace]) -> bool:
    positions = () if getattr(feature, "hexes", ()) else positions_of(feature)
    return not places.isdisjoint([position for position in positions if type(position) is AtPlace])


def _is_known(fogged: Map, map: Map, thing: Feature) -> bool:
    points = map.points_of(thing)
    return in_view(fogged, points[0]) if len(points) == 1 else bool(known_pieces(fogged, points))


def _old_terrain(old: Map, new: Map, own: Sequence[Memory]) -> dict[str, list[Hex]]:
    cells: dict[str, list[Hex]] = defaultdict(list)
    if old.grid and new.grid and old.fog and old.grid is not new.grid:
        taken = {cell for memory in own if memory.of == "terrain" for cell in memory.hexes}
        changed = new.grid.hexes_changed_from(old.grid)
        for cell in (cell for cell, _ in old.fog.known()) if changed is None else changed:
            was = old.grid.terrain_at(cell)
            if cell not in taken and old.fog.state_of(cell) != "unknown" and was != new.grid.terrain_at(cell):
                cells[was or ""].append(cell)
    return cells
