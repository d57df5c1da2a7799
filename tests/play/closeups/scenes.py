"""A crossing to play on, and a way to run steps on it with typed dice."""

from fordwright.core.frozen import FrozenMap
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign, Map
from fordwright.model.features import Crossing
from fordwright.model.party import Party, Traveller
from fordwright.play.closeups import handler  # noqa: F401 - registers the actions
from fordwright.play.closeups.subject import CloseUpSubject, act
from fordwright.rules.dice import Dice
from fordwright.rules.packs import standard_rules


def person(name, kind="person", **traits):
    return Traveller(name, kind, FrozenMap(traits))


def subject_of(kind, *members, rules=None, **traits):
    crossing = Crossing("x", "The Bridge", kind=kind, at=Point(0, 0), traits=FrozenMap(traits))
    parties = (Party("p", members=members),) if members else ()
    return CloseUpSubject(
        Campaign(levels=(Map(crossings=(crossing,)),), parties=parties), rules or standard_rules(), crossing
    )


class Table:
    """Carries out commands in turn. Each must use exactly the totals that it is given."""

    def __init__(self, subject):
        self.subject = subject
        self.lines = []

    def do(self, command, *totals, **arguments):
        dice = Dice(totals)
        self.subject = act(command(**arguments), self.subject, dice)
        dice.finish()
        self.lines = dice.log
        return self

    @property
    def told(self):
        return " ".join(line.text for line in self.lines)

    @property
    def told_to_players(self):
        return " ".join(line.text for line in self.lines if not line.secret)

    @property
    def seen(self):
        return dict(self.subject.rules.as_seen(self.subject.crossing).traits)
