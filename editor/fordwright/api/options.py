"""The keyword arguments of the public API, and the parties, seasons and stops that they name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias, TypedDict, cast, get_args

from fordwright.core.errors import InputError
from fordwright.core.words import choose, fold, quoted, suggestion
from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.model.map import Map
from fordwright.model.party import Party
from fordwright.model.positions import Position
from fordwright.network.graph.routes import OBJECTIVES, Objective
from fordwright.network.lookup import find_position, other_reading

Tell: TypeAlias = Callable[[str], object]
"""Passes a note or a warning on to the user."""


class _Shared(TypedDict, total=False):
    via: Sequence[str]
    by: str
    party: str | None
    season: str | None
    players: bool
    printed_numbers: bool


class RouteOptions(_Shared, total=False):
    ways_only: bool
    pace: str | None


class ExportChoices(_Shared, total=False):
    level: str
    start: str | None
    end: str | None
    area: str | None
    theme: str | None
    hide: Sequence[str]
    bare: bool
    hex_px: float | None
    paper: str
    poster: float | None
    gazetteer: bool
    obsidian: bool
    webp: bool
    tokens: bool
    crossing: str | None
    all_crossings: bool
    view: str | None
    squares: str | None
    square_px: float | None
    align: bool
    no_roofs: bool


def known_options(given: Mapping[str, object], options: type) -> None:
    """Raise TypeError for a misspelt keyword, as Python does for an ordinary function."""
    known = options.__annotations__
    for name in sorted(given.keys() - known.keys()):
        raise TypeError(f"There is no option {quoted(name)}. {suggestion(name, list(known))}")


def words_of(words: Sequence[str]) -> Sequence[str]:
    """Return an argument as a list of words. One string counts as a list of one."""
    return [words] if isinstance(words, str) else words


def objective_named(word: str, what: str = "kind of route") -> Objective:
    return cast(Objective, choose(word, OBJECTIVES, what))


def in_season(campaign: Campaign, season: str | None) -> Campaign:
    if not season:
        return campaign
    return replace(campaign, season=cast(Season, choose(season, get_args(Season), "season")))


def party_named(campaign: Campaign, wanted: str | None) -> Party:
    if wanted is None:
        return campaign.first_party
    alike = (party for party in campaign.parties if fold(wanted) in (fold(party.id), fold(party.title)))
    if party := campaign.find_party(wanted) or next(alike, None):
        return party
    ids = [party.id for party in campaign.parties]
    remedy = suggestion(wanted, ids) if ids else "The map has none, so leave --party out."
    raise InputError(f"There is no party {quoted(wanted)}.", remedy)


def position_named(map: Map, text: str, *, printed: bool, tell: Tell) -> Position:
    """Find the position that a stop names, and say so if a hex number could mean either of two hexes."""
    position = find_position(map, text, printed=printed)
    if not printed and other_reading(map, text):
        tell(
            f"note: {text} is read with the column first, so it is the hex that the map prints as "
            f"{map.hex_number_at(map.locate(position))}. Add --printed-numbers to read it as printed."
        )
    return position
