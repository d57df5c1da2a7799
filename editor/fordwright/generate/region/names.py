"""Names that suit the climate, made from parts and from what is there."""

import itertools
import random
from collections.abc import Callable

from fordwright.generate.region.options import Climate
from fordwright.generate.region.vocabularies import VOCABULARIES

_SITES = {
    "castle": ("{} Keep", "Castle {}", "{} Hold"),
    "tower": ("{} Tower", "{} Watch", "{} Spire"),
    "ruin": ("Old {}", "{} Barrow", "Ruins of {}"),
    "temple": ("{} Abbey", "{} Shrine", "{} Priory"),
    "mine": ("{} Delve", "{} Pits", "{} Lode"),
    "cave": ("{} Hollow", "{} Caves", "{} Deep"),
}
_COUNTRY = {
    "sea": ("{} Sea", "Gulf of {}", "{} Sound"),
    "lake": ("Lake {}",),
    "forest": ("{} Forest", "{} Wood", "Forest of {}"),
    "jungle": ("{} Jungle", "{} Wilds"),
    "range": ("{} Mountains", "{} Peaks", "{} Heights"),
    "marsh": ("{} Marshes", "{} Mire"),
    "desert": ("{} Sands", "{} Waste"),
}
_SIGN_WORDS = "Old Red Lame Merry Golden Grey Last"
_BYNAMES = "the Elder,the Younger,the Tall,the Quiet,One-Eye,the Red,the Lame,Longhand,the Fair,the Stranger"
_TRIES = 30


class Namer:
    """Makes up names, and never gives two places the same one."""

    def __init__(self, rng: random.Random, climate: Climate = "temperate") -> None:
        self._rng, self._words = rng, VOCABULARIES[climate]
        self._given: set[str] = set()
        self._stems: list[str] = []

    def settlement(self, setting: str) -> str:
        endings = self._words.endings.get(setting, self._words.endings["plains"]).split()
        return self._new(lambda: _joined(self._stem(), self._rng.choice(endings)))

    def at_mouth_of(self, river: str) -> str:
        return self._new(lambda: _joined(river, self._words.mouth))

    def site(self, kind: str) -> str:
        if kind == "inn":
            signs = self._words.inn_signs, _SIGN_WORDS
            return self._new(
                lambda: "The {1} {0}".format(*(self._rng.choice(words.split()) for words in signs))
            )
        endings = self._words.site_endings.split()
        return self._new(
            lambda: self._rng.choice(_SITES[kind]).format(_joined(self._stem(), self._rng.choice(endings)))
        )

    def river(self) -> str:
        return self._new(
            lambda: "".join(
                self._rng.choice(parts.split())
                for parts in (self._words.river_starts, self._words.river_ends)
            )
        )

    def country(self, kind: str) -> str:
        endings = self._words.site_endings.split()
        return self._new(
            lambda: self._rng.choice(_COUNTRY[kind]).format(_joined(self._stem(), self._rng.choice(endings)))
        )

    def realm(self, seat: str) -> tuple[str, str]:
        """Name a realm after its seat, and name its ruler."""
        pattern, ruler = self._rng.choice(list(zip(self._words.realms, self._words.rulers, strict=True)))
        return pattern.format(seat), f"{ruler} {self.person()}"

    def person(self) -> str:
        """Name a person. Unlike places, two people may share a name."""
        return f"{self._rng.choice(self._words.people.split())} {self._rng.choice(_BYNAMES.split(','))}"

    def _stem(self) -> str:
        """All are used before any comes round again."""
        if not self._stems:
            stems = self._words.stems.split()
            self._stems = self._rng.sample(stems, len(stems))
        return self._stems.pop()

    def _new(self, make: Callable[[], str]) -> str:
        plain = (make() for _ in range(_TRIES))
        placed = (
            f"{self._rng.choice(('Upper', 'Lower', 'Little', 'Great', 'East', 'West'))} {make()}"
            for _ in range(_TRIES)
        )
        numbered = (f"{make()} {number}" for number in itertools.count(2))
        name = next(name for name in itertools.chain(plain, placed, numbered) if name not in self._given)
        self._given.add(name)
        return name


def _joined(stem: str, ending: str) -> str:
    return stem + (ending[1:] if stem[-1] == ending[0] else ending)
