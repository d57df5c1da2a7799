"""Writes docs/rules.md from the packs: `python -m tests.rules.reference`."""

from pathlib import Path

from fordwright.rules.packs import load_rules, shipped_packs, standard_rules
from fordwright.rules.specs import MARKS

PAGE = Path(__file__).resolve().parents[2] / "docs" / "rules.md"

_OPENING = """\
# The rules

Fordwright plays four tabletop rule sets, restated in our own words, and adds rules of its own. The games
belong to their authors and publishers, who have no part in this program. This page is generated from the
[rule packs](rule-packs.md), and the names in `code` are the keys of packs and map files.

Each rule has a mark, so that you never take ours for the book's.
"""


def page():
    standard = standard_rules()
    blocks = [
        _OPENING.rstrip(),
        _table(("Mark", "Meaning"), [(f"**{mark}**", MARKS[mark]) for mark in MARKS]),
    ]
    for pack in standard.packs:
        blocks += _section(pack, [rule for rule in standard.rules.values() if rule.pack == pack.title])
        blocks += _kinds([kind for kind in standard.kinds.values() if kind.pack == pack.title])
    blocks += ["## Attributes of travellers", _attributes(standard.attributes.values())]
    blocks += ["## Conditions", _conditions(standard.conditions.values())]
    for name in sorted(shipped_packs(), key=lambda name: len(load_rules(name, None).packs)):
        rules = load_rules(name, None)
        below = load_rules("d20", None) if "d20" in [pack.title for pack in rules.packs[:-1]] else standard
        blocks += _section(
            rules.packs[-1], [it for it in rules.rules.values() if it != below.rules.get(it.id)]
        )
        blocks += [f"A map chooses it with `rules: {name}`. It adds these attributes."]
        blocks += [_attributes(spec for key, spec in rules.attributes.items() if key not in below.attributes)]
        if added := [spec for key, spec in rules.conditions.items() if key not in below.conditions]:
            blocks += [_conditions(added)]
    return "\n\n".join(blocks) + "\n"


def _section(pack, rules):
    rows = [(rule.id, f"**{rule.mark}**", _wording(rule), _number_names(rule)) for rule in rules]
    return [
        f"## {pack.title}",
        f"{pack.about} {pack.credit}".strip(),
        _table(("ID", "Mark", "Rule", "Numbers"), rows),
    ]


def _wording(rule):
    added = [f"**{mark}:** {text}" for mark, text in (("R", rule.reading), ("H", rule.house)) if text]
    return " ".join([f"*{rule.title}.*", rule.text, *added])


def _number_names(rule):
    names = dict.fromkeys(number.path.split(".")[1] for number in rule.numbers if not number.unused)
    return ", ".join(f"`{name}`" for name in names)


def _kinds(kinds):
    rows = [
        (
            f"`{kind.id}`",
            kind.help,
            "; ".join(f"`{spec.key}`: {_values(spec)}" for spec in kind.traits.values()),
        )
        for kind in kinds
    ]
    return [_table(("Kind", "What it is", "Traits, with defaults in bold"), rows)] if rows else []


def _attributes(specs):
    rows = [(f"`{spec.key}`", _values(spec), ", ".join(spec.carried_by), spec.rule) for spec in specs]
    return _table(("Attribute", "Values, with the default in bold", "For", "Rule"), rows)


def _conditions(specs):
    return _table(("Condition", "What it does", "Rule"), [(f"`{it.id}`", it.help, it.rule) for it in specs])


def _values(spec):
    if spec.type == "position":
        return "a position"
    if spec.type in ("whole", "number"):
        default = "unset" if spec.default is None else f"{spec.default:g}"
        return f"**{default}** ({spec.low:,.12g} to {spec.high:,.12g})"
    choices = [str(it).lower() for it in spec.choices or (False, True)] + ["unset"] * (spec.default is None)
    default = "unset" if spec.default is None else str(spec.default).lower()
    listed = ", ".join(f"**{it}**" if it == default else it for it in choices)
    return f"{listed} or any other word" if spec.type == "word" else listed


def _table(heads, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
