"""The links between a campaign's levels, as directed edges."""

from typing import NamedTuple

from fordwright.core.words import quoted
from fordwright.model.campaign import Campaign
from fordwright.model.links import Address


class LinkEdge(NamedTuple):
    """One direction of a link."""

    id: str
    title: str
    start: Address
    end: Address
    hours: float

    def undoes(self, other: "LinkEdge | None") -> bool:
        return other is not None and (self.id, self.start) == (other.id, other.end)


def link_edges(campaign: Campaign) -> list[LinkEdge]:
    """List the links' directed edges, skipping any link to a missing place.

    Secret links are included, unless the campaign is redacted.
    """
    places = {Address(map.id, place.id) for map in campaign.levels for place in map.places}
    return [
        LinkEdge(link.id, quoted(link.title), *ends, link.hours)
        for link in campaign.links
        if link.start in places and link.end in places
        for ends in ((link.start, link.end), (link.end, link.start))[: 1 if link.one_way else 2]
    ]


def first_map_units(campaign: Campaign, level: str) -> float:
    """How many of the first map's units of distance make one of a level's."""
    return campaign.level(level).scale.to_miles(1) / campaign.first_level.scale.to_miles(1)
