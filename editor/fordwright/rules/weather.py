"""The daily roll for weather (T6)."""

from fractions import Fraction
from typing import get_args

from fordwright.model.features import Season
from fordwright.model.game import Weather
from fordwright.rules.dice import Band, RollRequest
from fordwright.rules.rulebook import Rulebook

WEATHERS: tuple[Weather, ...] = get_args(Weather)


def weather_roll(rules: Rulebook, season: Season) -> RollRequest:
    table = "T6.spring_weather" if season == "spring" else "T6.weather"
    bands = tuple(Band(rules.span(f"{table}.{name}"), name.replace("-", " ")) for name in WEATHERS)
    return RollRequest(rules.dice("T6.die"), "", "the weather", "T6", bands, WEATHERS[0])


def weather_chances(rules: Rulebook, season: Season) -> dict[Weather, Fraction]:
    """The chance of each weather that can be rolled."""
    request = weather_roll(rules, season)
    *shares, unlisted = request.dice.shares(tuple(band.span for band in request.bands))
    shares[0] += unlisted
    return {weather: share for weather, share in zip(WEATHERS, shares, strict=True) if share}
