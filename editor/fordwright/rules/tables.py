"""Check random tables, choose the one for an encounter, and roll on them."""

import graphlib
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import fold, quoted, suggestion
from fordwright.model.tables import EncounterArea, Table
from fordwright.rules.dice import Dice, RollRequest
from fordwright.rules.notation import ENDLESS, DiceSpec, TotalRange

RULE = "J1"
MOST_ROLLS = 100
"""That one result can call for, with its dice and the tables that it names."""
NO_RESULT = "nothing"

_CALL = r"\[\[(?P<table>[^\[\]]+)\]\]"
_CLAUSE_END = re.compile(r"[,;:.!?](?:\s|$)")
_CALL_OR_DICE = re.compile(
    _CALL + r"|(?<![\w.])(?P<dice>\d*[dD](?:\d+|%)(?: ?[x×*] ?\d+)?(?:[+-]\d+)?)(?!\w)", re.ASCII
)


class TableResult(NamedTuple):
    table: str
    dice: DiceSpec
    total: int
    text: str
    """With its own dice and tables rolled."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """The words by which an encounter table is chosen. A thing can go by several, such as its id and kind."""

    crossing: Collection[str] = ()
    region: Collection[str] = ()
    way: Collection[str] = ()
    terrain: Collection[str] = ()
    night: bool = False


def ranges_in(totals: str) -> tuple[TotalRange, ...]:
    """The ranges in `1-3`, `11,12` or `96-00`, where 00 is 100."""
    return tuple(TotalRange.parse(re.sub(r"(?<!\d)00(?!\d)", "100", part)) for part in totals.split(","))


@lru_cache(maxsize=512)
def dice_of(table: Table) -> DiceSpec:
    """The stated dice, or else those that span its totals: 1d6 for 1 to 6, and 2d6 for 2 to 12."""
    if table.dice:
        return DiceSpec.parse(table.dice)
    ends = [
        end for totals in table.results for span in ranges_in(totals) for end in span if abs(end) < ENDLESS
    ]
    low, high = min(ends, default=1), max(ends, default=1)
    if low > 1 and high % low == 0 and high // low in (3, 4, 6, 8, 10, 12, 20) and low <= 4:
        return DiceSpec.parse(f"{low}d{high // low}")
    return DiceSpec.parse(f"d{high - low + 1}{low - 1:+}" if low < 1 else f"d{high}")


def calls_in(text: str) -> list[str]:
    """The names of the tables that a result calls."""
    return [name.strip() for name in re.findall(_CALL, text)]


class Tables:
    """The tables in force. Each layer's tables hide those of the same name in the layers after it."""

    def __init__(self, *layers: Iterable[Table]) -> None:
        self._layers = [tuple(layer) for layer in layers]
        self.by_name: Mapping[str, Table] = {
            fold(table.name): table for layer in reversed(self._layers) for table in layer
        }

    def named(self, name: str) -> Table:
        if table := self.by_name.get(fold(name)):
            return table
        names = [table.name for table in self.by_name.values()]
        remedy = suggestion(name, names) if names else "Add a table first."
        raise InputError(f"There is no table {quoted(name)}.", remedy)

    def for_encounter(self, around: Surroundings) -> Table | None:
        """Choose the most specific table that fits, from the first layer that has one."""
        for layer in self._layers:
            fitting = [
                (_particularity(table.encounters), -index, table)
                for index, table in enumerate(layer)
                if table.encounters and _fits(table.encounters, around)
                if self.by_name[fold(table.name)] is table
            ]
            if fitting:
                return max(fitting, key=lambda found: found[:2])[2]
        return None

    def roll(self, table: Table, dice: Dice, rule: str = RULE, secret: bool = False) -> TableResult:
        """Roll on a table, then the dice and tables in its result from left to right."""
        last_allowed = len(dice.totals) + MOST_ROLLS

        def thrown(spec: DiceSpec, purpose: str) -> int:
            if len(dice.totals) >= last_allowed:
                cause = f"One result of {quoted(table.name)} calls for more than {MOST_ROLLS} rolls."
                raise InputError(cause, "Have its results call fewer tables.")
            return dice.roll(RollRequest(spec, "", purpose, rule, secret=secret))

        def on(current: Table) -> TableResult:
            total = thrown(dice_of(current), f"the table {quoted(current.name)}")
            text = next(
                (text for totals, text in current.results.items() if _holds(totals, total)), NO_RESULT
            )
            return TableResult(current.name, dice_of(current), total, _CALL_OR_DICE.sub(filled, text))

        def filled(match: re.Match[str]) -> str:
            if match["table"]:
                called = self.by_name.get(fold(match["table"]))
                return on(called).text if called else match["table"]
            try:
                spec = DiceSpec.parse(match["dice"])
            except InputError:
                return match[0]
            before = _CLAUSE_END.split(match.string[: match.start()])[-1]
            after = _CLAUSE_END.split(match.string[match.end() :])[0]
            return str(thrown(spec, f"the number in {quoted((before + match[0] + after).strip())}"))

        return on(table)

    def check(self, own: Iterable[Table], blame: Callable[[Table, str, InputError], InputError]) -> list[str]:
        """Return warnings about some of the tables, and raise for bad dice, a bad range or a loop.

        `blame` is given the table and the totals of the result at fault, and adds its line to the error.
        """
        own = list(own)
        for table in own:
            totals = ""
            try:
                for totals in table.results:
                    ranges_in(totals)
                totals = ""
                dice_of(table)
            except InputError as error:
                raise blame(table, totals, error) from None
        self._refuse_loops(own, blame)
        return [
            f"The table {quoted(table.name)} {fault}." for table in own for _, fault in self.faults(table)
        ]

    def _refuse_loops(self, own: list[Table], blame: Callable[[Table, str, InputError], InputError]) -> None:
        calls = {
            key: {fold(name): totals for totals, text in table.results.items() for name in calls_in(text)}
            for key, table in self.by_name.items()
        }
        try:
            graphlib.TopologicalSorter(calls).prepare()
        except graphlib.CycleError as cycle:
            loop = cycle.args[1][:0:-1]
            start = next((index for index, key in enumerate(loop) if self.by_name[key] in own), 0)
            loop = [*loop[start:], *loop[: start + 1]]
            chain = " calls ".join(quoted(self.by_name[key].name) for key in loop)
            error = InputError(f"These tables would never stop: {chain}.", "Take one of the calls out.")
            raise blame(self.by_name[loop[0]], calls[loop[0]][loop[1]], error) from None

    def faults(self, table: Table) -> Iterator[tuple[str, str]]:
        """List a table's warnings, each with the totals of the result that is nearest to the fault."""
        dice = dice_of(table)
        spans = [span for totals in table.results for span in ranges_in(totals)]
        counts = {total: sum(total in span for span in spans) for total in dice.totals}
        if gaps := [total for total, count in counts.items() if not count]:
            after = (totals for totals in table.results if ranges_in(totals)[0].low > gaps[0])
            yield next(after, ["", *table.results][-1]), f"has no result for {_runs(gaps)} on {dice}"
        if overlaps := [total for total, count in counts.items() if count > 1]:
            second = [totals for totals in table.results if _holds(totals, overlaps[0])][-1]
            yield second, f"has more than one result for {_runs(overlaps)}, so the first is taken"
        if beyond := [str(span) for span in spans if not dice.chance(span)]:
            first = next(it for it in table.results if not all(map(dice.chance, ranges_in(it))))
            yield first, f"has results that {dice} can't roll: {', '.join(beyond)}"
        calls = {name: totals for totals, text in table.results.items() for name in calls_in(text)}
        for name, totals in calls.items():
            if fold(name) not in self.by_name:
                yield totals, f"calls {quoted(name)}, but there is no such table"


def _holds(totals: str, total: int) -> bool:
    return any(total in span for span in ranges_in(totals))


def _fits(area: EncounterArea, around: Surroundings) -> bool:
    pairs = (
        (area.crossing, around.crossing),
        (area.region, around.region),
        (area.way, around.way),
        (area.terrain, around.terrain),
    )
    in_time = area.time is None or (area.time == "night") == around.night
    return in_time and all(not wanted or set(wanted) & set(map(fold, here)) for wanted, here in pairs)


def _particularity(area: EncounterArea) -> tuple[bool, ...]:
    return tuple(map(bool, (area.crossing, area.region, area.way, area.terrain, area.time)))


def _runs(totals: list[int]) -> str:
    """Totals in rising order, as ranges: `3-5, 9`."""
    runs: list[TotalRange] = []
    for total in totals:
        runs.append(TotalRange(runs.pop().low if runs and runs[-1].high == total - 1 else total, total))
    return ", ".join(map(str, runs))
