"""Days, hours and the turn of the seasons."""

from typing import Annotated, NamedTuple

from fordwright.serialization.markers import Between

HOURS_IN_DAY = 24
SEASONS_IN_YEAR = 4

_SECONDS_IN_HOUR = 3600


class Time(NamedTuple):
    """A day and an hour of the game. Day 1 is the first, and hour 9.5 is 09:30."""

    day: Annotated[int, Between(1, 1e9)] = 1
    hour: Annotated[float, Between(0, HOURS_IN_DAY)] = 0

    def after(self, hours: float) -> "Time":
        """Return the time some hours later, rounded to the second so that thirds of an hour add up."""
        days, seconds = divmod(round((self.hour + hours) * _SECONDS_IN_HOUR), HOURS_IN_DAY * _SECONDS_IN_HOUR)
        return Time(self.day + days, round(seconds / _SECONDS_IN_HOUR, 6))

    def since(self, earlier: "Time") -> float:
        return (self.day - earlier.day) * HOURS_IN_DAY + self.hour - earlier.hour

    @property
    def clock(self) -> str:
        hours, minutes = divmod(min(round(self.hour * 60), HOURS_IN_DAY * 60 - 1), 60)
        return f"{hours:02}:{minutes:02}"
