"""Make a rulebook from packs, checking everything that can be checked before a die is rolled."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path

from fordwright.core.frozen import FrozenMap
from fordwright.core.words import quoted
from fordwright.rules.formulas import Formula, Scope
from fordwright.rules.packs.journeys import (
    condition_ids,
    read_conditions,
    read_events,
    read_tables,
    read_travel,
)
from fordwright.rules.packs.kinds import ancestors_of, inherited, read_kind, read_sites
from fordwright.rules.packs.layers import is_shipped_file
from fordwright.rules.packs.merging import changed_rules, first_with, laid_over
from fordwright.rules.packs.parts import Part
from fordwright.rules.packs.procedures import Library, StepReader
from fordwright.rules.packs.texts import placeholders, read_numbers, read_rule, rule_id
from fordwright.rules.packs.traits import read_attributes, read_counters, read_traits, traveller_scope
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import PackInfo, TraitSpec
from fordwright.rules.steps import Block, Finish, Roll

MOST_ENTRIES = 500
"""In each section of the packs together."""


def build(packs: Sequence[Part], files: tuple[Path, ...] = ()) -> Rulebook:
    """Merge packs, given lowest first, into a checked rulebook."""
    merged = reduce(laid_over, packs)
    for section in merged.entries.values():
        if isinstance(section.value, dict) and len(section.value) > MOST_ENTRIES:
            raise section.error(f"There are more than {MOST_ENTRIES} {section.name}.", "Use fewer.")
    rules = merged["rules"].entries
    numbers = {rule_id(rule): read_numbers(rule, _first_numbers(packs, key)) for key, rule in rules.items()}
    scope = Scope({}, {number.path: number.value for rule in numbers.values() for number in rule})
    attributes = read_attributes(merged["attributes"], numbers.keys())
    with_conditions = replace(scope, conditions=condition_ids(merged["conditions"]))
    conditions = read_conditions(merged["conditions"], with_conditions, attributes, numbers.keys())
    library = Library(
        numbers.keys(), merged["checks"].entries, merged["procedures"].entries, attributes, conditions
    )
    checks = _checks(library, traveller_scope(with_conditions, attributes))
    counters = read_counters(merged["counters"], library.rule_ids, attributes)
    travel = read_travel(merged["travel"], with_conditions, attributes)
    hooks = read_events(merged["events"], library, with_conditions, counters, travel)
    tables, table_warnings = read_tables(merged["tables"])

    kinds = {}
    for key in merged["kinds"].entries:
        part = inherited(merged["kinds"].entries, key)
        kind = read_kind(part, read_traits(part["traits"], library.rule_ids), attributes, library, scope)
        ancestors = ancestors_of(merged["kinds"].entries, key)
        kinds[kind.id] = replace(kind, pack=_title(first_with(packs, "kinds", key)), ancestors=ancestors)

    traits: list[TraitSpec] = [
        *(spec for kind in reversed(kinds.values()) for spec in kind.traits.values()),
        *attributes.values(),
    ]
    words, changed, texts = placeholders(numbers, traits), changed_rules(packs, merged), {}
    for key, rule in rules.items():
        home = _title(first_with(packs, "rules", key))
        texts[rule_id(rule)] = read_rule(rule, numbers[rule_id(rule)], words, home, key in changed)
    return Rulebook(
        tuple(
            PackInfo(_title(pack), pack["credit"].text, pack["about"].text, tuple(pack["tables"].entries))
            for pack in packs
        ),
        FrozenMap(texts),
        FrozenMap(attributes),
        FrozenMap(kinds),
        FrozenMap(checks),
        FrozenMap(read_sites(merged["sites"], rules["g2"]["numbers"], kinds)),
        travel,
        FrozenMap(conditions),
        FrozenMap(counters),
        hooks,
        tables,
        tuple(sorted(library.tables_called)),
        (*_uncalled(library), *table_warnings),
        files,
    )


def _uncalled(library: Library) -> list[str]:
    """A warning for each of the GM's procedures that no step reaches."""
    return [
        f"{Path(part.source).name}, line {part.line}: nothing calls the procedure {quoted(part.name)}, so it "
        f"is never played. Add “do: {part.name}” to the steps of an event or a kind of crossing."
        for key, part in library.procedures.items()
        if key not in library.procedures_called and part.items and not is_shipped_file(Path(part.source))
    ]


def _checks(library: Library, personal: Scope) -> dict[str, Roll]:
    given = {name: Formula.variable(name, "number") for name in ("difficulty", "modifier")}
    reader = StepReader(library, personal.having(**given))
    return {name: reader.named_check(name, Block(), Finish("harmed")) for name in library.checks}


def _title(pack: Part) -> str:
    return pack["title"].text or Path(pack.source).stem


def _first_numbers(packs: Sequence[Part], rule: str) -> Mapping[str, Part]:
    return {
        key: part for pack in reversed(packs) for key, part in pack["rules"][rule]["numbers"].entries.items()
    }
