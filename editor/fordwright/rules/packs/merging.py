"""Merge a pack into those below it, refusing typing mistakes that would silently change nothing."""

import re
from collections.abc import Iterator, Sequence

from fordwright.core.words import fold, quoted, suggestion
from fordwright.rules.packs.parts import Part, identifier
from fordwright.serialization.scalars import parse_bool

_SETTLED = ("type", "min", "max", "choices", "closed")
"""The program and other packs rely on these, so only the pack that brings a number in can set them."""


def laid_over(base: Part, pack: Part) -> Part:
    for key, rule in pack["rules"].entries.items():
        if base["rules"][key]:
            _check_numbers(base["rules"][key], rule, pack)
        elif not rule["text"]:
            cause = f"{quoted(rule.name)} is a new rule, but has no “text”."
            raise rule.error(cause, "Add its wording, or correct its ID.")
    for key, attribute in pack["attributes"].entries.items():
        old, new = base["attributes"][key]["type"], attribute["type"]
        if old and new and fold(old.text) != fold(new.text):
            raise new.error(f"{quoted(attribute.name)} already has the type {old.text}.", "Use another name.")
    merged = base.under(pack)
    # A check or table that is given anew replaces the old one whole.
    checks = {key: check for key, check in pack["checks"].entries.items() if check["roll"]}
    tables = {key: table for key, table in pack["tables"].entries.items() if not table or table["results"]}
    whole = {"checks": checks, "tables": tables}
    return merged.having(
        merged.entries | {key: pack[key].having(merged[key].entries | parts) for key, parts in whole.items()}
    )


def first_with(packs: Sequence[Part], section: str, key: str) -> Part:
    return next(pack for pack in packs if key in pack[section].entries)


def changed_rules(packs: Sequence[Part], merged: Part) -> set[str]:
    """The keys of rules whose wording or figures differ from those of the pack that brought them in."""
    changed = {
        key
        for key, rule in merged["rules"].entries.items()
        if _plain(rule) != _plain(first_with(packs, "rules", key)["rules"][key])
    }
    originals = {place: trait for pack in reversed(packs) for place, trait in _traits(pack)}
    for place, trait in _traits(merged):
        if _plain(trait["default"]) != _plain(originals[place]["default"]):
            changed.add(fold(trait["rule"].text))
    return changed


def _check_numbers(old_rule: Part, rule: Part, pack: Part) -> None:
    known = old_rule["numbers"].entries
    for key, number in rule["numbers"].entries.items():
        path = f"{old_rule.name}.{number.name}"
        if key in known:
            _check_number(known[key], number, path)
        elif (known or not rule["text"]) and not _mentions(pack, identifier(number)):
            cause = f"{quoted(path)} is a new number, but no wording or step uses it."
            raise number.error(cause, suggestion(number.name, [part.name for part in known.values()]))


def _check_number(old: Part, number: Part, path: str) -> None:
    for key in _SETTLED:
        if key in number.entries and _plain(number[key]) != _plain(old[key]):
            raise number[key].error(f"The {quoted(key)} of {path} can't be changed.", "Give only its value.")
    value, is_table = number["value"], isinstance(old["value"].value, dict)
    if value and isinstance(value.value, dict) != is_table:
        form = "a table" if is_table else "a single value"
        raise number.error(f"{path} is {form}.", f"Write it as {form}.")
    if is_table and old["closed"].read_or(parse_bool, False):
        for row in value.entries.values():
            row.key.choice(old["value"].entries, f"row of {path}")


def _mentions(part: Part, name: str) -> bool:
    if isinstance(part.value, dict | list):
        inner = part.value.values() if isinstance(part.value, dict) else part.value
        return any(_mentions(each, name) for each in inner)
    return bool(re.search(rf"[{{.]\s*{re.escape(name)}\b", part.value or "", re.IGNORECASE))


def _traits(pack: Part) -> Iterator[tuple[tuple[str, str], Part]]:
    owners = {"": pack["attributes"]} | {key: kind["traits"] for key, kind in pack["kinds"].entries.items()}
    for owner, traits in owners.items():
        yield from (((owner, key), trait) for key, trait in traits.entries.items())


def _plain(part: Part) -> object:
    """What a part says, wherever and however it was typed."""
    if isinstance(part.value, dict):
        entries = {key: _plain(inner) for key, inner in part.entries.items()}
        return {key: value for key, value in entries.items() if value}
    return [_plain(item) for item in part.items] if isinstance(part.value, list) else part.text.casefold()
