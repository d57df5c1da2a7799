"""When a game begins, and the calendar's name for each of its days."""

from typing import NamedTuple, get_args

from fordwright.model.calendar import Time
from fordwright.model.campaign import Campaign
from fordwright.model.features import Season
from fordwright.model.game import Game, GameState
from fordwright.rules.marching import morning
from fordwright.rules.rulebook import Rulebook

SEASONS: tuple[Season, ...] = get_args(Season)


class Date(NamedTuple):
    year: int
    season: Season
    day: int

    def __str__(self) -> str:
        ending = "th" if 10 < self.day % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(self.day % 10, "th")
        return f"{self.day}{ending} of {self.season}, year {self.year}"


def game_of(campaign: Campaign, rules: Rulebook) -> Game:
    """The game in play, or a new one on the morning of day 1."""
    if campaign.game:
        return campaign.game
    return Game(now=GameState(time=Time(1, morning(rules)), date_shift=shift_of(campaign, None)))


def date_of(campaign: Campaign, day: int) -> Date:
    return date_in(campaign, shift_of(campaign, campaign.game.now if campaign.game else None), day)


def date_in(campaign: Campaign, date_shift: int, day: int) -> Date:
    year, day_of_year = divmod(date_shift + day - 1, campaign.calendar.days_in_year)
    season, day_of_season = divmod(day_of_year, campaign.calendar.days_in_season)
    return Date(campaign.calendar.year + year, SEASONS[season], day_of_season + 1)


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
    return (
        (date.year - calendar.year) * calendar.days_in_year
        + SEASONS.index(date.season) * calendar.days_in_season
        + min(date.day, calendar.days_in_season)
        - day
    )
