"""What the water costs one party's boat, and where the boat can be launched."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from fordwright.geometry.arrays import Flags, Floats, Ints, as_array, flagged, norm
from fordwright.geometry.noding import NEAR
from fordwright.model.features import River
from fordwright.network.graph.routes import Location
from fordwright.network.graph.topology import LANDING, LAUNCHING, RIVERS, STILL_WATER, Topology
from fordwright.network.sites.records import REACH
from fordwright.rules.boats import BoatSpec, current_of, floats_on, is_carried

if TYPE_CHECKING:
    from fordwright.network.graph.pricing import Price, Pricer


class Boating:
    """One party's boat on a topology with waterways. Its arrays have an entry for each edge."""

    def __init__(self, topology: Topology, pricer: "Pricer", spec: BoatSpec) -> None:
        self._topology, self._pricer, self.spec = topology, pricer, spec
        self.carried = is_carried(pricer.rules, pricer.party)
        edges, rules = topology.edges, pricer.rules
        grounds = edges.grounds - topology.first_water_ground
        self.launches: Flags = grounds == LAUNCHING
        self.landings: Flags = grounds == LANDING
        self._minutes = [rules.whole(f"W3.{name}_minutes") for name in ("launching", "landing")]
        self.hours: Floats = (self.launches * self._minutes[0] + self.landings * self._minutes[1]) / 60
        deep = [STILL_WATER] + [
            RIVERS + 2 * number for number, river in enumerate(self.rivers()) if floats_on(rules, spec, river)
        ]
        floating = np.isin(grounds, deep)
        floats = flagged(topology.size, edges.tails[floating], edges.heads[floating])
        self.aground: Flags = self.launches & ~floats[edges.heads]
        """The launches into water that is too shallow."""
        portages = [number for number, option in enumerate(topology.options) if option.by == "portage"]
        self._portages: Flags = np.isin(edges.options, portages)

    def rivers(self) -> Iterator[River]:
        """Yield the map's rivers in the order of their ground numbers in the topology."""
        by_id = {river.id: river for river in self._pricer.map.rivers}
        return (by_id[line.id] for line in self._topology.line_index.linework.drawing.rivers)

    def speeds(self) -> list[float]:
        """The mph on each water ground, or 0 where the boat can't go (W1, W2)."""
        rules, mph = self._pricer.rules, self.spec.mph
        speeds = [mph] * RIVERS
        for river in self.rivers():
            current = current_of(rules, river)
            speeds += (mph + current, max(0, mph - current)) if floats_on(rules, self.spec, river) else (0, 0)
        return speeds

    def closed(self, mooring: Location | None) -> Flags:
        """Flags for the launches and portages that the party has no boat for (W4)."""
        closed = np.zeros_like(self.launches) if self.spec.portable else self._portages.copy()
        if not self.carried:
            closed |= self.launches & ~flagged(len(closed), self.launches_at(mooring))
        return closed

    def launches_at(self, mooring: Location | None) -> Ints:
        """The launching edges nearest to a moored boat, on its own bank if it has one."""
        topology, edges = self._topology, np.flatnonzero(self.launches)
        if mooring is None or not len(edges):
            return edges[:0]
        gaps = norm(topology.marks_of(topology.edges.heads[edges]) - mooring.point)
        reach = (2 * REACH if topology.pieces else REACH) + NEAR
        # A boat that was drawn up at a bridge has a point on its own side of it. Any other is on both.
        edges = edges[gaps <= min(gaps.min() + (1e-4 if mooring.bank else NEAR), reach)]
        if mooring.bank is None or not len(edges):
            return edges
        banks = (spot.bank or spot.point for spot in topology.locations_of(topology.edges.tails[edges]))
        gaps = norm(as_array(banks) - mooring.bank)
        return np.asarray(edges[gaps <= gaps.min() + 1e-4])

    def mooring_after(self, edges: Ints) -> Location | None:
        """Where the last landing among some edges leaves the boat."""
        topology, landings = self._topology, edges[(edges >= 0) & self.landings[edges]]
        if not len(landings):
            return None
        afloat, ashore = topology.locations_of(
            np.array([topology.edges.tails[landings[-1]], topology.edges.heads[landings[-1]]])
        )
        return Location(afloat.bank or afloat.point, ashore.bank or ashore.point)

    def portage_weights(self, prices: "dict[int, Price]") -> Floats:
        """Extra weights, so that landing above an obstacle and launching below it never beats a portage (W7).

        They steer the search, and are no part of a route's hours.
        """
        edges = self._topology.edges
        portage = self._pricer.rules.whole("W7.minutes")
        awkward = np.array(
            [
                edge
                for edge, price in prices.items()
                if self._topology.options[edges.options[edge]].by in ("down", "up")
                and (price.p_clear < 1 or price.toll or price.delay * 60 > sum(self._minutes))
            ],
            int,
        )
        beside = flagged(self._topology.size, edges.tails[awkward], edges.heads[awkward])
        extra = max(0, portage - sum(self._minutes)) / 120 * (1 + 1e-4) * self.carried
        return extra * (self.launches & beside[edges.heads] | self.landings & beside[edges.tails])

    def mooring(self) -> Location | None:
        """Where the party's boat lies, if that is on this level."""
        party, map = self._pricer.party, self._pricer.map
        at = (party.boat.at or party.at) if party.boat else None
        if self.carried or party.boat is None or at is None or party.level != map.id:
            return None
        return Location(map.locate(at), party.boat.bank)
