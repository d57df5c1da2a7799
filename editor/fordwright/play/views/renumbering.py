"""The ids in a players' export, where `inn-2` would tell them that there is an `inn`."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from fordwright.core.frozen import FrozenMap
from fordwright.model.campaign import Campaign
from fordwright.model.feature_types import FEATURE_TYPES
from fordwright.model.key import LINK
from fordwright.model.links import Address
from fordwright.model.map import Map
from fordwright.model.positions import AtPlace
from fordwright.play.views.known_ids import known_ids


class Renumbering:
    """Renumbers the places, ways, labels and links of a redacted campaign. Its crossings already are."""

    def __init__(self, whole: Campaign, known: Campaign) -> None:
        self.place_ids = {
            map.id: ids_for_players(whole.level(map.id).places, map.places) for map in known.levels
        }
        """For each level, from the GM's id of a place that players know to theirs."""
        links = (
            replace(link, start=self._address(link.start), end=self._address(link.end))
            for link in _renumbered(whole.links, known.links)
        )
        self.campaign = replace(
            known,
            levels=tuple(self._level(whole.level(map.id), map) for map in known.levels),
            links=tuple(links),
            parties=tuple(_repinned(party, self.place_ids.get(party.level, {})) for party in known.parties),
        )

    def _address(self, address: Address) -> Address:
        return address._replace(id=self.place_ids.get(address.level, {}).get(address.id, address.id))

    def _level(self, whole: Map, known: Map) -> Map:
        moved = {old: new for old, new in self.place_ids[known.id].items() if old != new}
        lists: dict[str, Any] = {
            name: _renumbered(getattr(whole, name), getattr(known, name))
            for name in ("places", "rivers", "roads", "labels")
        }
        lists |= {"crossings": known.crossings, "regions": known.regions, "notes": known.notes}
        return replace(known, **{name: _repinned(items, moved) for name, items in lists.items()})


def ids_for_players(whole: Sequence[Any], known: Sequence[Any]) -> dict[str, str]:
    """Map each known item's id to the one that it would have if the others had never been made."""
    shown = {item.id for item in known}
    return known_ids({item.id: False for item in whole} | dict.fromkeys(shown, True))


def _renumbered(whole: Sequence[Any], known: Sequence[Any]) -> tuple[Any, ...]:
    ids = ids_for_players(whole, known)

    def renumbered(item: Any) -> Any:
        # A line that the fog cuts has further pieces, such as `road-2~2`.
        line, mark, piece = item.id.rpartition("~")
        new = ids[line] + mark + piece if line in ids else ids[item.id]
        feature_type = FEATURE_TYPES.get(type(item))
        if new != item.id and feature_type and feature_type.lettered_with_id and item.name is None:
            return replace(item, id=new, name=item.id)  # It is lettered with its id, as on their screen.
        return item if new == item.id else replace(item, id=new)

    return tuple(map(renumbered, known))


def _repinned(value: Any, ids: Mapping[str, str]) -> Any:
    """The value, with each position and `[[link]]` that names a place given that place's new id."""
    if not ids:
        return value
    if isinstance(value, AtPlace):
        return AtPlace(ids.get(value.id, value.id))
    if isinstance(value, str):
        return LINK.sub(lambda link: link[0].replace(link[1], ids.get(link[1], link[1]), 1), value)
    if type(value) is tuple:
        return tuple(_repinned(item, ids) for item in value)
    if isinstance(value, FrozenMap):
        return FrozenMap((key, _repinned(item, ids)) for key, item in value.items())
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{it.name: _repinned(getattr(value, it.name), ids) for it in fields(value)})
    return value
