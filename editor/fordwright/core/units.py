"""Quantities typed with their units: `20 min`, `1:30`, `2 days`, `30 ft`, `9 m`, `5 km/h`, `1 gp 2 sp`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from fordwright.core.coins import NO_COINS, USUAL_COINS, Coins, names_of
from fordwright.core.errors import InputError
from fordwright.core.numbers import digits
from fordwright.core.words import fold, quoted

MONEY = "money"
MARCH = "hours of travel"
"""Hours on the move, of which a day has only as many as a party marches."""
DISTANCE = "the unit of the scale"

SPEEDS_MPH = {
    "ox cart": 1.5,
    "cart": 2,
    "wagon": 2,
    "on foot": 3,
    "mule": 3,
    "pony": 4,
    "camel": 4,
    "carriage": 4,
    "horse": 5,
    "car": 30,
}
"""Words that stand for a speed, kept up over a day's travel."""


@dataclass(frozen=True)
class In:
    """Marks a numeric field with its unit, so that it can be typed in any unit of the same kind."""

    unit: str


@dataclass(frozen=True)
class Measures:
    """The units that differ from one map to another."""

    distance: str = "miles"
    hours_a_day: Fraction = Fraction(8)
    coins: Coins = NO_COINS


USUAL_MEASURES = Measures()


def _table(sizes: Mapping[str, Fraction | int]) -> dict[str, Fraction]:
    return {fold(word): Fraction(size) for words, size in sizes.items() for word in words.split()}


_FOOT, _MILE = Fraction("0.3048"), Fraction("1609.344")
_DAYS, _WEEKS = "d day days", "wk wks week weeks"
_KINDS = {
    "time": _table(
        {
            "s sec secs second seconds": Fraction(1, 3600),
            "min mins minute minutes": Fraction(1, 60),
            "h hr hrs hour hours": 1,
            _DAYS: 24,
            _WEEKS: 168,
        }
    ),
    "length": _table(
        {
            "mm millimetre millimetres millimeter millimeters": Fraction(1, 1000),
            "cm centimetre centimetres centimeter centimeters": Fraction(1, 100),
            "m metre metres meter meters": 1,
            "km kms kilometre kilometres kilometer kilometers": 1000,
            'in inch inches " ” ′′': _FOOT / 12,
            "ft foot feet ' ’ ′": _FOOT,
            "yd yds yard yards": _FOOT * 3,
            "mi mile miles": _MILE,
            "league leagues": _MILE * 3,
        }
    ),
    "speed": _table(
        {"mph mi/h": _MILE, "km/h kph kmh kmph km/hr": 1000, "m/s": 3600, "kn kt knot knots": 1852}
    ),
    "weight": _table({"lb lbs pound pounds": Fraction("0.45359237"), "kg kilogram kilograms": 1}),
    "number of years": _table({"y yr yrs year years": 1, "decade decades": 10, "century centuries": 100}),
    "angle": _table({"° deg degree degrees": 1}),
    "percentage": _table({"% percent per-cent": 1}),
}
_EXAMPLES = {
    "time": "“20 min”, “1:30” or “2 days”",
    "length": "“30 ft”, “9 m” or “2 miles”",
    "speed": "“3 mph”, “5 km/h” or “horse”",
}
_NAMED_SPEEDS = {fold(name): Fraction(mph) * _MILE for name, mph in SPEEDS_MPH.items()}
_CLOCK = re.compile(r"(\d+):([0-5]\d)(?::([0-5]\d))?(?: ?(?:h|hrs?|hours?))?", re.IGNORECASE)
_PART = re.compile(r"(\d+ \d+/\d+|\d+/\d+|[.,]?\d(?:[\d.,]*\d)?)[ -]*(\D*?)\.?(?:[ ,]+and |[ ,]*)(?=\.?\d|$)")
_PLAIN = re.compile(r"[\d\s.,/+\-]*([eE][+-]?\d+)?")
_SPELT_OUT = {MONEY: "coins", "h": "hours", "min": "minutes", "ft": "feet", "in": "inches", "°": "degrees"}
_LONGEST = 100
_NAME_ENDINGS = {"ft": "ft", "mph": "mph", "hours": "h", "minutes": "min", "days": "days", "angle": "°"}


def unit_in_name(name: str) -> str:
    """Return the unit that a name such as `width_ft` or `minutes` states, or "" if it states none."""
    return _NAME_ENDINGS.get(name.rpartition("_")[2], "")


