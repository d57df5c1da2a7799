"""What is found where a way meets a river (G2)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import NOTHING, Crossing, RoadClass
from fordwright.model.party import Party
from fordwright.model.positions import Position
from fordwright.model.traits import Traits
from fordwright.rules.chance import distribution
from fordwright.rules.crossing import Conditions
from fordwright.rules.dice import Band, Dice, RollRequest
from fordwright.rules.odds import Odds, mixed, odds, p_clear
from fordwright.rules.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class SiteFacts:
    way: RoadClass = "track"
    great: bool = False
    at_place: bool = False


@dataclass(frozen=True, slots=True)
class Found:
    kind: str
    traits: Traits = FrozenMap()

    def crossing(self, crossing_id: str, at: Position | None = None) -> Crossing:
        return Crossing(crossing_id, kind=self.kind, at=at, traits=self.traits)


def roll_site(rules: Rulebook, facts: SiteFacts, dice: Dice) -> Found:
    row = _roll_row(rules, facts, dice)
    while row is None and facts.at_place and len(_rows(rules, replace(facts, at_place=False))) > 1:
        dice.note("G2", "", "People who live on a river have some way over it, so that is rolled again.")
        row = _roll_row(rules, facts, dice)
    found = _built(rules, facts, row, dice)
    seen = rules.describe(rules.as_seen(found.crossing("")))
    dice.note("G2", "", "There is no way over here." if row is None else f"Found here: {seen}.")
    return found


@lru_cache(maxsize=256)
def site_mix(rules: Rulebook, facts: SiteFacts) -> Mapping[Found, Fraction]:
    """The chance of each thing that `roll_site` can find."""
    mix: dict[Found, Fraction] = {}
    for row, weight in _rows(rules, facts).items():
        for found, share in _builds(rules, facts, row).items():
            mix[found] = mix.get(found, 0) + weight * share
    return FrozenMap(mix)


@lru_cache(maxsize=256)
def site_p_clear(rules: Rulebook, facts: SiteFacts, party: Party, conditions: Conditions) -> Fraction:
    mix = site_mix(rules, facts)
    return Fraction(sum(mix[found] * p_clear(rules, found.crossing(""), party, conditions) for found in mix))


def site_odds(rules: Rulebook, facts: SiteFacts, party: Party, conditions: Conditions) -> Odds:
    mix = site_mix(rules, facts)
    return mixed((mix[found], odds(rules, found.crossing(""), party, conditions)) for found in mix)


def _rows(rules: Rulebook, facts: SiteFacts) -> dict[str | None, Fraction]:
    """The chance of each row of the table, once any "nothing" has been rolled again."""
    rows = distribution(lambda dice: _roll_row(rules, replace(facts, at_place=False), dice))
    if facts.at_place and None in rows and len(rows) > 1:
        nothing = rows.pop(None)
        return {row: share / (1 - nothing) for row, share in rows.items()}
    return rows


def _builds(rules: Rulebook, facts: SiteFacts, row: str | None) -> dict[Found, Fraction]:
    return distribution(lambda dice: _built(rules, facts, row, dice))


def _roll_row(rules: Rulebook, facts: SiteFacts, dice: Dice) -> str | None:
    table = f"G2.great_{facts.way}" if facts.great else f"G2.{facts.way}"
    return _roll_on(
        rules, table, dice, RollRequest(rules.dice("G2.die"), "", "what is there", "G2", (), "nothing")
    )


def _built(rules: Rulebook, facts: SiteFacts, row: str | None, dice: Dice) -> Found:
    if row is None:
        return Found(NOTHING)
    result = rules.sites[row]
    if not result.rolls_condition:
        return Found(result.kind, result.traits)
    table = "G2.highway_condition" if facts.way == "highway" else "G2.condition"
    request = RollRequest(rules.dice("G2.condition_die"), "", "its condition", "G2", secret=True)
    condition = _roll_on(rules, table, dice, request)
    return Found(result.kind, result.traits | ({"condition": condition} if condition else {}))


def _roll_on(rules: Rulebook, table: str, dice: Dice, request: RollRequest) -> str | None:
    rows = rules.keys(table)
    bands = tuple(Band(rules.span(f"{table}.{row}"), row.replace("-", " ")) for row in rows)
    return (*rows, None)[dice.band(replace(request, bands=bands))]
