"""Chances and times, short enough for a narrow column."""

from fractions import Fraction

_LEAST_SHOWN = Fraction(1, 1000)
_LONGEST_FRACTION = 10**60


def percent(chance: Fraction) -> str:
    """Write a chance as a percentage. Only a certainty is ever shown as 0% or 100%."""
    if 0 < chance < _LEAST_SHOWN:
        return "<0.1%"
    if 1 - _LEAST_SHOWN < chance < 1:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def exact(chance: Fraction) -> str:
    """The fraction itself, or twelve digits of one that is too long to read."""
    if chance.denominator < _LONGEST_FRACTION:
        return f"exactly {chance}"
    return f"{float(chance):.12g}, to twelve digits"


def duration(hours: float) -> str:
    if 0 < hours < 1 / 60:
        return "<1 min"
    whole, minutes = divmod(round(hours * 60), 60)
    if not whole:
        return f"{minutes} min"
    return f"{whole} h {minutes:02}" if minutes and whole < 100 else f"{round(hours):,} h"
