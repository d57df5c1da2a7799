"""Make a rulebook from packs, checking everything that can be checked before a die is rolled."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path

from fordwright.reading.frozen import FrozenMap
from fordwright.rules.formulas import Formula, Scope
from fordwright.rules.packs.kinds import inherited, read_kind, read_sites, traveller_scope
from fordwright.rules.packs.layers import laid_over
from fordwright.rules.packs.parts import Part
from fordwright.rules.packs.procedures import Library, StepReader
from fordwright.rules.packs.texts import placeholders, read_numbers, read_rule, rule_id
from fordwright.rules.packs.traits import read_attributes, read_traits
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import PackInfo, TraitSpec
from fordwright.rules.steps import Block, Finish, Roll

MOST_ENTRIES = 500
"""In each section of the packs together."""

_SHARED_PROCEDURES = ("catch-hold",)
"""The close-ups run these for a traveller alone."""


def build(packs: Sequence[Part], files: tuple[Path, ...] = ()) -> Rulebook:
    """The packs are lowest first."""
    merged = reduce(laid_over, packs)
    for section in merged.entries.values():
        if isinstance(section.value, dict) and len(section.value) > MOST_ENTRIES:
            raise section.error(f"There are more than {MOST_ENTRIES} {section.name}.", "Use fewer.")
    rules = merged["rules"].entries
    numbers = {rule_id(rule): read_numbers(rule, _first_numbers(packs, key)) for key, rule in rules.items()}
    scope = Scope({}, {number.path: number.value for rule in numbers.values() for number in rule})
    library = Library(numbers.keys(), merged["checks"].entries, merged["procedures"].entries)
    attributes = read_attributes(merged["attributes"], library.rule_ids)
    personal = traveller_scope(scope, attributes)
    checks = _checks(library, personal)

    kinds, trait_parts = {}, [*merged["attributes"].entries.values()]
    for key in merged["kinds"].entries:
        part = inherited(merged["kinds"].entries, key)
        kind = read_kind(part, read_traits(part["traits"], library.rule_ids), attributes, library, scope)
        kinds[kind.id] = replace(kind, pack=_title(_first_with(packs, "kinds", key)))
        trait_parts += part["traits"].entries.values()

    traits: list[TraitSpec] = [
        *(spec for kind in reversed(kinds.values()) for spec in kind.traits.values()),
        *attributes.values(),
    ]
    words, texts = placeholders(numbers, traits), {}
    for key, rule in rules.items():
        home, changed = _title(_first_with(packs, "rules", key)), _is_changed(packs, key, rule, trait_parts)
        texts[rule_id(rule)] = read_rule(rule, numbers[rule_id(rule)], words, home, changed)
    reader = StepReader(library, personal, ends=("across", "harmed", "stranded"))
    return Rulebook(
        tuple(PackInfo(_title(pack), pack["credit"].text, pack["about"].text) for pack in packs),
        FrozenMap(texts),
        FrozenMap(attributes),
        FrozenMap(kinds),
        FrozenMap(checks),
        FrozenMap({name: reader.block(library.procedures[name]) for name in _SHARED_PROCEDURES}),
        FrozenMap(read_sites(merged["sites"], rules["g2"]["numbers"], kinds)),
        files,
    )


def _checks(library: Library, personal: Scope) -> dict[str, Roll]:
    given = {name: Formula.variable(name, "number") for name in ("difficulty", "modifier")}
    reader = StepReader(library, personal.having(**given))
    return {name: reader.named_check(name, Block(), Finish("harmed")) for name in library.checks}


def _title(pack: Part) -> str:
    return pack["title"].text or Path(pack.source).stem


def _first_with(packs: Sequence[Part], section: str, key: str) -> Part:
    return next(pack for pack in packs if key in pack[section].entries)


def _first_numbers(packs: Sequence[Part], rule: str) -> Mapping[str, Part]:
    return {
        key: part for pack in reversed(packs) for key, part in pack["rules"][rule]["numbers"].entries.items()
    }


def _is_changed(packs: Sequence[Part], key: str, rule: Part, traits: list[Part]) -> bool:
    """Whether a pack above the one that marked the rule has touched its wording or its figures."""
    rank = {pack.source: index for index, pack in enumerate(packs)}
    marked_in = rule["mark"].source if rule["mark"] else _first_with(packs, "rules", key).source
    defaults = [
        trait["default"] for trait in traits if trait["default"] and trait["rule"].text.lower() == key
    ]
    return any(rank[part.source] > rank[marked_in] for top in (rule, *defaults) for part in _leaves(top))


def _leaves(part: Part) -> Iterator[Part]:
    if isinstance(part.value, dict):
        for inner in part.value.values():
            yield from _leaves(inner)
    else:
        yield part
