"""Dice and ranges of totals, as a rule book writes them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from fordwright.core.errors import InputError
from fordwright.core.words import quoted

MOST_DICE = 20
MOST_SIDES = 1000
MOST_FACES = 1000
"""Dice times sides, which bounds the work of exact odds."""

ENDLESS = 10**12
"""Beyond any total."""

_DICE = re.compile(
    r"(?P<count>\d{0,6})d(?P<sides>\d{1,6}|%)(?:k(?P<end>[hl])(?P<keep>\d{0,6}))?"
    r"(?:[x×*](?P<times>\d{1,4}))?(?P<bonus>[+-]\d{1,6})?",
    re.ASCII,
)
_SPAN = re.compile(r"(-?\d{1,9})(?:(?:-|to|\.\.)(-?\d{1,9})|(\+|ormore)|(orless))?", re.ASCII)
_DASHES = re.compile("[\u2010-\u2015\u2212]")


def _squeezed(text: str) -> str:
    return _DASHES.sub("-", "".join(unicodedata.normalize("NFKC", text).casefold().split()))


class TotalRange(NamedTuple):
    """Totals from `low` to `high`, both included. Empty when `low` is the greater."""

    low: int
    high: int

    @classmethod
    def parse(cls, text: str) -> "TotalRange":
        squeezed = _squeezed(text)
        if squeezed in ("never", "none"):
            return NEVER
        match = _SPAN.fullmatch(squeezed)
        if not match:
            raise InputError(
                f"{quoted(text)} is not a range of totals.", "Write it like 12, 9-11, 15 or more, or never."
            )
        first, last, upward, downward = match.groups()
        span = cls(-ENDLESS if downward else int(first), ENDLESS if upward else int(last or first))
        if span.low > span.high:
            raise InputError(f"The range {quoted(text)} runs backwards.", "Put the lower total first.")
        return span

    def __contains__(self, total: object) -> bool:
        return isinstance(total, int) and self.low <= total <= self.high

    def __str__(self) -> str:
        if self.low > self.high:
            return "never"
        if self.low == -ENDLESS:
            return f"{self.high} or less"
        if self.high == ENDLESS:
            return f"{self.low} or more"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


NEVER = TotalRange(1, 0)


@dataclass(frozen=True, slots=True)
class DiceSpec:
    """The sum of the dice, times `times`, plus `bonus`."""

    count: int
    sides: int
    bonus: int = 0
    times: int = 1
    keep: int = 0
    """How many of the highest dice count or, if negative, of the lowest. 0 is all of them."""

    @classmethod
    def parse(cls, text: str) -> "DiceSpec":
        match = _DICE.fullmatch(_squeezed(text))
        if not match:
            raise InputError(f"{quoted(text)} is not a roll of dice.", "Write it like d20, 2d6 or 1d20+20.")
        count, sides = int(match["count"] or 1), int(match["sides"].replace("%", "100"))
        if not (1 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES and count * sides <= MOST_FACES):
            raise InputError(
                f"{quoted(text)} is outside the limits for dice.",
                f"Use 1 to {MOST_DICE} dice, with 1 to {MOST_FACES:,} sides between them.",
            )
        keep, times = int(match["keep"] or 1) if match["end"] else count, int(match["times"] or 1)
        if not 1 <= keep <= count or not times:
            raise InputError(
                f"{quoted(text)} leaves nothing to add up, or keeps more dice than it rolls.",
                "Write it like 2d20kh1 or 3d6x10.",
            )
        keep = 0 if keep == count else -keep if match["end"] == "l" else keep
        return cls(count, sides, int(match["bonus"] or 0), times, keep)

    @property
    def low(self) -> int:
        return (abs(self.keep) or self.count) * self.times + self.bonus

    @property
    def high(self) -> int:
        return (abs(self.keep) or self.count) * self.sides * self.times + self.bonus

    @property
    def totals(self) -> range:
        return range(self.low, self.high + 1, self.times)

    def throw(self, rng: Random) -> int:
        faces = sorted((rng.randint(1, self.sides) for _ in range(self.count)), reverse=self.keep > 0)
        return sum(faces[: abs(self.keep) or None]) * self.times + self.bonus

    def chance(self, span: TotalRange) -> Fraction:
        return self.shares((span,))[0]

    def shares(self, spans: tuple[TotalRange, ...]) -> tuple[Fraction, ...]:
        """The chance of each span, and last of none. A total in several belongs to the first."""
        return _shares(self, spans)

    def chances(self) -> Mapping[int, Fraction]:
        """The chance of each total."""
        ways = _ways(self)
        all_ways = sum(ways)
        return {total: Fraction(count, all_ways) for total, count in zip(self.totals, ways, strict=True)}

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        times = f"×{self.times}" if self.times != 1 else ""
        return f"{self.count}d{self.sides}{keep}{times}{f'{self.bonus:+}' if self.bonus else ''}"


@lru_cache(maxsize=256)
def _ways(dice: DiceSpec) -> tuple[int, ...]:
    """In how many ways each total can come up, from the lowest."""
    if dice.count == 1:
        return (1,) * dice.sides
    # Imported here to keep it out of start-up.
    import icepool  # type: ignore[import-untyped]

    die = icepool.d(dice.sides)
    if dice.keep:
        keep = die.highest if dice.keep > 0 else die.lowest
        return tuple(keep(dice.count, abs(dice.keep)).quantities())
    return tuple((dice.count @ die).quantities())


@lru_cache(maxsize=4096)
def _shares(dice: DiceSpec, spans: tuple[TotalRange, ...]) -> tuple[Fraction, ...]:
    left = list(_ways(dice))
    all_ways, counts = sum(left), []
    for span in spans:
        start = max(0, -((dice.low - span.low) // dice.times))
        stop = max(0, (span.high - dice.low) // dice.times + 1)
        taken = left[start:stop]
        counts.append(sum(taken))
        left[start:stop] = [0] * len(taken)
    return tuple(Fraction(count, all_ways) for count in (*counts, sum(left)))
