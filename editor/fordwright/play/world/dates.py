"""When a game begins, and the calendar's name for each of its days."""

from typing import NamedTuple

from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.model.game import Game, GameState
from fordwright.rules.marching import morning
from fordwright.rules.rulebook import Rulebook


class Date(NamedTuple):
    year: int
    season: Season
    day: int
    """The day of the season."""
    in_month: str = ""
    """`3rd of Thaw`, or the name alone for a month of one day."""
    weekday: str = ""

    def __str__(self) -> str:
        weekday = f" ({self.weekday})" if self.weekday else ""
        return f"{self.in_month or _day_of(self.day, self.season)}{weekday}, year {self.year}"


def game_of(campaign: Campaign, rules: Rulebook) -> Game:
    """The game in play, or a new one on the morning of day 1."""
    if campaign.game:
        return campaign.game
    return Game(now=GameState(time=Time(1, morning(rules)), date_shift=shift_of(campaign, None)))


def date_of(campaign: Campaign, day: int) -> Date:
    return date_in(campaign, shift_of(campaign, campaign.game.now if campaign.game else None), day)


def date_in(campaign: Campaign, date_shift: int, day: int) -> Date:
    calendar, days = campaign.calendar, date_shift + day - 1
    year, day_of_year = divmod(days, calendar.days_in_year)
    in_month = ""
    if calendar.months:
        index, day_of_month = calendar.month_at(day_of_year)
        month = calendar.months[index]
        in_month = month.name if month.days == 1 else _day_of(day_of_month, month.name)
    weekday = calendar.weekdays[days % len(calendar.weekdays)] if calendar.weekdays else ""
    return Date(calendar.year + year, *calendar.season_at(day_of_year), in_month, weekday)


def shift_of(campaign: Campaign, now: GameState | None) -> int:
    """The date shift that puts today in the map's season, which the GM may have changed by hand."""
    if now is None:
        return shift_to(
            campaign, Date(campaign.calendar.year, campaign.season, campaign.calendar.first_day), 1
        )
    today = date_in(campaign, now.date_shift, now.time.day)
    return shift_to(campaign, today._replace(season=campaign.season), now.time.day)


def shift_to(campaign: Campaign, date: Date, day: int) -> int:
    """The date shift that makes a day of the game fall on a date."""
    calendar = campaign.calendar
    years = date.year - calendar.year
    return years * calendar.days_in_year + calendar.day_of_year(date.season, date.day) + 1 - day


def _day_of(day: int, name: str) -> str:
    ending = "th" if 10 < day % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{day}{ending} of {name}"
