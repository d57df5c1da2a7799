"""`scale` as people write it: `6 miles`, `1,5 km`, `½ mi`."""

import re
import unicodedata

from fordwright.core.errors import InputError
from fordwright.core.units import quantity
from fordwright.core.words import fold, nearest, quoted
from fordwright.model.scale import Scale, Unit
from fordwright.serialization.scalars import parse_float, parse_fraction
from fordwright.serialization.yaml_writer import number_text

_SPELLINGS: dict[Unit, str] = {
    "miles": "miles mile mi",
    "km": "km kms kilometres kilometre kilometers kilometer",
    "feet": "feet foot ft",
    "metres": "metres metre meters meter m",
}
_UNITS = {spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_AMOUNT_AND_UNIT = re.compile(r"(.*[\d.])[\s-]*([^\W\d]+)\.?")
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’](?=\d{3}\b)")
_HEXES = re.compile(r"\s*hex(es)?\s*$", re.IGNORECASE)
_SMALLEST, _LARGEST = 1e-6, 1e9


def parse_map_units(text: str, scale: Scale, plain: float = 1) -> float:
    """Parse `2 hexes` or `12 miles` as map units. A plain number is multiplied by `plain`."""
    if _HEXES.search(text):
        return parse_float(_HEXES.sub("", text))
    distance = quantity(text, scale.unit)
    return parse_float(text) * plain if distance is None else float(distance) / scale.amount


def parse_scale(text: str) -> Scale:
    # NFKC would run 1½ together as 11/2.
    parted = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text[:100])
    typed = unicodedata.normalize("NFKC", parted).replace("⁄", "/").strip()
    match = _AMOUNT_AND_UNIT.fullmatch(typed)
    if not match:
        raise InputError(
            f"The scale {quoted(text)} needs a number and a unit.", "Write one such as “6 miles”."
        )
    if (unit := _UNITS.get(fold(match[2]))) is None:
        close = nearest(match[2], _SPELLINGS)
        remedy = f"Did you mean {quoted(close)}?" if close else "Use miles, km, feet or metres."
        raise InputError(f"{quoted(match[2])} is not a unit of scale.", remedy)
    try:
        amount = _amount(_SPACED_THOUSANDS.sub("", match[1]))
    except InputError as error:
        raise InputError(f"In the scale {quoted(text)}, {error.cause}", error.remedy) from None
    return Scale(amount, unit)


def _amount(text: str) -> float:
    mixed = re.fullmatch(r"(\d+) (\d+/\d+)", text)
    amount = sum(map(parse_fraction, mixed.groups() if mixed else [text]))
    if not _SMALLEST <= float(min(max(amount, 0), 2 * _LARGEST)) <= _LARGEST:
        raise InputError("the number is out of range.", f"It must be above 0, and at most {_LARGEST:,.0f}.")
    return float(amount)


def scale_text(scale: Scale) -> str:
    return str(scale) if scale.amount == 1 else f"{number_text(scale.amount)} {scale.unit}"
