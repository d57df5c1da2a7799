"""The keys of a crossing or a traveller that the rule packs define."""

import contextlib
from collections.abc import Mapping

from fordwright.core.errors import InputError
from fordwright.core.frozen import FrozenMap
from fordwright.core.words import fold, nearest, quoted
from fordwright.formats.mapfile.positions import PositionReader
from fordwright.model.features import Crossing
from fordwright.model.party import Traveller
from fordwright.model.traits import Trait, Traits
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import TraitSpec
from fordwright.serialization.records import text_of, unknown_key
from fordwright.serialization.type_hints import fields_by_key
from fordwright.serialization.yaml_tree import MappingNode, Node, ScalarNode, SequenceNode


class TraitReader:
    """Reads traits by their types in the rules.

    Unless `strict`, unknown ones are kept as typed, since the pack that defines them may be out of reach.
    """

    def __init__(self, rules: Rulebook, positions: PositionReader, warnings: list[str], strict: bool) -> None:
        self._rules = rules
        self._positions = positions
        self._warnings = warnings
        self._strict = strict

    def is_flag(self, name: ScalarNode, owner: type) -> bool:
        key = _key(name)
        tables = [kind.traits for kind in self._rules.kinds.values()]
        return any(
            key in specs and specs[key].type == "flag"
            for specs in (tables if owner is Crossing else [self._rules.attributes])
        )

    def of_traveller(self, others: MappingNode) -> Traits:
        return self._read(others, self._rules.attributes, Traveller)

    def of_crossing(self, others: MappingNode, kind: str) -> Traits:
        specs = dict(self._rules.kind(kind).traits)
        for name, _ in others.pairs:
            key = _key(name)
            owners = (
                [] if key in specs else [other for other in self._rules.kinds.values() if key in other.traits]
            )
            if owners and self._strict:
                specs[key] = owners[0].traits[key]
                self._warnings.append(
                    f"On line {name.line}, {quoted(name.text)} has no effect on the kind {quoted(kind)}. "
                    f"It belongs to: {', '.join(owner.id for owner in owners)}."
                )
        return self._read(others, specs, Crossing)

    def _read(self, others: MappingNode, specs: Mapping[str, TraitSpec], owner: type) -> Traits:
        traits: dict[str, Trait] = {}
        for name, node in others.pairs:
            key = _key(name)
            if key not in specs and self._strict:
                known = [*specs, *(field.key for field in fields_by_key(owner).values())]
                raise unknown_key(name, known, "crossings" if owner is Crossing else "members")
            if key not in specs and owner is Crossing and nearest(key, ("secret", "hidden")):
                self._warnings.append(
                    f"On line {name.line}, {quoted(name.text)} does not hide the crossing from players. "
                    "If it is meant to, write “secret: true”."
                )
            if not (isinstance(node, ScalarNode) and node.blank):
                traits[key] = self._value(node, specs.get(key), key)
        return FrozenMap(traits)

    def _value(self, node: Node, spec: TraitSpec | None, key: str) -> Trait:
        try:
            if spec and spec.type == "position":
                return self._positions.read(node, key)
            if spec:
                return spec.read(text_of(node, key))
        except InputError as error:
            if self._strict:
                raise error.within(line=node.line) from None
        if not isinstance(node, SequenceNode):
            return text_of(node, key)
        with contextlib.suppress(InputError):
            return self._positions.read(node, key)
        return tuple(text_of(item, key) for item in node.items)


def _key(name: ScalarNode) -> str:
    return fold(name.text).replace("-", "_")
