"""Reads a YAML tree into frozen dataclasses, by their type hints."""

import dataclasses
import enum
import math
import typing
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.units import USUAL_MEASURES
from fordwright.core.words import choose, fold, quoted, suggestion
from fordwright.serialization import scalars
from fordwright.serialization.markers import Between, Count, Folded, Tagged, TrueAs
from fordwright.serialization.type_hints import (
    REQUIRED,
    RecordField,
    Shape,
    fields_by_key,
    fields_of,
    is_named_tuple,
    shape_of,
)
from fordwright.serialization.yaml_tree import MappingNode, Node, ScalarNode, SequenceNode, repeated_key

T = TypeVar("T")
TaggedT = TypeVar("TaggedT", bound=Tagged)

Read: TypeAlias = Callable[[Node, str], Any]
"""Takes a node, and the key that names it in messages."""

_SCALARS: dict[Any, Callable[[str], Any]] = {
    str: str,
    bool: scalars.parse_bool,
    int: scalars.parse_int,
    float: scalars.parse_float,
    Fraction: scalars.parse_fraction,
}


class _FieldReader(NamedTuple):
    name: str
    key: str
    shape: Shape
    read: Read


class _RecordPlan(NamedTuple):
    by_key: dict[str, _FieldReader]
    catch_all: RecordField | None
    required: tuple[RecordField, ...]


