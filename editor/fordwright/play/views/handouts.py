"""What the players' screen says of one thing, when the GM chooses to show it."""

import math
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.model.campaign import Campaign
from fordwright.model.features import Note
from fordwright.model.key import Key, Keyed, LevelKey
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace
from fordwright.network.key_order import point_of
from fordwright.play.groups import groups_on
from fordwright.play.views.fog import in_view
from fordwright.play.views.recall import held
from fordwright.play.views.redaction import known_links
from fordwright.rules.rulebook import Rulebook

_NEARBY = 0.5


class Handout(NamedTuple):
    title: str
    description: str
    """Its links are followed in `key`, which is the players' own, from `level`."""
    picture: str | None
    key: Key
    level: str


def handout_of(campaign: Campaign, rules: Rulebook, keyed: Keyed) -> Handout:
    """Make a handout from a thing's description as it is now, even if players remember another."""
    if not (keyed.description.strip() or keyed.picture):
        raise InputError(f"{keyed.title} has no description or picture for the players.")
    links, level, feature = known_links(campaign, rules), keyed.ref.level, keyed.feature
    title: str | None
    if isinstance(feature, Note):
        map = campaign.level(level)
        # No hex number, which would tell the lost where they are.
        seen = (
            links.knows_level(level) and in_view(map, map.locate(feature.at)) and not _is_secret(map, keyed)
        )
        title = "" if seen else None
    else:
        title = known.title if (known := links.counterpart(keyed.ref)) else None
    if title is None:
        remedy = "Lift the fog over it, or stop it being secret."
        game = campaign.game
        if game and feature and any(it.id == feature.id for it in held(game.memories, level)):
            remedy = (
                "It is new since they were there. Right-click it with the Fog tool to show it as it is now."
            )
        raise InputError(f"Players don't know of {keyed.title}.", remedy)
    return Handout(title, links.rewritten(keyed.description, level), keyed.picture, links.key, level)


def described_at_party(campaign: Campaign, map: Map) -> Keyed | None:
    """The nearest thing with a description or a picture where a players' party stands. A hex comes last."""
    groups = [group for group in groups_on(campaign) if campaign.is_players(group.party)]
    spots = [group.at for group in groups if group.level == map.id]
    if not groups:
        starts = (it.at for it in campaign.parties if it.side == "players" and it.level == map.id)
        spots = [map.locate(start) for start in starts if start is not None]
    near = [
        (isinstance(keyed.feature, Note), math.dist(spot, point), keyed)
        for keyed in LevelKey(map).entries.values()
        if (keyed.description.strip() or keyed.picture) and not _is_secret(map, keyed)
        if (point := point_of(map, keyed)) is not None
        for spot in spots
        if math.dist(spot, point) <= _NEARBY
        or (map.grid and map.layout.hex_at(spot) == map.layout.hex_at(point))
    ]
    return min(near, key=lambda found: found[:2])[2] if near else None


def _is_secret(map: Map, keyed: Keyed) -> bool:
    feature = keyed.feature
    if isinstance(feature, Note) and isinstance(feature.at, AtPlace):
        return any(place.secret for place in map.places if place.id == feature.at.id)
    return getattr(feature, "secret", False)
