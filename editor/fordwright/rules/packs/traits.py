"""Read the attributes of travellers and the traits of crossings."""

import dataclasses
import keyword
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import get_args

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import fold, quoted
from fordwright.model.features import Crossing
from fordwright.model.party import TravellerKind
from fordwright.rules.formulas import Formula, Scope, Sort
from fordwright.rules.packs.parts import Part, identifier, label_from
from fordwright.rules.specs import LARGEST, REVEALED, TraitSpec, TraitType
from fordwright.serialization.scalars import parse_bool, parse_float, parse_fraction

TRAVELLER_KINDS: tuple[TravellerKind, ...] = get_args(TravellerKind)

_KEYS = ("type", "label", "help", "default", "choices", "min", "max", "unit", "rule")
_TAKEN = frozenset(
    # Packs were free to have traits with these names before crossings had them, and they still are.
    {
        field.name
        for field in dataclasses.fields(Crossing)
        if field.name not in ("build", "description", "picture", "held_by", "name_offset")
    }
    | {"who", "crossing", "season", "flooded", "party_size", "together", "total", "count"}
    | {"difficulty", "modifier", "true", "false", "yes", "no", "always", "never", REVEALED}
    | set(keyword.kwlist)
)
_SORTS: Mapping[TraitType, Sort] = {
    "whole": "number",
    "number": "number",
    "flag": "condition",
    "choice": "word",
    "word": "word",
    "text": "word",
}
_REVEALED = TraitSpec(
    REVEALED, "flag", "Players know the truth", "They have inspected it, or seen it give way.", default=False
)


def read_attributes(section: Part, rule_ids: Collection[str]) -> dict[str, TraitSpec]:
    specs = {}
    for part in section.entries.values():
        spec = _read(part.only((*_KEYS, "for")), rule_ids)
        if spec.type == "position":
            raise part["type"].error("A traveller's attribute can't be a position.", "Use another type.")
        specs[spec.key] = replace(spec, carried_by=traveller_kinds(part["for"]) or TRAVELLER_KINDS)
    return specs


def read_counters(
    section: Part, rule_ids: Collection[str], attributes: Collection[str]
) -> dict[str, TraitSpec]:
    """Read the counters, which are values that a party carries from one event to the next."""
    specs = {}
    for part in section.entries.values():
        spec = _read(part.only(_KEYS), rule_ids)
        if spec.key in attributes:
            raise part.error(f"{quoted(spec.key)} is also an attribute of travellers.", "Use another name.")
        specs[spec.key] = spec
    return specs


def read_traits(section: Part, rule_ids: Collection[str]) -> dict[str, TraitSpec]:
    specs = {}
    for part in section.entries.values():
        spec = _read(part.only((*_KEYS, "hidden", "looks-like")), rule_ids)
        disguises = {
            look.key.choice(spec.choices, spec.key): look.choice(spec.choices, spec.key)
            for look in part["looks-like"].entries.values()
            if look
        }
        hidden = part["hidden"].read_or(parse_bool, False)
        specs[spec.key] = replace(spec, hidden=hidden, looks_like=FrozenMap(disguises))
    if any(spec.hidden or spec.looks_like for spec in specs.values()):
        specs[REVEALED] = _REVEALED
    return specs


def traveller_kinds(part: Part) -> tuple[TravellerKind, ...]:
    return tuple(item.choice(TRAVELLER_KINDS, "kind of traveller") for item in part.items)


def traveller_scope(scope: Scope, attributes: Mapping[str, TraitSpec]) -> Scope:
    """Extend a scope with one traveller's name, kind and attributes."""
    own = {"who": Formula.variable("who", "word"), "kind": Formula.variable("kind", "word", TRAVELLER_KINDS)}
    return scope.having(**variables(attributes), **own)


def variables(specs: Mapping[str, TraitSpec]) -> dict[str, Formula]:
    return {
        key: Formula.variable(key, _SORTS[spec.type], spec.choices if spec.type == "choice" else ())
        for key, spec in specs.items()
        if spec.type in _SORTS
    }


def _read(part: Part, rule_ids: Collection[str]) -> TraitSpec:
    key = identifier(part)
    if key in _TAKEN:
        raise part.error(f"The name {quoted(key)} already has a meaning.", "Choose another.")
    spec = TraitSpec(
        key,
        part["type"].choice(get_args(TraitType)) if part["type"] else _guessed_type(part),
        part["label"].text or label_from(key),
        part["help"].text,
        choices=tuple(dict.fromkeys(fold(item.text) for item in part["choices"].items)),
        unit=part["unit"].text,
        rule=part["rule"].choice(rule_ids) if part["rule"] else "",
    )
    low, high = bounds(part, -LARGEST)
    spec = replace(spec, low=low, high=high)
    if spec.type == "choice" and not spec.choices:
        part.needed("choices")
        raise part.error(f"{quoted(key)} has no choices.", "List them.")
    if spec.type == "position" and part["default"]:
        raise part["default"].error("A position can't have a default.", "Remove it.")
    unstated = spec.choices[0] if spec.type == "choice" else None
    return replace(spec, default=part["default"].read(spec.read) if part["default"] else unstated)


def bounds(part: Part, least: float) -> tuple[float, float]:
    low, high = part["min"].read_or(parse_float, least), part["max"].read_or(parse_float, float(LARGEST))
    if not -LARGEST <= low <= high <= LARGEST:
        remedy = f"Keep min below max, and both within {LARGEST:,} of zero."
        raise part.error(f"The bounds of {quoted(part.name)} make no sense.", remedy)
    return low, high


def _guessed_type(part: Part) -> TraitType:
    if part["choices"]:
        return "choice"
    default = part.needed("default")
    if fold(default.text) in ("true", "false", "yes", "no"):
        return "flag"
    try:
        parse_fraction(default.text)
    except InputError:
        return "word"
    return "whole" if default.text.lstrip("+-−").isdecimal() else "number"