class Reader:
    """Converts YAML nodes to typed values.

    `special` maps a type with a short form to its own function of (node, key).

    A hint is turned into a function once, since a large map has the same few hints many thousands of times.
    """

    def __init__(self, special: Mapping[Any, Read] | None = None) -> None:
        self.measures = USUAL_MEASURES
        self._special: dict[Any, Read] = dict(special or {})
        self._functions: dict[Any, Read] = {}
        self._plans: dict[type, _RecordPlan] = {}

    def add_special(self, special: Mapping[Any, Read]) -> None:
        self._special |= special
        self._functions, self._plans = {}, {}

    def read(self, node: Node, hint: Any, key: str) -> Any:
        """Convert a node to a value of the hinted type. `key` names the value in error messages."""
        return self._function_for(hint)(node, key)

    def record(self, node: Node, record_type: type[T], key: str) -> T:
        """Read a dataclass field by field, even if it is `special`."""
        by_key, catch_all, required = self._plans.get(record_type) or self._plan_for(record_type)
        values: dict[str, Any] = {}
        others: list[tuple[ScalarNode, Node]] = []
        for folded, (name, value) in keyed(node, key).items():
            if (known := by_key.get(folded)) is None:
                others.append((name, value))
            elif known.shape.hint is bool and stands_alone(value):
                values[known.name] = True
            elif known.shape.optional or not _says_nothing(value, known.shape):
                values[known.name] = known.read(value, known.key)
        for index, (name, value) in enumerate(others):
            if stands_alone(value) and self.is_other_flag(name, record_type):
                others[index] = name, ScalarNode(value.line, "true")
            elif stands_alone(value):
                raise _stray_text(name)
        if others and catch_all:
            values[catch_all.name] = self.other_keys(
                MappingNode(node.line, others), catch_all, record_type, values
            )
        elif others:
            raise unknown_key(
                others[0][0], [field.key for field in fields_of(typing.cast(Any, record_type))], key
            )
        for field in required:
            if field.name not in values:
                raise InputError(
                    f"{quoted(field.key)} is missing in {quoted(key)}.", "Add it.", line=node.line
                )
        return record_type(**values)

    def variant(self, node: Node, union: type[TaggedT], key: str) -> tuple[type[TaggedT], MappingNode]:
        """Return the class that a record's tag names, and the record's other keys."""
        pairs = keyed(node, key)
        if (tag := pairs.pop(union.tag_key, None)) is None:
            raise InputError(f"{quoted(union.tag_key)} is missing in {quoted(key)}.", "Add it.")
        chosen = choose(text_of(tag[1], union.tag_key), union.variants, union.tag_key)
        return union.variants[chosen], MappingNode(node.line, list(pairs.values()))

    def is_other_flag(self, name: ScalarNode, record_type: type) -> bool:
        """Whether a key that is no field of the record takes true or false."""
        return False

    def other_keys(
        self, others: MappingNode, field: RecordField, record_type: type, values: Mapping[str, Any]
    ) -> Any:
        """Read an `OtherKeys` field. Override it where their types depend on the other `values`."""
        return self.read(others, field.hint, field.key)

    def _plan_for(self, record_type: Any) -> _RecordPlan:
        fields = fields_of(record_type)
        plan = self._plans[record_type] = _RecordPlan(
            {
                folded: _FieldReader(field.name, field.key, field.shape, self._function_for(field.hint))
                for folded, field in fields_by_key(record_type).items()
            },
            next((field for field in fields if field.takes_other_keys), None),
            tuple(field for field in fields if field.default is REQUIRED),
        )
        return plan

    def _function_for(self, hint: Any) -> Read:
        if known := self._functions.get(hint):
            return known
        shape = shape_of(hint)
        convert = self._marked(shape) if shape.markers else self._converter(shape.hint)
        optional = shape.optional

        def read(node: Node, key: str) -> Any:
            if optional and _says_nothing(node, shape):
                return None
            try:
                return convert(node, key)
            except InputError as error:
                raise error.within(line=node.line) from None

        self._functions[hint] = read
        return read

    def _marked(self, shape: Shape) -> Read:
        if shape.hint is bool and (flag := shape.marker(TrueAs)):
            return lambda node, key: bool(choose(text_of(node, key), [flag.words], key))
        count, unit = shape.marker(Count), shape.unit

        def in_unit(text: str) -> float:
            return scalars.parse_number(text, unit, self.measures, whole=shape.hint is int)

        convert = partial(scalar_of, in_unit) if unit else self._converter(shape.hint)

        def read(node: Node, key: str) -> Any:
            if count and isinstance(node, SequenceNode):
                _check_count(len(node.items), count, key)  # Before a huge list is read.
            return _checked(convert(node, key), shape, key)

        return read

    def _converter(self, hint: Any) -> Read:
        if hint in self._special:
            return self._special[hint]
        if parse := _SCALARS.get(hint):
            return text_of if hint is str else partial(scalar_of, parse)
        if hint == Node:
            return lambda node, key: node
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if origin is Literal:
            return lambda node, key: choose(text_of(node, key), arguments, key)
        if origin is tuple and arguments[-1] is Ellipsis:
            return partial(_list, self._function_for(arguments[0]))
        if origin is tuple:
            return partial(_row, [self._function_for(argument) for argument in arguments])
        if origin is FrozenMap:
            return lambda node, key: self._mapping(node, arguments[0], arguments[1], key)
        if is_named_tuple(hint):
            columns = [self._function_for(field.hint) for field in fields_of(hint)]
            return lambda node, key: hint(*_row(columns, node, key))
        if isinstance(hint, type) and issubclass(hint, Tagged):
            return partial(self._tagged, hint)
        if dataclasses.is_dataclass(hint):
            return lambda node, key: self.record(node, typing.cast(type, hint), key)
        if isinstance(hint, enum.EnumMeta):
            members: Any = hint
            values = [member.value for member in members]
            return lambda node, key: hint(choose(text_of(node, key), values, key))
        return partial(_refuse_hint, hint)

    def _tagged(self, union: type[TaggedT], node: Node, key: str) -> TaggedT:
        variant, fields = self.variant(node, union, key)
        return self.record(fields, variant, key)

    def _mapping(self, node: Node, key_hint: Any, value_hint: Any, key: str) -> FrozenMap[Any, Any]:
        values: dict[Any, Any] = {}
        names: dict[Any, ScalarNode] = {}
        for name, value in pairs_of(node, key):
            entry = self.read(name, key_hint, key)
            if entry in names:
                raise repeated_key(name, names[entry])
            names[entry], values[entry] = name, self.read(value, value_hint, name.text)
        return FrozenMap(values)


def _list(read: Read, node: Node, key: str) -> tuple[Any, ...]:
    """One value stands for a list of one: `closed_in: winter`."""
    return tuple([read(item, key) for item in (node.items if isinstance(node, SequenceNode) else [node])])


def _row(columns: list[Read], node: Node, key: str) -> tuple[Any, ...]:
    items = node.items if isinstance(node, SequenceNode) else [node]
    if len(items) != len(columns):
        cause = f"{quoted(key)} takes {len(columns)} values, not {len(items)}."
        raise InputError(cause, "Write them in square brackets, with commas between.")
    return tuple([read(item, key) for read, item in zip(columns, items, strict=True)])


