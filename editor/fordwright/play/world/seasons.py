"""What seasons bring while no daily weather is rolled: floods, and the rebuilding of bridges (G17)."""

from collections.abc import Mapping
from dataclasses import replace

from fordwright.model.calendar import SEASONS_IN_YEAR
from fordwright.model.features import Crossing, River
from fordwright.model.game import Flood
from fordwright.network.sites.build_sites import dimensions_of
from fordwright.network.sites.survey import survey
from fordwright.network.titles import title_of
from fordwright.play.context import StepContext
from fordwright.play.travel.halts import crossing_name
from fordwright.play.wording import opening
from fordwright.play.world import floods, upkeep
from fordwright.play.world.dates import date_in
from fordwright.rules.dice import Band, RollRequest
from fordwright.rules.specs import REVEALED

_WEAR = (upkeep.CONDITION, "state", "weakened", "rotten", "years_neglected", "age_years", "beam_years")


class Seasons:
    """Follows one stretch of time, day by day."""

    def __init__(self, context: StepContext, last_day: int) -> None:
        self._context, self._last_day = context, last_day
        self._travellers: dict[str, Mapping[str, float]] = {}

    def begin_day(self) -> None:
        """Start a day.

        A season's floods come in its middle, so that short stretches add up to the same odds.
        """
        context = self._context
        date = date_in(context.campaign, context.now.date_shift, context.now.time.day)
        if date.day == 1:
            context.on_every_level(self._save_for_rebuilding)
        if date.day == context.campaign.calendar.days_in(date.season) // 2 + 1:
            context.on_every_level(self._roll_for_floods)

    def _roll_for_floods(self, context: StepContext) -> None:
        """A flood that could harm nothing, and would be over before the time is, is not rolled."""
        rules, placements = context.rules, survey(context.map).placements
        at_risk = {
            river
            for crossing in context.map.crossings
            if not crossing.destroyed
            and (rules.kind(crossing.kind).procedure.swept_away or floods.may_weaken(rules, crossing))
            for river in placements[crossing.id].rivers
        }
        may_last = context.now.time.day + rules.dice("G13.days").high > self._last_day
        for river in context.map.rivers:
            if river.kind == "water" and (may_last or river.id in at_risk):
                self._roll_for_flood(context, river)

    def _roll_for_flood(self, context: StepContext, river: River) -> None:
        rules, season, name = context.rules, context.campaign.season, title_of(context.map, river)
        row = "spring" if season == "spring" else "other"
        bands = (Band(rules.span(f"G17.{row}_floods"), "a flood"),)
        chance = RollRequest(
            rules.dice(f"G17.{row}_die"), "", f"{season} on {name}", "G17", bands, "no flood"
        )
        length = RollRequest(rules.dice("G13.days"), "", f"the days of the flood on {name}", "G17")
        with context.about(secret=True):
            days = max(context.dice.roll(length), 1) if context.dice.test(chance) else 0
        if days:
            floods.strike(
                context, Flood(level=context.level, river=river.id, start=context.now.time, days=days)
            )

    def _save_for_rebuilding(self, context: StepContext) -> None:
        """What a fallen bridge would earn is put by, if that would pay for its upkeep."""
        rules, latest = context.rules, upkeep.latest_lines(context)
        for crossing in context.map.crossings:
            if not (crossing.destroyed and upkeep.keeps_ledger(crossing)):
                continue
            if dimensions_of(context.map, rules, crossing).family not in ("bridge", "causeway"):
                continue
            line = upkeep.accounts(context, crossing, None, self._would_cross(context, crossing))
            funds, cost = upkeep.funds_in(line), line.cost or float(rules.number("G12.upkeep"))
            if not funds or funds < cost:
                continue
            saved = max(latest[crossing.id].balance, 0) + funds if crossing.id in latest else funds
            stone = rules.trait(crossing, "material") == "stone" or rules.is_like(
                crossing.kind, "stone-bridge"
            )
            years = float(rules.number("G17.stone_years" if stone else "G17.timber_years"))
            line = replace(line, cost=0, balance=round(saved, 2), remark="put by for rebuilding")
            if saved >= years * SEASONS_IN_YEAR * cost:
                line = replace(line, cost=line.balance, balance=0, remark="rebuilt")
                _rebuild(context, crossing)
            context.ledger.append(line)

    def _would_cross(self, context: StepContext, crossing: Crossing) -> float:
        """Return the travellers who would use a crossing in a quarter, if every bridge stood."""
        if not crossing.toll.person or (crossing.upkeep and crossing.upkeep.tolls is not None):
            return 0
        if context.level not in self._travellers:
            from fordwright.network.questions.traffic import traffic  # Kept out of start-up.

            standing = tuple(_as_new(each) if each.destroyed else each for each in context.map.crossings)
            whole = replace(context.map, crossings=standing)
            self._travellers[context.level] = traffic(
                whole, context.campaign.season, context.rules
            ).by_crossing
        return self._travellers[context.level].get(crossing.id, 0)


def _as_new(crossing: Crossing) -> Crossing:
    traits = crossing.traits.without(REVEALED, *_WEAR)
    return replace(
        crossing,
        traits=traits,
        destroyed=False,
        close_up=crossing.close_up and crossing.close_up.as_prepared(),
    )


def _rebuild(context: StepContext, crossing: Crossing) -> None:
    context.map = context.map.with_item(_as_new(crossing))
    with context.happening(crossing):
        context.say(f"{opening(crossing_name(context.map, context.rules, crossing))} is rebuilt.", rule="G17")
