"""Read each rule's numbers, and its wording with those numbers filled in."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import get_args

from fordwright.core.errors import InputError
from fordwright.core.words import fold, quoted, suggestion
from fordwright.rules.notation import TotalRange
from fordwright.rules.packs.parts import Part, identifier, label_from
from fordwright.rules.packs.traits import bounds
from fordwright.rules.specs import LARGEST, Mark, NumberSpec, NumberType, RuleText, TraitSpec
from fordwright.serialization.scalars import parse_bool

_WORDING = ("text", "reading", "house")
_RULE_KEYS = ("title", "mark", *_WORDING, "numbers")
_NUMBER_KEYS = ("value", "label", "type", "min", "max", "choices", "closed", "unused")


def rule_id(rule: Part) -> str:
    return identifier(rule).upper()


def read_numbers(rule: Part, first: Mapping[str, Part]) -> tuple[NumberSpec, ...]:
    """Read a rule's numbers. Each takes its type from `first`, where a pack first defined it."""
    numbers = rule.only(_RULE_KEYS)["numbers"].entries
    return tuple(spec for key, part in numbers.items() for spec in _rows(rule, part, first[key]))


def _rows(rule: Part, number: Part, first: Part) -> Iterator[NumberSpec]:
    name, value = identifier(number), number.only(_NUMBER_KEYS).needed("value")
    original = first.needed("value")
    samples = (
        [row.text for row in original.entries.values()]
        if isinstance(original.value, dict)
        else [original.text]
    )
    low, high = bounds(number, -LARGEST)
    spec = NumberSpec(
        f"{rule_id(rule)}.{name}",
        number["type"].choice(get_args(NumberType)) if number["type"] else _guessed_type(samples),
        number["label"].text or label_from(name),
        low,
        high,
        tuple(fold(item.text) for item in number["choices"].items),
        unused=number["unused"].read_or(parse_bool, False),
    )
    if not isinstance(value.value, dict):
        yield replace(spec, value=value.read(spec.read))
        return
    for key in value.entries:
        row = replace(spec, path=f"{spec.path}.{key}", label=f"{spec.label}: {key.replace('-', ' ')}")
        yield replace(row, value=value.needed(key).read(row.read))


def _guessed_type(samples: list[str]) -> NumberType:
    patterns: dict[NumberType, str] = {
        "whole": r"[+\-−]?\d+",
        "number": r"[+\-−]?[\d.,]+( ?/ ?\d+)?",
        "dice": r"\d*d[\d%].*",
        "range": r"[\d\-].*|never|none",
    }
    fitting = (
        kind for kind in patterns if all(re.fullmatch(patterns[kind], text.lower()) for text in samples)
    )
    return next(fitting, "word")


def placeholders(numbers: Mapping[str, tuple[NumberSpec, ...]], traits: list[TraitSpec]) -> dict[str, str]:
    """What a rule's wording can have in braces: numbers, whole tables, and the defaults of traits."""
    words = {spec.key: spec.describe(spec.default) for spec in traits}
    tables: dict[str, list[str]] = {}
    for number in (number for rule in numbers.values() for number in rule):
        words[number.path] = number.text
        rule, name, *row = number.path.split(".", 2)
        if row:
            listed = tables.setdefault(f"{rule}.{name}", [])
            if not (isinstance(number.value, TotalRange) and number.value.low > number.value.high):
                listed.append(f"{row[0].replace('-', ' ')} {number.text}")
    return words | {path: ", ".join(rows) or "nothing" for path, rows in tables.items()}


def read_rule(
    rule: Part, numbers: tuple[NumberSpec, ...], words: Mapping[str, str], pack: str, changed: bool
) -> RuleText:
    own = rule_id(rule)

    def filled(match: re.Match[str]) -> str:
        name = match[1].strip().lower()
        head, dot, rest = name.partition(".")
        for path in (f"{own}.{name}", f"{head.upper()}{dot}{rest}", name):
            if path in words:
                return words[path]
        nearby = [path.removeprefix(f"{own}.") for path in words]
        raise InputError(f"{quoted(match[0])} names no number of {own}.", suggestion(name, nearby))

    text, reading, house = (
        rule[key].read(lambda text: re.sub(r"\{([^{}]*)\}", filled, text)) for key in _WORDING
    )
    mark: Mark = rule["mark"].choice(get_args(Mark)) if rule["mark"] else "H"
    title = rule["title"].text or own
    return RuleText(own, title, "H" if changed else mark, text, reading, house, pack, changed, numbers)
