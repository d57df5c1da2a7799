"""Dice thrown by the program or typed in from the table, and the log of what they did."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import capitalised
from fordwright.model.game import Fate, Mark
from fordwright.rules.notation import DiceSpec, TotalRange

PASSES, FAILS = "passes", "fails"


class Band(NamedTuple):
    """A range of totals, and the result that it stands for."""

    span: TotalRange
    label: str


@dataclass(frozen=True, slots=True)
class RollRequest:
    """A roll that a rule calls for."""

    dice: DiceSpec
    who: str
    purpose: str
    """Follows "for": `footing`, `Reflexes`, `the height of the fall`."""
    rule: str
    bands: tuple[Band, ...] = ()
    otherwise: str = ""
    """What a total in no band means."""
    secret: bool = False
    mark: Mark | None = None
    """Set if the roll is our reading of the rule, or our addition to it."""
    idle: bool = False
    """No total can change the game, though it may change what is said."""

    @property
    def against(self) -> str:
        return "; ".join(f"{span}: {label}" for span, label in self.bands if self.dice.chance(span))

    def band_of(self, total: int) -> int:
        """The index of the first band that holds the total, or one past the last."""
        return next((index for index, band in enumerate(self.bands) if total in band.span), len(self.bands))

    @property
    def labels(self) -> tuple[str, ...]:
        return (*(band.label for band in self.bands), self.otherwise)

    def result(self, total: int) -> str:
        return self.labels[self.band_of(total)]

    def validate(self, total: int) -> None:
        if total not in self.dice.totals:
            steps = f", in steps of {self.dice.times}" if self.dice.times != 1 else ""
            raise InputError(
                f"{total} can't be rolled on {self}.",
                f"Give a total from {self.dice.low} to {self.dice.high}{steps}.",
            )

    def describe(self, total: int) -> str:
        """Put the roll and its result into one sentence for the log."""
        index = self.band_of(total)
        if self.labels == (PASSES, FAILS):
            against = f"needs {self.bands[0].span}"
        else:
            against = str(self.bands[index].span) if index < len(self.bands) else self.against
        result = f", {self.labels[index]}" if self.labels[index] else ""
        return f"{self.heading}: {total} on {self.dice}{result}{f' ({against})' if against else ''}."

    def entry(self, total: int) -> "LogLine":
        return LogLine(self.rule, self.who, self.describe(total), self, total, self.secret, mark=self.mark)

    @property
    def heading(self) -> str:
        return f"{self.who}, {self.purpose}" if self.who else capitalised(self.purpose)

    def __str__(self) -> str:
        return f"{self.dice} for {self.purpose} ({', '.join(filter(None, (self.who, self.rule)))})"


@dataclass(frozen=True, slots=True)
class LogLine:
    """A line of the referee's log: a roll, or something that happened."""

    rule: str
    who: str
    text: str
    request: RollRequest | None = None
    total: int | None = None
    secret: bool = False
    """It would tell players something that they can't see."""
    outcome: Fate | None = None
    """How `who` ends the crossing, if that is what the line tells."""
    mark: Mark | None = None
    encounter: bool = False
    """It says what the party has met."""


class NeedsRoll(InputError):  # noqa: N818 - the window treats it as a prompt
    """Raised when a roll is needed, and there is neither a typed total nor a generator to throw it."""

    def __init__(self, request: RollRequest) -> None:
        super().__init__(f"Too few dice: the next roll is {request}.", "Add its total to the list.")
        self.request = request
        self.collapsed = False
        """The roll is for someone on a crossing that has just gone down."""


class Dice:
    """Gives the typed totals first, and then throws with `rng` or, without one, raises NeedsRoll."""

    def __init__(self, totals: Iterable[int] = (), rng: Random | None = None) -> None:
        self._typed = tuple(totals)
        self._rng = rng
        self.totals: list[int] = []
        self.log: list[LogLine] = []

    @classmethod
    def seeded(cls, seed: int | None = None) -> "Dice":
        return cls(rng=Random(seed))

    @property
    def rolls(self) -> list[LogLine]:
        return [entry for entry in self.log if entry.request]

    def roll(self, request: RollRequest) -> int:
        if len(self.totals) < len(self._typed):
            total = self._typed[len(self.totals)]
            request.validate(total)
        elif self._rng:
            total = request.dice.throw(self._rng)
        else:
            raise NeedsRoll(request)
        self.totals.append(total)
        self.log.append(request.entry(total))
        return total

    def band(self, request: RollRequest) -> int:
        """Roll, and return the index of the band that comes up. If only one can, nothing is rolled (C2)."""
        shares = request.dice.shares(tuple(band.span for band in request.bands))
        return shares.index(1) if 1 in shares else request.band_of(self.roll(request))

    def test(self, request: RollRequest) -> bool:
        """Roll, and return whether the first band comes up."""
        return self.band(request) == 0

    def note(self, rule: str, who: str, text: str, secret: bool = False, mark: Mark | None = None) -> None:
        self.log.append(LogLine(rule, who, text, secret=secret, mark=mark))

    def note_outcome(self, who: str, outcome: Fate, text: str) -> None:
        self.log.append(LogLine("C3", who, text, outcome=outcome))

    def finish(self) -> None:
        if spare := self._typed[len(self.totals) :]:
            listed = ", ".join(map(str, spare[:10])) + (", …" if len(spare) > 10 else "")
            raise InputError(
                f"Too many dice: the rules called for {len(self.totals)} of the {len(self._typed)} given.",
                f"Leave out the rest ({listed}).",
            )
