"""House rules made by changing figures, and the pack that holds them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias

from fordwright.core.frozen import FrozenMap
from fordwright.core.words import fold, numbered_names
from fordwright.rules.packs import load_rules
from fordwright.rules.packs.build import build
from fordwright.rules.packs.layers import (
    MOST_PACK_BYTES,
    VERSION,
    VERSION_KEY,
    chain,
    pack_path,
    read_pack,
    standard_packs,
)
from fordwright.rules.packs.parts import Part
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import TraitSpec
from fordwright.serialization.text_files import decode, read_bytes
from fordwright.serialization.yaml_writer import yaml_text

Keys: TypeAlias = tuple[str, ...]

_TITLE = "House rules"


@dataclass(frozen=True)
class RuleFigure:
    """A number of a rule, or the default of a trait that the rule governs."""

    keys: Keys
    """Where it is written in a pack."""
    label: str
    text: str
    read: Callable[[str], object] = field(compare=False)
    choices: tuple[str, ...] = ()


def figures(rules: Rulebook, rule_id: str) -> Iterator[RuleFigure]:
    for number in rules.rules[rule_id].numbers:
        if not number.unused:
            keys = ("rules", rule_id, "numbers", *number.path.split(".", 2)[1:])
            yield RuleFigure(keys, number.label, number.text, number.read, number.choices)
    owners: dict[Keys, Mapping[str, TraitSpec]] = {("attributes",): rules.attributes}
    owners |= {("kinds", kind.id, "traits"): kind.traits for kind in rules.all_kinds.values()}
    for keys, specs in owners.items():
        for spec in specs.values():
            if spec.rule == rule_id and spec.type in ("whole", "number") and spec.default is not None:
                name = f"{rules.kind(keys[1]).label}: {spec.label.lower()}" if keys[1:] else spec.label
                label = f"{name}, unless stated" + (f" ({spec.unit})" if spec.unit else "")
                yield RuleFigure((*keys, spec.key), label, f"{spec.default:.12g}", spec.read)


@dataclass(frozen=True)
class HouseRules:
    """The figures that a GM has changed, and the pack that they extend."""

    folder: Path | None
    extends: str | None
    beneath: Rulebook
    changes: FrozenMap[Keys, str] = FrozenMap()
    path: Path | None = None
    """The file that holds them, once there is one."""

    @classmethod
    def of(cls, name: str | None, folder: Path | None) -> "HouseRules":
        """Open a pack for editing if it holds only changed figures.

        Any other is extended, never rewritten.
        """
        whole = cls(folder, name, load_rules(name, folder))
        if not name or not whole.beneath.files or (path := pack_path(name, folder)).parent != folder:
            return whole
        text = decode(read_bytes(path, MOST_PACK_BYTES))
        pack = read_pack(text, str(path))
        if not isinstance(pack["extends"].value, str | None):
            return whole
        extends = pack["extends"].text or None
        own = cls(folder, extends, load_rules(extends, folder), path=path)
        stated = {keys: _stated(pack, keys) for keys in own._originals}
        own = replace(own, changes=FrozenMap({keys: value for keys, value in stated.items() if value}))
        return own if own.text == text else whole

    @cached_property
    def _originals(self) -> dict[Keys, RuleFigure]:
        return {figure.keys: figure for rule in self.beneath.rules for figure in figures(self.beneath, rule)}

    def original(self, figure: RuleFigure) -> str:
        return self._originals[figure.keys].text

    def with_figure(self, figure: RuleFigure, text: str) -> "HouseRules":
        """Change a figure to the typed text. Raises InputError if the text doesn't suit the figure."""
        if figure.read(text) == figure.read(self.original(figure)):
            return replace(self, changes=self.changes.without(figure.keys))
        return replace(self, changes=self.changes | {figure.keys: " ".join(text.split())})

    @cached_property
    def rules(self) -> Rulebook:
        if not self.changes:
            return self.beneath
        below = chain(self.extends, self.folder).values() if self.extends else ()
        files = (*self.beneath.files, self.path) if self.path else self.beneath.files
        return build([*standard_packs(), *below, read_pack(self.text, _TITLE)], files)

    @property
    def text(self) -> str:
        pack: dict[str, Any] = {VERSION_KEY: VERSION, "title": _TITLE}
        if self.extends:
            pack["extends"] = self.extends
        for keys in filter(self.changes.__contains__, self._originals):
            section, value = pack, self.changes[keys]
            for key in keys[:-1]:
                section = section.setdefault(key, {})
            section[keys[-1]] = int(value) if value.removeprefix("-").isdecimal() else value
        return yaml_text(pack)

    def file_beside(self, map_path: Path) -> Path:
        """The path to save these rules at: their file if it is beside the map, or else an unused name."""
        if self.path and self.path.parent == map_path.parent:
            return self.path
        stems = numbered_names(f"{map_path.stem}-rules", "{}-{}")
        paths = (map_path.with_name(f"{stem}.yaml") for stem in stems)
        return next(path for path in paths if not path.exists())


def _stated(pack: Part, keys: Keys) -> str | None:
    """What a pack says for a figure, if it says so in the short form that we write."""
    part = pack
    for key in keys:
        entries = part["value"].entries if "value" in part.entries else part.entries
        part = entries.get(fold(key)) or replace(part, value=None)
    value = (part["value"] or part["default"]).value if isinstance(part.value, dict) else part.value
    return value if isinstance(value, str) else None
