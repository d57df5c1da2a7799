"""The calendar of a campaign: its months, weekdays and seasons."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Annotated, get_args

from fordwright.core.errors import InputError
from fordwright.core.units import In
from fordwright.model.features import Season
from fordwright.serialization.markers import Between, Count

SEASONS: tuple[Season, ...] = get_args(Season)
MOST_MONTHS = 100
MOST_WEEKDAYS = 100


@dataclass(frozen=True, slots=True)
class Month:
    name: str
    days: Annotated[int, Between(1, 1000), In("days")] = 30
    season: Season | None = None
    """None for that of the month before."""


@dataclass(frozen=True)
class Calendar:
    """The months and weekdays of a year, whose days count from 0.

    A game begins on `first_day` of the map's season.
    """

    year: Annotated[int, Between(-1e6, 1e6)] = 1
    first_day: Annotated[int, Between(1, 100_000)] = 1
    days_in_season: Annotated[int, Between(1, 1000), In("days")] = 91
    """Unused where there are months."""
    months: Annotated[tuple[Month, ...], Count(0, MOST_MONTHS)] = ()
    weekdays: Annotated[tuple[str, ...], Count(0, MOST_WEEKDAYS)] = ()
    """The first of them is the first day of `year`."""

    def __post_init__(self) -> None:
        if not all(name.strip() for name in (*self.weekdays, *(month.name for month in self.months))):
            raise InputError("A month or a weekday has no name.", "Name it, or remove it.")
        if self.days_in_year < len(SEASONS):
            raise InputError("The year is too short for four seasons.", "Give it at least four days.")
        if self.months and sum(map(self.days_in, SEASONS)) != self.days_in_year:
            raise _seasons_error()

    @cached_property
    def days_in_year(self) -> int:
        return sum(month.days for month in self.months) or self.days_in_season * len(SEASONS)

    @cached_property
    def month_starts(self) -> tuple[int, ...]:
        return tuple(accumulate((month.days for month in self.months), initial=0))[:-1]

    @cached_property
    def season_starts(self) -> Mapping[Season, int]:
        """The day on which each season begins.

        If no month names a season, the year begins with spring and is cut into quarters.
        """
        stated = [
            (it.season, day) for it, day in zip(self.months, self.month_starts, strict=True) if it.season
        ]
        if not stated:
            days = self.month_starts if len(self.months) >= len(SEASONS) else range(self.days_in_year)
            return {season: days[len(days) * index // len(SEASONS)] for index, season in enumerate(SEASONS)}
        # The last month's season may run on into the first.
        turns = [turn for index, turn in enumerate(stated) if turn[0] != stated[index - 1][0]]
        if sorted(season for season, _ in turns) != sorted(SEASONS):
            raise _seasons_error()
        return dict(turns)

    def days_in(self, season: Season) -> int:
        following = SEASONS[(SEASONS.index(season) + 1) % len(SEASONS)]
        return (self.season_starts[following] - self.season_starts[season]) % self.days_in_year

    def season_at(self, day_of_year: int) -> tuple[Season, int]:
        """Return the season of a day of the year, and the day of that season counted from 1."""
        into, season = min(
            ((day_of_year - day) % self.days_in_year, it) for it, day in self.season_starts.items()
        )
        return season, into + 1

    def month_at(self, day_of_year: int) -> tuple[int, int]:
        """Return the index of the month of a day of the year, and the day of that month counted from 1."""
        index = bisect_right(self.month_starts, day_of_year) - 1
        return index, day_of_year - self.month_starts[index] + 1

    def day_of_year(self, season: Season, day: int) -> int:
        """Convert a day of a season to a day of the year. A day past the season's end is its last."""
        return (self.season_starts[season] + min(day, self.days_in(season)) - 1) % self.days_in_year


def _seasons_error() -> InputError:
    return InputError(
        "The months do not pass once through spring, summer, autumn and winter, in that order.",
        "Give each season to the month in which it begins, or give no month a season.",
    )
