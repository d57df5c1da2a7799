"""Crossings, parties and house packs in a line each."""

import textwrap

from fordwright.core.frozen import FrozenMap
from fordwright.model.features import Crossing
from fordwright.model.party import Party, Traveller
from fordwright.rules.crossing import Conditions
from fordwright.rules.dice import Dice
from fordwright.rules.odds import p_clear
from fordwright.rules.packs import load_rules, standard_rules
from fordwright.rules.resolve import NO_OVERRULES, resolve

SUMMER = Conditions()


def crossing(kind, **traits):
    return Crossing("x", "Oldspan", kind=kind, traits=FrozenMap(traits))


def person(name="Ada", kind="person", **traits):
    return Traveller(name, kind, FrozenMap(traits))


def party(*members, **fields):
    members = members or ("Ada",)
    return Party("p", members=tuple(person(it) if isinstance(it, str) else it for it in members), **fields)


MULE, WAIN = person("Mule", "animal"), person("Wain", "cart")


def chance(over, *members, conditions=SUMMER, rules=None):
    return p_clear(rules or standard_rules(), over, party(*members), conditions)


class Crossed:
    """A party taken over with typed dice, all of which must be used."""

    def __init__(self, over, group, *totals, conditions=SUMMER, rules=None, overrules=NO_OVERRULES):
        dice = Dice(totals)
        result = resolve(rules or standard_rules(), over, group, conditions, dice, overrules)
        dice.finish()
        self.outcomes = list(result.outcomes)
        self.crossing = result.crossing
        self.log = dice.log
        self.rolls = [(entry.who, str(entry.request.dice)) for entry in dice.rolls]
        self.text = "\n".join(entry.text for entry in dice.log)


def write_pack(folder, body, name="house.yaml"):
    (folder / name).write_text("fordwright_pack: 1\n" + textwrap.dedent(body).lstrip("\n"), encoding="utf-8")
    return folder / name


def house_rules(folder, body):
    return load_rules(write_pack(folder, body).name, folder)
