"""What a stretch of time has changed, for the GM to see before accepting it."""

from collections.abc import Iterator
from typing import NamedTuple

from fordwright.core.coins import Coins
from fordwright.core.words import counted
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing
from fordwright.model.links import Address
from fordwright.model.map import Map
from fordwright.network.titles import heading_of
from fordwright.play.travel.halts import crossing_name
from fordwright.play.wording import money, opening
from fordwright.play.world.dates import date_of
from fordwright.play.world.upkeep import keeps_ledger
from fordwright.rules.rulebook import Rulebook


class Difference(NamedTuple):
    what: str
    was: str
    now: str
    grave: bool = False
    """A crossing has become worse to cross."""


def differences(before: Campaign, after: Campaign, rules: Rulebook) -> list[Difference]:
    """List what has changed: the date, then the crossings that have worsened, then the rest."""
    dates = (
        str(date_of(campaign, campaign.game.now.time.day if campaign.game else 1))
        for campaign in (before, after)
    )
    levels = list(zip(before.levels, after.levels, strict=True))
    balances = _balances(before), _balances(after)
    crossings = (each for old, new in levels for each in _crossings(old, new, rules, after.coins, *balances))
    found = sorted(crossings, key=lambda difference: not difference.grave)
    floods = (each for old, new in levels for each in _floods(old, new))
    return [Difference("Date", next(dates), next(dates)), *found, *floods]


def _balances(campaign: Campaign) -> dict[Address, float]:
    lines = campaign.game.ledger if campaign.game else ()
    return {Address(line.level, line.crossing): line.balance for line in lines}


def _crossings(
    before: Map, after: Map, rules: Rulebook, coins: Coins, *balances: dict[Address, float]
) -> Iterator[Difference]:
    for old, new in zip(before.crossings, after.crossings, strict=True):
        name = opening(crossing_name(before, rules, old))
        was, now = _state(rules, old), _state(rules, new)
        if was != now:
            yield Difference(name, was, now, grave=not old.destroyed)
        elif aged := _aged(rules, old, new):
            yield Difference(name, *aged)
        owed, owing = (each.get(Address(before.id, old.id), 0) for each in balances)
        if owed != owing and (keeps_ledger(old) or was == now):
            yield Difference(f"{name}: upkeep", balance_text(owed, coins), balance_text(owing, coins))


def balance_text(balance: float, coins: Coins) -> str:
    return f"{money(abs(balance), coins)} {'in hand' if balance > 0 else 'short'}" if balance else "paid up"


def _state(rules: Rulebook, crossing: Crossing) -> str:
    return "destroyed" if crossing.destroyed else rules.describe(crossing)


def _aged(rules: Rulebook, old: Crossing, new: Crossing) -> tuple[str, str] | None:
    specs = rules.kind(old.kind).traits.values()
    counts = [
        spec
        for spec in specs
        if spec.type in ("whole", "number") and spec.value_in(old.traits) != spec.value_in(new.traits)
    ]
    was, now = (
        ", ".join(f"{spec.label.lower()} {spec.describe(spec.value_in(each.traits))}" for spec in counts)
        for each in (old, new)
    )
    return (was, now) if counts else None


def _floods(before: Map, after: Map) -> Iterator[Difference]:
    for old, new in zip(before.rivers, after.rivers, strict=True):
        if old.flood_days != new.flood_days:
            was, now = (
                f"in flood for {counted(river.flood_days, 'day')}" if river.flood_days else "not in flood"
                for river in (old, new)
            )
            yield Difference(heading_of(before, old), was, now)