def _refuse_hint(hint: Any, node: Node, key: str) -> None:
    """Refuse a type that can't be read, but only once a value turns up, as a subclass may read it."""
    raise TypeError(f"No way to read {hint!r}")


def stands_alone(value: Node) -> bool:
    """Whether a key is written between braces with no value, like `secret` in `{id: lair, secret}`."""
    return isinstance(value, ScalarNode) and value.in_braces


def _says_nothing(node: Node, shape: Shape) -> bool:
    """Whether a node is blank or YAML's null. Where text is wanted, `null` is a word like any."""
    if not isinstance(node, ScalarNode) or not node.plain or node.text not in ("", "~", "null"):
        return False
    return not node.text or (shape.hint is not str and typing.get_origin(shape.hint) is not Literal)


def text_of(node: Node, key: str) -> str:
    if not isinstance(node, ScalarNode):
        remedy = "If the brackets or colon are part of it, put it in quotes."
        raise InputError(f"{quoted(key)} takes a single value.", remedy, line=node.line)
    return node.text


def pairs_of(node: Node, key: str) -> list[tuple[ScalarNode, Node]]:
    if isinstance(node, ScalarNode) and node.blank:
        return []
    if not isinstance(node, MappingNode):
        raise InputError(f"{quoted(key)} needs keys with values here.", "Write {key: value}.", line=node.line)
    return node.pairs


def keyed(node: Node, key: str) -> dict[str, tuple[ScalarNode, Node]]:
    """Index a mapping's pairs by their normalised keys, and refuse a key that is repeated."""
    pairs: dict[str, tuple[ScalarNode, Node]] = {}
    for name, value in pairs_of(node, key):
        if (folded := fold(name.text)) in pairs:
            raise repeated_key(name, pairs[folded][0])
        pairs[folded] = name, value
    return pairs


def _stray_text(name: ScalarNode) -> InputError:
    """Make the error for `{name: Smith, John}`, where YAML takes what follows the comma for a key."""
    remedy = "Write “key: value” with a space after the colon, and put a value that has a comma in quotes."
    return InputError(f"{quoted(name.text)} stands alone, with no value.", remedy, line=name.line)


def unknown_key(name: ScalarNode, known: Collection[str], within: str) -> InputError:
    cause = f"{quoted(name.text)} is not a key of {quoted(within)}."
    return InputError(cause, suggestion(name.text, known), line=name.line)


def scalar_of(parse: Callable[[str], Any], node: Node, key: str) -> Any:
    text = text_of(node, key)
    try:
        return parse(text)
    except InputError as error:
        raise InputError(f"In {quoted(key)}, {error.cause}", error.remedy) from None


def _checked(value: Any, shape: Shape, key: str) -> Any:
    for marker in shape.markers:
        if isinstance(marker, Between) and not marker.low <= value <= marker.high:
            limit = f"at least {marker.low:,.12g}" if value < marker.low else f"at most {marker.high:,.12g}"
            raise InputError(f"This value of {quoted(key)} is out of range.", f"It must be {limit}.")
        if isinstance(marker, Count):
            _check_count(len(value), marker, key)
        if isinstance(marker, Folded):
            value = fold(value)
    return value


def check_savable(value: Any, hint: Any = None, key: str = "") -> None:
    """Raise InputError if a record holds a number, a list or a choice that `Reader` would refuse."""
    shape = shape_of(hint)
    if value is None:
        return
    if isinstance(value, float) and not math.isfinite(value):
        raise InputError(f"This value of {quoted(key)} is not a number.", "Give an ordinary one.")
    _checked(value, shape, key)
    arguments = typing.get_args(shape.hint)
    if dataclasses.is_dataclass(value) or is_named_tuple(type(value)):
        for field in fields_of(typing.cast(Any, type(value))):
            if (inner := getattr(value, field.name)) is not field.default:
                check_savable(inner, field.hint, field.name)
    elif isinstance(value, tuple):
        for item in value:
            check_savable(item, arguments[0] if arguments[-1:] == (Ellipsis,) else None, key)
    elif typing.get_origin(shape.hint) is Literal:
        choose(value, arguments, key)


def _check_count(length: int, count: Count, key: str) -> None:
    if not count.low <= length <= count.high:
        limit = f"at least {count.low:,}" if length < count.low else f"at most {count.high:,}"
        raise InputError(f"{quoted(key)} lists {length:,}.", f"It must list {limit}.")
