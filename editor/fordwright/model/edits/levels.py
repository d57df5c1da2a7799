"""Adding, reordering and deleting the levels of a campaign, and the links between them."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any, cast

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_LEVELS, refuse_past
from fordwright.model.campaign import Campaign
from fordwright.model.feature_types import FEATURE_TYPES, notes_of
from fordwright.model.features import Place
from fordwright.model.game import BoatState, Game, GameState
from fordwright.model.key import with_level_ids
from fordwright.model.links import Address, Link
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.party import Boat, Party


def level_title(map: Map) -> str:
    return map.title or map.id or "First level"


def place_at(campaign: Campaign, address: Address) -> Place | None:
    map = campaign.find_level(address.level)
    return map.find(Place, address.id) if map else None


def with_level_added(campaign: Campaign, map: Map) -> Campaign:
    """Add the map as the last level, with an id made from its title."""
    refuse_past(len(campaign.levels) + 1, MOST_LEVELS, "levels")
    return campaign.with_level(replace(map, id=_fresh_id(campaign, map)))


def with_levels_of(campaign: Campaign, other: Campaign) -> Campaign:
    """Add all the levels of another campaign, and the links between them."""
    ids = {}
    for map in other.levels:
        campaign = with_level_added(campaign, map)
        ids[map.id] = campaign.levels[-1].id
    for level in ids.values():
        campaign = campaign.with_level(_with_notes_relinked(campaign.level(level), ids))
    for link in _with_ids(other.links, ids):
        campaign = with_link(campaign, replace(link, id=_fresh_link_id(campaign, link.id)))
    return campaign


def with_level_moved(campaign: Campaign, level: str, to: int) -> Campaign:
    """Reorder a level. The first has no id, so one that takes or leaves that place gets a new id."""
    others = [map for map in campaign.levels if map.id != level]
    levels = (*others[:to], campaign.level(level), *others[to:])
    if levels[0].id == FIRST_LEVEL:
        return replace(campaign, levels=levels)
    ids = {levels[0].id: FIRST_LEVEL, FIRST_LEVEL: _fresh_id(campaign, campaign.first_level)}
    levels = tuple(_with_notes_relinked(map, ids) for map in levels)
    titled = (replace(levels[0], title=level_title(levels[0])), *levels[1:])
    return replace(
        campaign,
        levels=tuple(replace(map, id=ids[map.id]) if map.id in ids else map for map in titled),
        links=_with_ids(campaign.links, ids),
        parties=_with_ids(campaign.parties, ids),
        tables=_with_ids(campaign.tables, ids),
        game=_with_ids(campaign.game, ids),
    )


def without_level(campaign: Campaign, level: str) -> Campaign:
    """Delete a level and its links, and take whoever was on it off the map. The journal stays."""
    if len(campaign.levels) == 1:
        raise InputError("A campaign needs at least one level.", "Add another first.")
    if level == FIRST_LEVEL:
        campaign = with_level_moved(campaign, level, 1)
        level = campaign.levels[1].id
    return replace(
        campaign,
        levels=tuple(map for map in campaign.levels if map.id != level),
        links=tuple(link for link in campaign.links if level not in (link.start.level, link.end.level)),
        parties=tuple(off_the_map(party) if party.level == level else party for party in campaign.parties),
        game=campaign.game and _game_without(campaign.game, level),
    )


def off_the_map(party: Party) -> Party:
    boat = party.boat and Boat(party.boat.kind, party.boat.count)
    return replace(party, at=None, level=FIRST_LEVEL, boat=boat)


def links_at(campaign: Campaign, place: Address) -> tuple[Link, ...]:
    return tuple(link for link in campaign.links if place in (link.start, link.end))


def far_end(link: Link, near: Address) -> Address:
    return link.end if link.start == near else link.start


def new_link(campaign: Campaign, start: Address, end: Address) -> Link:
    return Link(_fresh_link_id(campaign, "link"), "", start=start, end=end)


def with_link(campaign: Campaign, link: Link) -> Campaign:
    """Replace the link of the same id, or add this one at the end."""
    if link.start == link.end:
        raise InputError("A link can't end where it starts.", "Choose another place.")
    return replace(
        campaign, links=tuple(({old.id: old for old in campaign.links} | {link.id: link}).values())
    )


def without_link(campaign: Campaign, link_id: str) -> Campaign:
    return replace(campaign, links=tuple(link for link in campaign.links if link.id != link_id))


def _fresh_id(campaign: Campaign, map: Map) -> str:
    return Map().fresh_id(map.id or map.title or "level", (each.id for each in campaign.levels))


def _fresh_link_id(campaign: Campaign, wanted: str) -> str:
    return Map().fresh_id(wanted, (link.id for link in campaign.links))


def _with_notes_relinked(map: Map, ids: Mapping[str, str]) -> Map:
    for feature in list(map.features()):
        writing = notes_of(feature) + getattr(feature, "description", "")
        if with_level_ids(writing, ids) != writing:
            map = map.with_item(_with_ids(feature, ids))
    return map


def _with_ids(record: Any, ids: Mapping[str, str]) -> Any:
    """Change every mention of the levels in `ids`."""
    if isinstance(record, Address):
        return Address(ids.get(record.level, record.level), record.id)
    if type(record) is tuple:
        return tuple(_with_ids(item, ids) for item in record)
    if not is_dataclass(record) or isinstance(record, type):
        return record
    if isinstance(record, Party) and record == off_the_map(record):
        return record
    values = {field.name: _with_ids(getattr(record, field.name), ids) for field in fields(record)}
    if values.get("level") in ids:
        values["level"] = ids[values["level"]]
    feature_type = FEATURE_TYPES.get(cast(Any, type(record)))
    for name in (feature_type.notes_field if feature_type else "notes", "description"):
        if isinstance(values.get(name), str):
            values[name] = with_level_ids(values[name], ids)
    if isinstance(record, GameState):
        parts = (text.rpartition("/") for text in record.rivers_rolled)
        values["rivers_rolled"] = tuple(str(Address(ids.get(at, at), river)) for at, _, river in parts)
    return replace(record, **values)


def _game_without(game: Game, level: str) -> Game:
    """Remove a level from a game. No earlier step can be replayed without it, so none is kept."""

    def elsewhere(records: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(record for record in records if record.level != level)

    groups = tuple(
        replace(group, boat=BoatState(prepared=group.boat.prepared))
        if group.boat and group.boat.at and group.boat.level == level
        else group
        for group in elsewhere(game.now.groups)
    )
    return replace(
        game,
        now=replace(game.now, groups=groups, floods=elsewhere(game.now.floods)),
        pending=None,
        journal=tuple(
            replace(line, level=FIRST_LEVEL, crossing="", at=None, witnesses=())
            if line.level == level
            else line
            for line in game.journal
        ),
        passages=elsewhere(game.passages),
        ledger=elsewhere(game.ledger),
        trails=elsewhere(game.trails),
        courses=elsewhere(game.courses),
        changes=elsewhere(game.changes),
        fog_changes=elsewhere(game.fog_changes),
        memories=tuple(
            memory
            for memory in elsewhere(game.memories)
            if not (memory.link and any(end.level == level for end in memory.link.ends))
        ),
        steps=(),
        to_replay=(),
    )
