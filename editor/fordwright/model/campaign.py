"""A campaign: its levels, the links between them, its parties and the one game."""

from dataclasses import dataclass, replace

from fordwright.core.coins import NO_COINS, Coins
from fordwright.core.errors import InputError
from fordwright.core.words import quoted, suggestion
from fordwright.model.features import Place, Season
from fordwright.model.game import Game
from fordwright.model.links import Address, Link
from fordwright.model.map import FIRST_LEVEL, Map
from fordwright.model.party import LONE_TRAVELLER, Party
from fordwright.model.positions import AtPlace
from fordwright.model.tables import Table
from fordwright.model.year import Calendar


@dataclass(frozen=True, kw_only=True)
class Campaign:
    """Everything that one map file holds."""

    season: Season = "summer"
    calendar: Calendar = Calendar()
    coins: Coins = NO_COINS
    rules: str | None = None
    levels: tuple[Map, ...] = (Map(),)
    """Never empty. The first has the id FIRST_LEVEL."""
    links: tuple[Link, ...] = ()
    parties: tuple[Party, ...] = ()
    tables: tuple[Table, ...] = ()
    """The GM's own random tables."""
    game: Game | None = None

    @classmethod
    def of(cls, map: Map) -> "Campaign":
        """Make a campaign whose only level is this map."""
        return cls(levels=(replace(map, id=FIRST_LEVEL) if map.id else map,))

    @property
    def first_level(self) -> Map:
        return self.levels[0]

    @property
    def first_party(self) -> Party:
        return self.parties[0] if self.parties else LONE_TRAVELLER

    def find_level(self, level_id: str) -> Map | None:
        return next((map for map in self.levels if map.id == level_id), None)

    def level(self, level_id: str) -> Map:
        if map := self.find_level(level_id):
            return map
        ids = [map.id for map in self.levels[1:]]
        remedy = suggestion(level_id, ids) if ids else "The campaign has only one map."
        raise InputError(f"There is no level {quoted(level_id)}.", remedy)

    def with_level(self, map: Map) -> "Campaign":
        """Replace the level of the same id, or add this one at the end.

        The links of a place that has gone go with it, and a party that was pinned there stays where it is.
        """
        old = self.find_level(map.id)
        if old is None:
            return replace(self, levels=(*self.levels, map))
        if old is map:
            return self
        result = replace(self, levels=tuple(map if each is old else each for each in self.levels))
        if old.places is not map.places:
            kept = {place.id for place in map.places}
            for place in (place for place in old.places if place.id not in kept):
                result = result._without_place(old, place)
        return result

    def find_party(self, party_id: str) -> Party | None:
        return next((party for party in self.parties if party.id == party_id), None)

    def is_players(self, party_id: str) -> bool:
        return (self.find_party(party_id) or LONE_TRAVELLER).side == "players"

    def with_party(self, party: Party) -> "Campaign":
        """Replace the party of the same id, or add this one at the end."""
        parties = {old.id: old for old in self.parties} | {party.id: party}
        return replace(self, parties=tuple(parties.values()))

    def without_party(self, party_id: str) -> "Campaign":
        return replace(self, parties=tuple(party for party in self.parties if party.id != party_id))

    def _without_place(self, map: Map, place: Place) -> "Campaign":
        spot = map.locate(place.at) if isinstance(place.at, AtPlace) else place.at
        pin, address = (map.id, AtPlace(place.id)), Address(map.id, place.id)

        def unpinned(party: Party) -> Party:
            if party.boat and (party.level, party.boat.at) == pin:
                party = replace(party, boat=replace(party.boat, at=spot))
            return replace(party, at=spot) if (party.level, party.at) == pin else party

        return replace(
            self,
            links=tuple(link for link in self.links if address not in (link.start, link.end)),
            parties=tuple(unpinned(old) for old in self.parties),
        )
