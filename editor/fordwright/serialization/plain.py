"""Turns frozen records into the dicts, lists and scalars that a file holds."""

import dataclasses
import enum
import typing
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from fordwright.core.units import MARCH, exact_minutes
from fordwright.serialization.markers import Tagged, TrueAs
from fordwright.serialization.type_hints import (
    REQUIRED,
    fields_of,
)


def to_plain(value: Any, special: Mapping[type, Callable[[Any], Any]] | None = None) -> Any:
    """Convert a value to the dicts, lists and scalars that `Reader` reads. Defaults are left out."""
    special = special or {}
    if write := special.get(type(value)):
        return write(value)
    if dataclasses.is_dataclass(value):
        return record_to_plain(value, special)
    if isinstance(value, Mapping):
        return {to_plain(key, special): to_plain(item, special) for key, item in value.items()}
    if isinstance(value, tuple):
        return [to_plain(item, special) for item in value]
    if isinstance(value, Fraction) and value.denominator == 1:
        return int(value)
    if isinstance(value, enum.Enum | Fraction):
        return str(value)
    return value


def record_to_plain(record: Any, special: Mapping[type, Callable[[Any], Any]]) -> dict[str, Any]:
    plain: dict[str, Any] = {record.tag_key: record.tag} if isinstance(record, Tagged) else {}
    for field in fields_of(typing.cast(Any, type(record))):
        value = getattr(record, field.name)
        if field.takes_other_keys:
            plain.update(to_plain(value, special))
        elif field.default is REQUIRED or value != field.default:
            flag = field.shape.marker(TrueAs) if value is True else None
            minutes = isinstance(value, float) and field.shape.unit == MARCH and exact_minutes(value)
            plain[field.key] = flag.words if flag else minutes or to_plain(value, special)
    return plain
