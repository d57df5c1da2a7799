"""What anyone who looks at a feature can tell of it."""

from dataclasses import replace
from typing import Any

from fordwright.core.frozen import FrozenMap
from fordwright.model.closeups import Battle, CloseUp, DrawbridgeTraffic, SideView
from fordwright.model.feature_types import repositioned
from fordwright.model.features import KEEPER, Crossing, Feature, Label, Note, Place, Region, River, Road
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace
from fordwright.play.views.keepers import as_seen
from fordwright.rules.rulebook import Rulebook


def look_of(map: Map, feature: Feature, rules: Rulebook) -> Any:
    """The feature as players would remember it, or None if they would see nothing.

    It is pinned to nothing, since a place may go, and hex numbers belong to one level's grid.
    """
    if getattr(feature, "secret", False):
        return None
    match feature:
        case Place():
            return replace(place_as_seen(map, feature), at=map.locate(feature.at))
        case Crossing():
            return repositioned(crossing_as_seen(feature, rules), map.locate)
        case Label():
            return replace(feature, at=map.locate(feature.at), notes="")
        case Note():
            place = map.find(Place, feature.at.id) if isinstance(feature.at, AtPlace) else None
            shown = (feature.description or feature.picture) and not (place and place.secret)
            return replace(feature, at=map.locate(feature.at), text="") if shown else None
    return extended_as_seen(map, feature)


def extended_as_seen(map: Map, feature: River | Road | Region) -> River | Road | Region:
    return replace(feature, points=tuple(map.locate(point) for point in feature.points), notes="")


def place_as_seen(map: Map, place: Place) -> Place:
    at = map.locate(place.at) if isinstance(place.at, AtPlace) else place.at
    return Place(
        place.id,
        place.name,
        kind=place.kind,
        at=at,
        symbol=place.symbol,
        name_offset=place.name_offset,
        description=place.description,
        picture=place.picture,
    )


def crossing_as_seen(crossing: Crossing, rules: Rulebook) -> Crossing:
    """Copy what anyone can see of a crossing. Its positions may still name places that players don't know."""
    return Crossing(
        crossing.id,
        crossing.name,
        kind=crossing.kind,
        at=crossing.at,
        points=crossing.points,
        traits=FrozenMap(sorted(rules.as_seen(crossing).traits.items())),
        toll=crossing.toll,
        minutes=crossing.minutes,
        closed_in=crossing.closed_in,
        bars=crossing.bars,
        destroyed=crossing.destroyed,
        upkeep=as_seen(crossing.upkeep, rules) if crossing.upkeep else None,
        # A party that holds it may be out of sight, so players learn of that only at the bank.
        held_by=KEEPER if crossing.held_by == KEEPER else "",
        build=crossing.build,
        description=crossing.description,
        picture=crossing.picture,
        name_offset=crossing.name_offset,
        close_up=_deck_as_seen(crossing.close_up) if crossing.close_up else None,
    )


def _deck_as_seen(close_up: CloseUp) -> CloseUp | None:
    """Keep of a close-up only that it has left the bridge turned, open or falling, which routes need."""
    if close_up.collapsing and close_up.span:
        # Anyone can see that it is going, but not how many rounds it has left.
        return CloseUp(span=SideView(broken_arch=close_up.span.broken_arch, falls_in=1))
    if close_up.turned_away and close_up.battle:
        return CloseUp(battle=Battle(turned=close_up.battle.turned))
    if close_up.traffic and close_up.traffic.angle:
        return CloseUp(traffic=DrawbridgeTraffic(angle=close_up.traffic.angle))
    return None
