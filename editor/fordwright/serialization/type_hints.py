"""What a type hint says about a value's form in a file. `records` reads and writes by it."""

import dataclasses
import types
import typing
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar

from fordwright.core.units import In, unit_in_name
from fordwright.core.words import fold
from fordwright.serialization.markers import FileKey, OtherKeys

M = TypeVar("M")

REQUIRED = dataclasses.MISSING


@dataclass(frozen=True)
class Shape:
    """A type hint without its `Annotated` and `| None` wrappers."""

    hint: Any
    markers: tuple[object, ...]
    optional: bool

    def marker(self, marker_type: type[M]) -> M | None:
        return next((marker for marker in self.markers if isinstance(marker, marker_type)), None)

    @property
    def unit(self) -> str:
        return marker.unit if (marker := self.marker(In)) else ""


@dataclass(frozen=True)
class RecordField:
    name: str
    key: str
    hint: Any
    default: Any
    takes_other_keys: bool
    shape: Shape


@cache
def shape_of(hint: Any) -> Shape:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        inner = shape_of(arguments[0])
        return Shape(inner.hint, (*inner.markers, *arguments[1:]), inner.optional)
    if origin in (typing.Union, types.UnionType) and type(None) in arguments:
        others = tuple(argument for argument in arguments if argument is not type(None))
        inner = shape_of(typing.Union[others])  # noqa: UP007
        return Shape(inner.hint, inner.markers, optional=True)
    return Shape(hint, (), optional=False)


@cache
def fields_of(record_type: Any) -> tuple[RecordField, ...]:
    """The fields of a dataclass or NamedTuple."""
    hints = typing.get_type_hints(record_type, include_extras=True)
    if dataclasses.is_dataclass(record_type):
        defaults = {
            field.name: field.default if field.default_factory is REQUIRED else field.default_factory()
            for field in dataclasses.fields(record_type)
            if field.init
        }
    else:
        defaults = {name: record_type._field_defaults.get(name, REQUIRED) for name in record_type._fields}
    return tuple(_field(name, hints[name], default) for name, default in defaults.items())


@cache
def fields_by_key(record_type: Any) -> dict[str, RecordField]:
    """Index a record's fields by normalised key, leaving out any `OtherKeys` field."""
    return {fold(field.key): field for field in fields_of(record_type) if not field.takes_other_keys}


def _field(name: str, hint: Any, default: Any) -> RecordField:
    """A number whose name states its unit, such as `width_ft`, needs no `In`."""
    if (unit := unit_in_name(name)) and not shape_of(hint).marker(In) and shape_of(hint).hint in (int, float):
        hint = Annotated[hint, In(unit)]
    shape = shape_of(hint)
    key = shape.marker(FileKey)
    return RecordField(
        name, key.name if key else name, hint, default, shape.marker(OtherKeys) is not None, shape
    )


def is_named_tuple(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, tuple) and hasattr(hint, "_fields")
