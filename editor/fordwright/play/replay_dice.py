"""The dice of one step."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from fordwright.core.frozen import FrozenMap
from fordwright.model.game import Fate, Throw
from fordwright.rules.dice import Dice, NeedsRoll, RollRequest


class ReplayDice(Dice):
    """Dice that replay a step's throws, matching each by who made it and for what, not by its order.

    So when a correction spares Bo his Reflexes check, Cy still gets Cy's own total.
    """

    def __init__(
        self, throws: Iterable[Throw], source: Dice | None, rulings: Mapping[str, Fate] = FrozenMap()
    ) -> None:
        super().__init__()
        self._rulings = rulings
        self._source = source
        self.used: list[Throw] = []
        self.spare = list(throws)

    def roll(self, request: RollRequest) -> int:
        throw = self._take(request)
        if throw is None and (total := self._as_ruled(request)) is not None:
            return total
        if throw is None:
            if self._source is None:
                raise NeedsRoll(request)
            total = self._source.roll(request)
            throw = Throw(who=request.who, dice=str(request.dice), purpose=request.purpose, total=total)
        self.used.append(throw)
        self.totals.append(throw.total)
        line = request.entry(throw.total)
        if throw.corrected_from is not None:
            line = replace(line, text=f"{line.text} (Corrected from {throw.corrected_from}.)")
        self.log.append(line)
        return throw.total

    def _take(self, request: RollRequest) -> Throw | None:
        key = request.who, str(request.dice), request.purpose
        for index, throw in enumerate(self.spare):
            if (throw.who, throw.dice, throw.purpose) == key and throw.total in request.dice.totals:
                return self.spare.pop(index)
        return None

    def _as_ruled(self, request: RollRequest) -> int | None:
        """A check that the GM has already decided is not rolled: it goes the way of the ruling."""
        fate = self._rulings.get(request.who)
        if fate is None or not request.bands:
            return None
        passes = fate != "harmed"
        return next((total for total in request.dice.totals if (request.band_of(total) == 0) == passes), None)
