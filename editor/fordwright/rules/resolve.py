"""Take a party over one crossing, roll by roll."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeAlias

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Crossing
from fordwright.model.party import Party
from fordwright.rules.chance import play_out
from fordwright.rules.crossing import Conditions, barred, people_in, shared_values, turns
from fordwright.rules.dice import Band, Dice, LogLine, NeedsRoll, RollRequest
from fordwright.rules.drawbridge import DRAWBRIDGE, passage_notes
from fordwright.rules.effects import SUGGESTED, TABLES, Effects, filed_under
from fordwright.rules.notation import DiceSpec, TotalRange
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.steps import DESTROYED, UNTOUCHED, Block, End, State, can_end
from fordwright.rules.tables import Tables

Outcome: TypeAlias = Literal["across", "harmed", "stranded"]

ON_THE_SPAN = "C6"
"""The rule cited by the line that says a traveller has rolled, but is not off the crossing yet."""

_TOLD: dict[Outcome, str] = {
    "across": "is across",
    "harmed": "is harmed",
    "stranded": "is stranded on the near bank",
}


@dataclass(frozen=True, slots=True)
class Overrules:
    """The GM's rulings, which replace what the dice say. Members are given by their index in the party."""

    outcomes: FrozenMap[int, Outcome] = FrozenMap()
    """These replace results after the rolls, so totals already typed stay good."""
    unrolled: frozenset[int] = frozenset()
    """Members who make no rolls."""
    destroyed: bool | None = None
    """False makes the crossing hold, whatever is rolled."""


NO_OVERRULES = Overrules()


@dataclass(frozen=True, slots=True)
class Resolution:
    outcomes: tuple[Outcome, ...]
    """In party order."""
    crossing: Crossing
    """As the party leaves it."""
    effects: Effects = Effects()
    suggested: FrozenMap[int, str] = FrozenMap()
    """The condition that the steps suggest for a harmed member, by index (J2)."""


def resolve(
    rules: Rulebook,
    crossing: Crossing,
    party: Party,
    conditions: Conditions,
    dice: Dice,
    overrules: Overrules = NO_OVERRULES,
    tables: Tables | None = None,
    passed: str = _TOLD["across"],
) -> Resolution:
    """Take the party over. `tables` are those that steps roll on, if the map adds any to the packs'.

    `passed` is what the log says of one who comes to no harm.
    """
    passage = _Passage(rules, crossing, party, conditions, dice, overrules, tables, passed)
    if why := barred(rules, crossing, party, conditions):
        dice.note("C5", "", why)
    else:
        passage.cross()
    return passage.overruled()


def age(rules: Rulebook, crossing: Crossing, years: int, dice: Dice) -> Crossing:
    """Return the crossing as it is after some years without upkeep (U6, U7)."""
    yearly, state = rules.kind(crossing.kind).procedure.yearly, UNTOUCHED
    values = shared_values(rules, crossing, Party(""), Conditions())
    for _ in range(years if yearly.steps and not crossing.destroyed else 0):
        state = play_out(yearly, dice, values, state)
        if state.destroyed:
            break
    return _changed(crossing, state)


def uncover(rules: Rulebook, crossing: Crossing, dice: Dice) -> Crossing:
    """Make the rolls that belong to the crossing itself, such as for rot, and return it (U6, U7)."""
    values = shared_values(rules, crossing, Party(""), Conditions())
    return _changed(crossing, play_out(rules.kind(crossing.kind).procedure.first, dice, values))


def outcome_of(end: End | None) -> Outcome:
    """How the end of a turn leaves those who took it, before a collapse or a pick is dealt with."""
    if end == "harmed":
        return "harmed"
    return "stranded" if end in ("stranded", "collapse") else "across"


def survives_collapse(
    rules: Rulebook, crossing: Crossing, alone: Party, conditions: Conditions, dice: Dice
) -> bool:
    """Whether a party of one, already on a crossing as it goes down, comes to no harm."""
    procedure, (traveller,) = rules.kind(crossing.kind).procedure, alone.members
    if not procedure.collapse or traveller.kind not in procedure.rollers:
        return False
    values = {**shared_values(rules, crossing, alone, conditions), **rules.traveller_values(traveller)}
    return play_out(procedure.collapse, dice, values, UNTOUCHED).end != "harmed"


def after_collapse(before: Outcome, end: End | None) -> Outcome:
    """The outcome after the collapse steps. One who survives stays on the bank that they had reached (G9)."""
    return before if end is None else outcome_of(end)


def _changed(crossing: Crossing, state: State) -> Crossing:
    traits = {
        key: float(value) if isinstance(value, Fraction) else value
        for key, value in sorted(state.changes)
        if key != DESTROYED and key.isidentifier()
    }
    return replace(crossing, traits=crossing.traits | traits, destroyed=crossing.destroyed or state.destroyed)


