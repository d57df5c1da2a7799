"""The most that one command may ask for."""

import math

from fordwright.core.errors import InputError

MOST_YEARS = 100
MOST_DAYS = 10_000
MOST_DAYS_WAITING = 366
MOST_MONEY = 1e12


def require_within(value: float, low: float, high: float, what: str) -> None:
    if not (math.isfinite(value) and low <= value <= high):
        raise InputError(f"{what} can't be {value:,.12g}.", f"Give a number from {low:,.12g} to {high:,.0f}.")
