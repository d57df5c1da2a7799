"""What play has altered on the prepared map, and putting it back.

A change is reverted only if the value is still as play left it. Anything else is the GM's later work.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from fordwright.geometry.lattice import Hex
from fordwright.model.features import Crossing, Place, River, Road, Toll
from fordwright.model.fog import Fog, FogState
from fordwright.model.game import FogChange, MapChange
from fordwright.model.map import Map, Ref
from fordwright.model.party import Party
from fordwright.model.traits import Traits

_Kind: TypeAlias = Literal["crossing", "river", "road", "place"]
_Changeable: TypeAlias = Crossing | River | Road | Place

_TYPES: dict[_Kind, type[_Changeable]] = {"crossing": Crossing, "river": River, "road": Road, "place": Place}
_FIELDS: dict[type, tuple[str, ...]] = {
    Crossing: ("kind", "destroyed", "secret"),
    River: ("flood_days",),
    Road: ("secret",),
    Place: ("secret", "rumoured"),
}
_ADDED = "added"


def new_game(map: Map) -> Map:
    """The map as the GM prepared it, with whatever they have prepared since the game began."""
    if map.game is None:
        return map
    prepared = reverted(map, map.game.changes, map.game.fog_changes)
    crossings = tuple(
        replace(old, close_up=old.close_up.as_prepared()) if old.close_up else old
        for old in prepared.crossings
    )
    return replace(prepared, crossings=crossings, game=None)


def changes_between(before: Map, after: Map, step: int) -> tuple[MapChange, ...]:
    changes = []
    if before.season != after.season:
        changes.append(MapChange(step=step, to="map", key="season", was=before.season, now=after.season))
    for kind, item_type in _TYPES.items():
        if before.all_of(item_type) is not after.all_of(item_type):
            changes += _list_changes(before, after, kind, step)
    if before.parties is not after.parties:
        changes += _member_changes(before, after, step)
    return tuple(changes)


def fog_changes_between(before: Fog | None, after: Fog | None, step: int) -> tuple[FogChange, ...]:
    if before is None or after is None or before is after:
        return ()
    cells: dict[tuple[FogState, FogState], list[Hex]] = defaultdict(list)
    for cell in after.changed_from(before):
        cells[before.state_of(cell), after.state_of(cell)].append(cell)
    return tuple(
        FogChange(step=step, was=was, now=now, cells=tuple(moved)) for (was, now), moved in cells.items()
    )


def reverted(map: Map, changes: Iterable[MapChange], fog_changes: Iterable[FogChange]) -> Map:
    for change in reversed(list(changes)):
        map = _revert(map, change)
    if fog := map.fog:
        for lifted in reversed(list(fog_changes)):
            fog = fog.painted([cell for cell in lifted.cells if fog.state_of(cell) == lifted.now], lifted.was)
        map = replace(map, fog=fog)
    return map


def _list_changes(before: Map, after: Map, kind: _Kind, step: int) -> Iterator[MapChange]:
    older: dict[str, _Changeable] = {item.id: item for item in before.all_of(_TYPES[kind])}
    item: _Changeable
    for item in after.all_of(_TYPES[kind]):
        if item.id not in older:
            yield MapChange(step=step, to=kind, id=item.id, key=_ADDED, now=_summary(item))
        elif item is not older[item.id]:
            was, now = _facts(older[item.id]), _facts(item)
            for key in was | now:
                if was.get(key) != now.get(key):
                    yield MapChange(
                        step=step, to=kind, id=item.id, key=key, was=was.get(key), now=now.get(key)
                    )


def _member_changes(before: Map, after: Map, step: int) -> Iterator[MapChange]:
    for party in after.parties:
        older = before.find(Party, party.id) or party
        for old, new in zip(older.members, party.members, strict=False):
            was, now = _written_traits(old.traits), _written_traits(new.traits)
            for key in (key for key in was | now if was.get(key) != now.get(key)):
                path = f"{new.name}.{key}"
                yield MapChange(
                    step=step, to="party", id=party.id, key=path, was=was.get(key), now=now.get(key)
                )


def _revert_member(map: Map, change: MapChange) -> Map:
    party, (name, _, key) = map.find(Party, change.id), change.key.rpartition(".")
    members = list(party.members if party else ())
    for index, member in enumerate(members):
        if party and member.name == name and _written_traits(member.traits).get(key) == change.now:
            members[index] = replace(member, traits=_with_trait(member.traits, key, change.was))
            return map.with_item(replace(party, members=tuple(members)))
    return map


def _revert(map: Map, change: MapChange) -> Map:
    if change.to == "party":
        return _revert_member(map, change)
    if change.to == "map":
        season: Any = change.was
        return replace(map, season=season) if map.season == change.now else map
    item: _Changeable | None = map.find(_TYPES[change.to], change.id)
    if item is None:
        return map
    if change.key == _ADDED:
        return map.without(Ref.to(item)) if _summary(item) == change.now and _is_bare(item) else map
    if _facts(item).get(change.key) != change.now:
        return map
    return map.with_item(_with_fact(item, change.key, change.was))


def _facts(item: _Changeable) -> dict[str, str]:
    fields = {key: _written(getattr(item, key)) for key in _FIELDS[type(item)]}
    return fields | _written_traits(item.traits) if isinstance(item, Crossing) else fields


def _written_traits(traits: Traits) -> dict[str, str]:
    return {key: _written(value) for key, value in traits.items() if isinstance(value, str | int | float)}


def _with_trait(traits: Traits, key: str, text: str | None) -> Traits:
    return traits.without(key) if text is None else traits | {key: _read(text)}


def _with_fact(item: _Changeable, key: str, text: str | None) -> _Changeable:
    if key in _FIELDS[type(item)]:
        return item if text is None else replace(item, **{key: _read(text)})
    if not isinstance(item, Crossing):
        return item
    return replace(item, traits=_with_trait(item.traits, key, text))


def _summary(item: _Changeable) -> str:
    facts = sorted(_facts(item).items())
    return ", ".join(f"{key} {value}" for key, value in facts if value != "false")


def _is_bare(item: _Changeable) -> bool:
    """False once the GM has made a found crossing their own, with a name, a toll or notes."""
    if not isinstance(item, Crossing):
        return False
    own = (item.name, item.notes, item.toll != Toll(), item.minutes, item.closed_in, item.bars, item.upkeep)
    return not any(own)


def _written(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if isinstance(value, str) and _read(value) == value else json.dumps(value)


def _read(text: str) -> Any:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, str | int | float) else text
