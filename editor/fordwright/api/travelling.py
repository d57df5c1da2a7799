"""Takes a party along a planned route with no GM, and reports how it went."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from fordwright.api.planning import Planned
from fordwright.core.coins import Coins
from fordwright.core.errors import InputError
from fordwright.core.words import choose, listed
from fordwright.formats.journal import journal_lines
from fordwright.model.campaign import Campaign
from fordwright.model.commands import SetDate
from fordwright.model.game import Fate, Weather
from fordwright.model.links import Address
from fordwright.network.titles import title_of
from fordwright.play.engine import perform
from fordwright.play.travel.trip import Trip, travel
from fordwright.play.views.redaction import crossing_ids, redact
from fordwright.play.wording import money
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.weather import WEATHERS


class ReportedRoll(NamedTuple):
    who: str
    dice: str
    total: int
    rule: str


class ReportedEncounter(NamedTuple):
    day: int
    time: str
    text: str


@dataclass(frozen=True)
class TripReport:
    arrived: tuple[str, ...]
    harmed: tuple[str, ...]
    stranded: tuple[str, ...]
    destroyed: tuple[str, ...]
    toll: float
    rolls: tuple[ReportedRoll, ...]
    encounters: tuple[ReportedEncounter, ...]
    day: int
    time: str
    log: tuple[str, ...]
    text: str = field(default="", repr=False)
    """The referee's notes, as `fordwright travel` prints them."""


def dice_from(seed: int | None, totals: Iterable[int] | None) -> Dice:
    if seed is not None and totals is not None:
        raise InputError("The dice are either thrown or given.", "Give a seed or the totals, but not both.")
    return Dice.seeded(seed) if totals is None else Dice(list(totals))


def weather_named(word: str) -> Weather:
    return cast(Weather, choose(word, WEATHERS, "weather"))


def take_trip(
    campaign: Campaign, rules: Rulebook, planned: Planned, weather: Weather, dice: Dice
) -> tuple[Campaign, TripReport]:
    """Take a party along a route. It may be the players' own, but the dice meet the map as it really is."""
    if campaign.game and campaign.game.pending:
        raise InputError(
            "The saved game is in the middle of a roll.",
            "Finish it in the editor, or start a new game there.",
        )
    if planned.campaign.season != campaign.season:
        campaign = perform(campaign, rules, SetDate(planned.campaign.season))
    route = planned.route
    if planned.players:
        true = {known: own.id for own, known in _as_players_have_them(campaign).items()}
        passages = (
            replace(it, id=true.get(Address(route.level_at(it.start), it.id), it.id)) for it in route.passages
        )
        route = replace(route, passages=tuple(passages))
    trip = travel(
        campaign,
        rules,
        planned.party.id,
        route,
        weather,
        dice,
        route.level_at(0),
        planned.party.pace,
        from_memory=planned.players,
    )
    dice.finish()
    shown = _only_this_trip(trip)
    if planned.players:
        ids = _as_players_have_them(shown)
        trip = replace(trip, destroyed=tuple(ids[each] for each in trip.destroyed if each in ids))
        shown = redact(shown, rules)
    return trip.campaign, _report(planned, trip, shown)


def _as_players_have_them(campaign: Campaign) -> dict[Address, Address]:
    return {
        Address(map.id, own): Address(map.id, known)
        for map in campaign.levels
        for own, known in crossing_ids(campaign, map).items()
    }


def _only_this_trip(trip: Trip) -> Campaign:
    assert trip.campaign.game is not None
    journal = tuple(entry for entry in trip.campaign.game.journal if entry.step >= trip.first_step)
    return replace(trip.campaign, game=replace(trip.campaign.game, journal=journal))


def _report(planned: Planned, trip: Trip, shown: Campaign) -> TripReport:
    def names(ending: Fate) -> tuple[str, ...]:
        pairs = zip(planned.party.members, trip.fates, strict=True)
        return tuple(member.name for member, fate in pairs if fate == ending)

    assert shown.game is not None
    journal = shown.game.journal
    destroyed = {
        str(address): title_of(map, one)
        for map in shown.levels
        for one in map.crossings
        if one.destroyed and (address := Address(map.id, one.id)) in trip.destroyed
    }
    report = TripReport(
        arrived=names("across"),
        harmed=names("harmed"),
        stranded=names("stranded"),
        destroyed=tuple(destroyed),
        toll=trip.toll,
        rolls=tuple(
            ReportedRoll(one.who, one.dice, one.total, one.rule) for one in journal if one.total is not None
        ),
        encounters=tuple(
            ReportedEncounter(one.time.day, one.time.clock, one.text)
            for one in journal
            if one.kind == "encounter"
        ),
        day=shown.game.now.time.day,
        time=shown.game.now.time.clock,
        log=tuple(entry.text for entry in journal),
    )
    return replace(
        report, text="\n".join((*journal_lines(shown), "", *_ending(report, destroyed.values(), shown.coins)))
    )


def _ending(report: TripReport, destroyed: Iterable[str], coins: Coins) -> Iterator[str]:
    lists = {"Arrived": report.arrived, "Harmed": report.harmed, "Stranded": report.stranded}
    for heading, names in {**lists, "Destroyed": tuple(destroyed)}.items():
        if names:
            yield f"{heading}: {listed(list(names))}."
    if report.toll:
        yield f"Tolls paid: {money(report.toll, coins)}."
