"""Names in the manner of old English places, made from parts and from what is there."""

import itertools
import random
from collections.abc import Callable

_STEMS = [
    "Alder",
    "Ash",
    "Bar",
    "Bel",
    "Birch",
    "Black",
    "Bram",
    "Brack",
    "Brent",
    "Buck",
    "Cald",
    "Carn",
    "Cold",
    "Cran",
    "Crow",
    "Dar",
    "Dun",
    "Eller",
    "Elm",
    "Fair",
    "Fal",
    "Farn",
    "Gil",
    "Glen",
    "Gold",
    "Gray",
    "Hal",
    "Har",
    "Hart",
    "Hawk",
    "Hazel",
    "Hol",
    "Ick",
    "Kel",
    "Ken",
    "Kings",
    "Lang",
    "Lark",
    "Lin",
    "Mal",
    "Mar",
    "Mel",
    "Nether",
    "Nor",
    "Oak",
    "Otter",
    "Over",
    "Pen",
    "Rad",
    "Raven",
    "Red",
    "Rook",
    "Rush",
    "Sal",
    "Sel",
    "Shel",
    "Stan",
    "Star",
    "Swan",
    "Tar",
    "Thorn",
    "Til",
    "Ul",
    "Wal",
    "Wen",
    "Whit",
    "Wil",
    "Win",
    "Wither",
    "Wolf",
    "Wyn",
    "Yar",
]
_ENDINGS = {
    "coast": "haven wick port sea strand ness hythe",
    "river": "ford bridge bourne wade mill ham bank",
    "lake": "mere water pool",
    "forest": "wood hurst ley holt den",
    "jungle": "wood hurst holt shade",
    "hills": "don combe low ridge dale fell",
    "marsh": "fen marsh ey moss",
    "plains": "ton by field stead thorpe worth bury ham well",
}
_RIVER_STARTS = (
    "Al Am Ar Av Bre Cal Cor Der Dov El Er Es Ith Kel Lod Lun Mer Nen Or Rav Sel Sev Tam Tor Ver Wen Wil Yar"
)
_RIVER_ENDS = "a an ant de el en ent er et in is ith le on ow und y"
_SITES = {
    "castle": ("{} Keep", "Castle {}", "{} Hold"),
    "tower": ("{} Tower", "{} Watch", "{} Spire"),
    "ruin": ("Old {}", "{} Barrow", "Ruins of {}"),
    "temple": ("{} Abbey", "{} Shrine", "{} Priory"),
    "mine": ("{} Delve", "{} Pits", "{} Lode"),
    "cave": ("{} Hollow", "{} Caves", "{} Deep"),
}
_SIGNS = (
    "Drover Heron Lantern Otter Pike Plough Pilgrim Crown Wheel Badger",
    "Old Red Lame Merry Golden Grey Last",
)
_TRIES = 30


class Namer:
    """Never gives a name twice."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._given: set[str] = set()
        self._stems: list[str] = []

    def settlement(self, setting: str) -> str:
        endings = _ENDINGS.get(setting, _ENDINGS["plains"]).split()
        return self._new(lambda: _joined(self._stem(), self._rng.choice(endings)))

    def at_mouth_of(self, river: str) -> str:
        return self._new(lambda: _joined(river, "mouth"))

    def site(self, kind: str) -> str:
        if kind == "inn":
            return self._new(
                lambda: "The {1} {0}".format(*(self._rng.choice(words.split()) for words in _SIGNS))
            )
        endings = ["gard", "moor", "stone", "gate", "mark", "scar"]
        return self._new(
            lambda: self._rng.choice(_SITES[kind]).format(_joined(self._stem(), self._rng.choice(endings)))
        )

    def river(self) -> str:
        return self._new(
            lambda: "".join(self._rng.choice(parts.split()) for parts in (_RIVER_STARTS, _RIVER_ENDS))
        )

    def _stem(self) -> str:
        """All are used before any comes round again."""
        if not self._stems:
            self._stems = self._rng.sample(_STEMS, len(_STEMS))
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