class _Passage:
    """One party's attempt at one crossing, with real dice."""

    def __init__(
        self,
        rules: Rulebook,
        crossing: Crossing,
        party: Party,
        conditions: Conditions,
        dice: Dice,
        overrules: Overrules,
        tables: Tables | None,
        passed: str,
    ) -> None:
        self._words: dict[Outcome, str] = {**_TOLD, "across": passed}
        self._rules, self._crossing, self._party = rules, crossing, party
        self._conditions, self._dice, self._overrules = conditions, dice, overrules
        self._kind = rules.kind(crossing.kind)
        self._procedure = self._kind.procedure
        self._values = {
            **shared_values(rules, crossing, party, conditions),
            **({TABLES: tables} if tables else {}),
        }
        self._suggestion = ""
        self._suggested: dict[int, str] = {}
        self._state = UNTOUCHED
        self._outcomes: list[Outcome] = ["stranded"] * len(party.members)
        self._told: dict[int, Outcome] = {}

    def cross(self) -> None:
        if self._kind.close_up == DRAWBRIDGE:
            self._dice.log += passage_notes(
                self._rules, self._crossing, self._party, self._conditions.from_hinge
            )
        if self._party.members:
            self._run(self._procedure.first)
        # This goes by the kind and not by its state, which the wording would give away to players.
        shared = self._party.crosses == "together" and can_end(self._procedure.each, "collapse")
        for turn in turns(self._rules, self._crossing, self._party):
            if self._state.destroyed:
                break
            lines_before = len(self._dice.log)
            self._take(turn)
            waiting = [index for index in turn if shared and self._outcomes[index] == "across"]
            self._tell(index for index in turn if index not in waiting)
            if not self._state.destroyed and turn.stop < len(self._outcomes):
                self._tell_waiting(waiting, self._dice.log[lines_before:])

    def overruled(self) -> Resolution:
        self._tell(range(len(self._outcomes)))
        for index, outcome in sorted(self._overrules.outcomes.items()):
            if index in range(len(self._outcomes)) and outcome != self._told.get(index):
                self._outcomes[index] = outcome
                name = self._party.members[index].name
                self._dice.note_outcome(name, outcome, f"The GM rules that {name} {self._words[outcome]}.")
        crossing = _changed(self._crossing, self._state)
        if self._overrules.destroyed and not crossing.destroyed:
            self._dice.note("C3", "", f"The GM rules that {crossing.title} is destroyed.")
            crossing = replace(crossing, destroyed=True)
        return Resolution(
            tuple(self._outcomes), crossing, Effects.of(self._state), FrozenMap(self._suggested)
        )

    def _take(self, turn: range) -> None:
        end = None
        if self._procedure.trips:
            end = self._run(self._procedure.each) if set(turn) - self._overrules.unrolled else None
        elif self._rolls(turn.start):
            end = self._run(self._procedure.each, turn.start)
        for index in turn:
            self._outcomes[index] = outcome_of(end)
        if end == "one-harmed":
            self._pick(people_in(turn, self._party.members))
        elif end == "collapse":
            self._collapse(range(len(self._outcomes)) if self._party.crosses == "together" else turn, turn)

    def _rolls(self, index: int) -> bool:
        member = self._party.members[index]
        return member.kind in self._procedure.rollers and index not in self._overrules.unrolled

    def _run(self, block: Block, index: int | None = None) -> End | None:
        own = {} if index is None else self._rules.traveller_values(self._party.members[index])
        after = play_out(block, self._dice, {**self._values, **own}, self._state)
        self._suggestion = dict(after.changes).get(SUGGESTED, "")
        self._state, end = State(after.changes - {(SUGGESTED, self._suggestion)}), after.end
        if index is not None:
            self._state = self._filed(index)
        if self._overrules.destroyed is False and (after.destroyed or end == "collapse"):
            self._dice.note("C3", "", f"The GM rules that {self._crossing.title} holds.")
            self._state = self._state.setting(DESTROYED, False)
            return None if end == "collapse" else end
        return end

    def _filed(self, index: int) -> State:
        """File a member's own changes, in place of their earlier changes to the same keys."""
        replaced = {f"{index}/{key}" for key, _ in self._state.changes}
        kept = frozenset(pair for pair in self._state.changes if pair[0] not in replaced)
        return filed_under(State(kept), index, self._procedure.personal)

    def _pick(self, people: list[int]) -> None:
        if not people:
            return
        names = (self._party.members[index].name for index in people)
        bands = tuple(Band(TotalRange(face, face), name) for face, name in enumerate(names, 1))
        rule = self._dice.log[-1].rule if self._dice.log else "C3"
        request = RollRequest(DiceSpec(1, len(people)), self._crossing.title, "who it is", rule, bands)
        self._outcomes[people[self._dice.band(request)]] = "harmed"

    def _collapse(self, on_it: range, turn: range) -> None:
        self._state = self._state.setting(DESTROYED, True)
        for index in on_it:
            # One who was harmed or turned back earlier has left the span.
            if (
                index < turn.start and self._outcomes[index] != "across"
            ) or index in self._overrules.unrolled:
                continue
            try:
                end = self._run(self._procedure.collapse, index) if self._rolls(index) else "harmed"
            except NeedsRoll as need:
                need.collapsed = True
                raise
            self._outcomes[index] = after_collapse(self._outcomes[index], end)
            self._tell([index])

    def _tell_waiting(self, indexes: Iterable[int], lines: list[LogLine]) -> None:
        """Log that those who cross together are not across until the last has rolled (C6)."""
        if any(line.request for line in lines):
            secret = all(line.secret for line in lines)
            for name in (self._party.members[index].name for index in indexes):
                self._dice.note(ON_THE_SPAN, name, f"{name} is safe so far, but still on the span.", secret)

    def _tell(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            outcome, name = self._outcomes[index], self._party.members[index].name
            excused = index in self._overrules.unrolled and index in self._overrules.outcomes
            if self._told.get(index) != outcome and not excused:
                self._told[index] = outcome
                if outcome == "harmed" and self._suggestion:
                    self._suggested[index] = self._suggestion
                self._dice.note_outcome(name, outcome, f"{name} {self._words[outcome]}.")
