"""Steps that act on the party rather than on a crossing: time, rations, conditions, tables and encounters.

Like every step, they only record changes in a `State`. Their keys can't be the name of a pack's own trait,
so a pack is free to have a trait called `hour` or `rations`.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from fordwright.core.frozen import FrozenMap
from fordwright.model.party import LEVEL
from fordwright.rules.dice import Dice, LogLine
from fordwright.rules.formulas import Formula, Values
from fordwright.rules.steps import Block, Chance, Spread, State, merged
from fordwright.rules.tables import Tables

CLOCK = "@clock"
"""Hours since the midnight that began day 1, when the steps started."""
SPENT = "@spent"
"""Minutes that the steps have taken."""
WEATHER = "@weather"
RATIONS = "@rations"
HALT = "@halt"
LOST = "@lost"
ENCOUNTER = "@encounter"
SUGGESTED = "@suggested"
"""The condition that a harm implies."""
MEMBERS = "@members"
TABLES = "@tables"
SURROUNDINGS = "@surroundings"

MOST_MINUTES = 366 * 24 * 60


@dataclass(frozen=True, slots=True)
class Effects:
    """What some steps did to a party."""

    minutes: Fraction = Fraction(0)
    rations: Fraction | None = None
    """The new amount, if it changed."""
    halt: bool = False
    encounter: bool = False
    lost: bool | None = None
    counters: FrozenMap[str, Any] = FrozenMap()
    travellers: FrozenMap[tuple[int, str], Any] = FrozenMap()
    """New attributes and levels of conditions, by the member's index and the key."""

    @classmethod
    def of(cls, state: State, counters: Collection[str] = ()) -> "Effects":
        changes = dict(sorted(state.changes))
        own = (key.partition("/") for key in changes if "/" in key)
        return cls(
            Fraction(changes.get(SPENT, 0)),
            changes.get(RATIONS),
            HALT in changes,
            ENCOUNTER in changes,
            changes.get(LOST),
            FrozenMap((key, changes[key]) for key in counters if key in changes),
            FrozenMap(((int(index), key), changes[f"{index}/{key}"]) for index, _, key in own),
        )


def filed_under(state: State, index: int, personal: Collection[str]) -> State:
    """Mark the changes to personal keys as one member's, so that the next member doesn't read them."""
    changes = ((f"{index}/{key}" if key in personal else key, value) for key, value in state.changes)
    return State(frozenset(changes), state.end)


def _taken_out(state: State, index: int) -> State:
    return State(frozenset((key.removeprefix(f"{index}/"), value) for key, value in state.changes), state.end)


@dataclass(frozen=True, slots=True)
class Spend:
    minutes: Formula

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        now = state.over(values)
        return {state.setting(SPENT, min(now.get(SPENT, 0) + max(self.minutes.of(now), 0), MOST_MINUTES)): 1}


@dataclass(frozen=True, slots=True)
class AddRations:
    """A step that changes a party's rations, if they are counted (J3)."""

    amount: Formula

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        now = state.over(values)
        if now.get(RATIONS) is None:
            return {state: 1}
        return {state.setting(RATIONS, Fraction(max(0, min(now[RATIONS] + self.amount.of(now), 10**9)))): 1}


@dataclass(frozen=True, slots=True)
class ChangeLevel:
    """Give a traveller a level of a condition, or take one off."""

    condition: str
    by: int
    most: int

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        key = LEVEL + self.condition
        level = state.over(values).get(key, 0)
        changed = max(0, min(level + self.by, self.most))
        return {state if changed == level else state.setting(key, changed): 1}


@dataclass(frozen=True, slots=True)
class Draw:
    """Roll on a named table or, with no name, on the one for an encounter here. The result is only words."""

    rule: str
    table: str
    secret: bool

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        chance.narrate(lambda dice: self._tell(dice, values))
        return {state if self.table else state.setting(ENCOUNTER, True): 1}

    def _tell(self, dice: Dice, values: Values) -> None:
        tables: Tables = values[TABLES]
        if not self.table:
            table = tables.for_encounter(values[SURROUNDINGS])
            met = tables.roll(table, dice, self.rule, secret=True).text if table else "the GM says what"
            dice.log.append(
                LogLine(self.rule, "", f"Encounter: {met.rstrip('.')}.", secret=True, encounter=True)
            )
        elif table := tables.by_name.get(self.table):
            result = tables.roll(table, dice, self.rule, self.secret)
            dice.note(self.rule, "", f"{table.name}: {result.text.rstrip('.')}.", self.secret)
        else:
            dice.note(self.rule, "", f"There is no table “{self.table}” to roll on.", secret=True)


@dataclass(frozen=True, slots=True)
class ForMembers:
    """Take some steps for each member of the given kinds, or only for the one who scores highest."""

    kinds: tuple[str, ...]
    then: Block
    personal: frozenset[str]
    """The keys that belong to a traveller."""
    score: Formula | None = None

    def run(self, chance: Chance, values: Values, state: State) -> Spread:
        members: Mapping[int, Values] = {
            index: {**values, **own} for index, own in enumerate(values[MEMBERS]) if own["kind"] in self.kinds
        }
        chosen = list(members)
        if (score := self.score) and chosen:
            chosen = [max(chosen, key=lambda index: score.of(_taken_out(state, index).over(members[index])))]
        spread: Spread = {state: 1}
        for index in chosen:
            spread = merged(
                (weight, {filed_under(after, index, self.personal): share})
                for before, weight in spread.items()
                for after, share in self.then.run(chance, members[index], _taken_out(before, index)).items()
            )
        return spread
