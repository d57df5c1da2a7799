"""What play has altered on the prepared map, and putting it back.

A change is reverted only if the value is still as play left it. Anything else is the GM's later work.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple, replace
from typing import Any, Literal, TypeAlias

from fordwright.geometry.lattice import Hex
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing, Place, River, Road, Toll
from fordwright.model.fog import FogState
from fordwright.model.game import FogChange, MapChange
from fordwright.model.map import Map, Ref
from fordwright.model.traits import Traits

_Kind: TypeAlias = Literal["crossing", "river", "road", "place"]
_Changeable: TypeAlias = Crossing | River | Road | Place

_TYPES: dict[_Kind, type[_Changeable]] = {"crossing": Crossing, "river": River, "road": Road, "place": Place}
_FIELDS: dict[type, tuple[str, ...]] = {
    Crossing: ("kind", "destroyed", "secret", "held_by"),
    River: ("flood_days",),
    Road: ("secret",),
    Place: ("secret", "rumoured"),
}
_ADDED = "added"


def new_game(campaign: Campaign) -> Campaign:
    """The campaign as the GM prepared it, with whatever they have prepared since the game began."""
    if campaign.game is None:
        return campaign
    prepared = reverted(campaign, campaign.game.changes, campaign.game.fog_changes)
    return replace(prepared, levels=tuple(map(_close_ups_as_prepared, prepared.levels)), game=None)


def changes_between(before: Campaign, after: Campaign, step: int) -> tuple[MapChange, ...]:
    changes = []
    if before.season != after.season:
        changes.append(MapChange(step=step, to="map", key="season", was=before.season, now=after.season))
    for old, new in zip(before.levels, after.levels, strict=True):
        for kind, item_type in _TYPES.items():
            if old.all_of(item_type) is not new.all_of(item_type):
                changes += _list_changes(old, new, kind, step)
    if before.parties is not after.parties:
        changes += _member_changes(before, after, step)
    return tuple(changes)


def fog_changes_between(before: Campaign, after: Campaign, step: int) -> tuple[FogChange, ...]:
    cells: dict[tuple[str, FogState, FogState], list[Hex]] = defaultdict(list)
    for old, new in zip(before.levels, after.levels, strict=True):
        if old.fog and new.fog and old.fog is not new.fog:
            for cell in new.fog.changed_from(old.fog):
                cells[new.id, old.fog.state_of(cell), new.fog.state_of(cell)].append(cell)
    return tuple(
        FogChange(step=step, level=level, was=was, now=now, cells=tuple(moved))
        for (level, was, now), moved in cells.items()
    )


def reverted(campaign: Campaign, changes: Iterable[MapChange], fog_changes: Iterable[FogChange]) -> Campaign:
    for change in reversed(list(changes)):
        if change.to == "party":
            campaign = _revert_member(campaign, change)
        elif change.to == "map":
            season: Any = change.was
            campaign = replace(campaign, season=season) if campaign.season == change.now else campaign
        elif map := campaign.find_level(change.level):
            campaign = campaign.with_level(_revert(map, _TYPES[change.to], change))
    for lifted in reversed(list(fog_changes)):
        if (map := campaign.find_level(lifted.level)) and (fog := map.fog):
            cells = [cell for cell in lifted.cells if fog.state_of(cell) == lifted.now]
            campaign = campaign.with_level(replace(map, fog=fog.painted(cells, lifted.was)))
    return campaign


def _close_ups_as_prepared(map: Map) -> Map:
    crossings = (
        replace(old, close_up=old.close_up.as_prepared()) if old.close_up else old for old in map.crossings
    )
    return replace(map, crossings=tuple(crossings))


def _list_changes(before: Map, after: Map, kind: _Kind, step: int) -> Iterator[MapChange]:
    older: dict[str, _Changeable] = {item.id: item for item in before.all_of(_TYPES[kind])}
    item: _Changeable
    for item in after.all_of(_TYPES[kind]):
        if item.id not in older:
            yield MapChange(step=step, to=kind, level=after.id, id=item.id, key=_ADDED, now=_summary(item))
        elif item is not older[item.id]:
            was, now = _facts(older[item.id]), _facts(item)
            for key in was | now:
                if was.get(key) != now.get(key):
                    yield MapChange(
                        step=step,
                        to=kind,
                        level=after.id,
                        id=item.id,
                        key=key,
                        was=was.get(key),
                        now=now.get(key),
                    )


def _member_changes(before: Campaign, after: Campaign, step: int) -> Iterator[MapChange]:
    for party in after.parties:
        older = before.find_party(party.id) or party
        for old, new in zip(older.members, party.members, strict=False):
            was, now = _written_traits(old.traits), _written_traits(new.traits)
            for key in (key for key in was | now if was.get(key) != now.get(key)):
                path = f"{new.name}.{key}"
                yield MapChange(
                    step=step, to="party", id=party.id, key=path, was=was.get(key), now=now.get(key)
                )


def _revert_member(campaign: Campaign, change: MapChange) -> Campaign:
    party, (name, _, key) = campaign.find_party(change.id), change.key.rpartition(".")
    members = list(party.members if party else ())
    for index, member in enumerate(members):
        if party and member.name == name and _written_traits(member.traits).get(key) == change.now:
            members[index] = replace(member, traits=_with_trait(member.traits, key, change.was))
            return campaign.with_party(replace(party, members=tuple(members)))
    return campaign


def _revert(map: Map, item_type: type[_Changeable], change: MapChange) -> Map:
    item: _Changeable | None = map.find(item_type, change.id)
    if item is None:
        return map
    if change.key == _ADDED:
        return map.without(Ref.to(item)) if _summary(item) == change.now and _is_bare(item) else map
    if _facts(item).get(change.key) != change.now:
        return map
    return map.with_item(_with_fact(item, change.key, change.was))


def _facts(item: _Changeable) -> dict[str, str]:
    fields = {key: _written(getattr(item, key)) for key in _FIELDS[type(item)]}
    if not isinstance(item, Crossing):
        return fields
    terms = {
        "name": item.name,
        "toll": item.toll != Toll() and json.dumps(list(map(float, astuple(item.toll)))),
    }
    return fields | {key: text for key, text in terms.items() if text} | _written_traits(item.traits)


def _written_traits(traits: Traits) -> dict[str, str]:
    return {key: _written(value) for key, value in traits.items() if isinstance(value, str | int | float)}


def _with_trait(traits: Traits, key: str, text: str | None) -> Traits:
    return traits.without(key) if text is None else traits | {key: _read(text)}


def _with_fact(item: _Changeable, key: str, text: str | None) -> _Changeable:
    if isinstance(item, Crossing) and key in ("name", "toll"):
        return replace(item, name=text or "") if key == "name" else replace(item, toll=_toll_in(text))
    if key in _FIELDS[type(item)] and key not in getattr(item, "traits", ()):
        return item if text is None else replace(item, **{key: _read(text)})
    if not isinstance(item, Crossing):
        return item
    return replace(item, traits=_with_trait(item.traits, key, text))


def _toll_in(text: str | None) -> Toll:
    try:
        return Toll(*map(float, json.loads(text or "[]")))
    except (ValueError, TypeError):
        return Toll()


def _summary(item: _Changeable) -> str:
    facts = sorted(_facts(item).items())
    return ", ".join(f"{key} {value}" for key, value in facts if value not in ("false", ""))


def _is_bare(item: _Changeable) -> bool:
    """Whether an item is a crossing to which the GM has added nothing that its summary doesn't show."""
    if not isinstance(item, Crossing):
        return False
    own = (item.notes, item.minutes, item.closed_in, item.bars, item.upkeep, item.build)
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
