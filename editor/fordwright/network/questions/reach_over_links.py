"""How far a party can get on the other levels of a campaign."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass

from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.model.links import Address
from fordwright.model.party import Party
from fordwright.model.positions import AtPlace
from fordwright.network.graph.links import link_edges
from fordwright.network.graph.routes import Location
from fordwright.network.questions.reach import Reach, reach
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True)
class CampaignReach(Reach):
    beyond: tuple[tuple[Address, float], ...] = ()
    """The places that are reached only over links, or sooner so, with their hours. Nearest first."""


def with_links(
    campaign: Campaign, level: str, season: Season, rules: Rulebook, party: Party, found: Reach
) -> CampaignReach:
    """Carry on from the reach on one level, over each link that there is time for."""
    limit, links = found.bands[-1].hours, link_edges(campaign)
    best: dict[Address, float] = {}
    queue: list[tuple[float, Address]] = []

    def note(places: Iterable[tuple[Address, float]]) -> None:
        for place, hours in places:
            if hours < best.get(place, 2 * limit):
                best[place] = hours
                for link in (it for it in links if it.start == place and hours + it.hours <= limit):
                    heapq.heappush(queue, (hours + link.hours, link.end))

    direct = {Address(level, place): hours for place, hours in found.places}
    note(direct.items())
    while queue:
        hours, end = heapq.heappop(queue)
        if hours < best.get(end, 2 * limit):
            map = campaign.level(end.level)
            onward = reach(map, season, rules, party, Location(map.locate(AtPlace(end.id))), [limit - hours])
            note(
                [
                    (end, hours),
                    *((Address(map.id, it), min(hours + more, limit)) for it, more in onward.places),
                ]
            )
    beyond = sorted(
        (pair for pair in best.items() if pair[1] != direct.get(pair[0])), key=lambda pair: pair[1]
    )
    return CampaignReach(found.start, found.bands, found.places, tuple(beyond))