def quantity(text: str, unit: str, measures: Measures = USUAL_MEASURES) -> Fraction | None:
    """Convert typed text to a number of `unit`. Returns None if the text names no unit."""
    if not unit or len(text) > _LONGEST:
        return None
    # NFKC would run 1½ together as 11/2.
    typed = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
    typed = " ".join(typed.replace("⁄", "/").replace("−", "-").replace("–", "-").split())
    if _PLAIN.fullmatch(typed):
        return None
    kind, sizes, own = _sizes(unit, measures)
    sign, typed = -1 if typed[0] == "-" else 1, typed[typed[0] in "+-" :].strip()
    if kind == "speed" and fold(typed) in _NAMED_SPEEDS:
        return sign * _NAMED_SPEEDS[fold(typed)] / own
    if kind == "time" and (clock := _CLOCK.fullmatch(typed)):
        return (
            sign * sum(Fraction(int(part), 60**place) for place, part in enumerate(clock.groups("0"))) / own
        )
    parts = _PART.findall(typed) if _PART.match(typed) and not _PART.sub("", typed) else []
    if kind == "time" and len(parts) == 2 and sizes.get(fold(parts[0][1])) == 1 and not parts[1][1]:
        parts[1] = parts[1][0], "min"  # 1 h 30
    if not parts or not all(word for _, word in parts):
        raise InputError(f"{quoted(text)} is not a number.", _remedy(kind, sizes))
    total = Fraction()
    for number, word in parts:
        size = sizes.get(fold(word)) or (sizes.get(fold(word).removesuffix("s")) if kind == MONEY else None)
        # Alone, m is metres. After hours it can only be minutes.
        if kind == "time" and word == "m" and total:
            size = sizes["min"]
        if size is None:
            raise InputError(_wrong_unit(text, word, unit, measures), _remedy(kind, sizes))
        total += _number(number) * size
    return sign * total / own


def shortened(value: float) -> float:
    """Round a value that was converted from another unit for display, so that 5 km/h is 3.107 mph."""
    return (
        value
        if abs(value - round(value, 6)) < 1e-12
        else float(f"{value:.4g}" if abs(value) < 100 else f"{value:.1f}")
    )


def exact_minutes(hours: float) -> str | None:
    """Write hours as `1 h 20 min` if they are whole minutes with no short decimal, or return None."""
    if not 0 < hours < 1000 or hours == round(hours, 4) or round(hours * 60) / 60 != hours:
        return None
    whole, minutes = divmod(round(hours * 60), 60)
    return f"{whole} h {minutes} min" if whole else f"{minutes} min"


@lru_cache(maxsize=64)
def _sizes(unit: str, measures: Measures) -> tuple[str, Mapping[str, Fraction], Fraction]:
    """The kind of a unit, the size of each unit of that kind, and its own size."""
    if unit == MONEY:
        coins = measures.coins or USUAL_COINS
        return MONEY, {fold(name): coins[coin] for coin in coins for name in names_of(coin)}, Fraction(1)
    if unit == MARCH:
        day = measures.hours_a_day
        return "time", _KINDS["time"] | _table({_DAYS: day, _WEEKS: 7 * day}), Fraction(1)
    word = fold(measures.distance if unit == DISTANCE else unit)
    known = ((kind, sizes, sizes[word]) for kind, sizes in _KINDS.items() if word in sizes)
    own = dict.fromkeys((word, word.removesuffix("s")), Fraction(1))
    return next(known, (f"number of {unit}", own, Fraction(1)))


def _number(text: str) -> Fraction:
    whole, _, share = text.rpartition(" ")
    top, _, bottom = share.partition("/")
    if not (divisor := Fraction(digits(bottom or "1"))):
        raise InputError(f"{quoted(text)} divides by zero.", "Write a fraction such as 3/4.")
    return int(whole or 0) + Fraction(digits(top)) / divisor


def _wrong_unit(text: str, word: str, unit: str, measures: Measures) -> str:
    kinds = {**_KINDS, MONEY: _sizes(MONEY, measures)[1]}
    if other := next((name for name, sizes in kinds.items() if fold(word) in sizes), None):
        wanted = measures.distance if unit == DISTANCE else _SPELT_OUT.get(unit, unit)
        return f"{quoted(text)} is {_one(other)}, not a number of {wanted}."
    if unit == MONEY:
        return f"{quoted(word)} is not one of this map's coins."
    return f"{quoted(text)} is not a number: {quoted(word)} is not a known unit."


def _one(kind: str) -> str:
    return "a sum of money" if kind == MONEY else f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def _remedy(kind: str, sizes: Mapping[str, Fraction]) -> str:
    if kind == MONEY:
        return f"Write a plain number, or use: {', '.join(sizes)}."
    return f"Write one such as {_EXAMPLES.get(kind, '12 or 1.5')}."
