"""What other tools' words for terrain, places, lines and crossings mean here."""

import difflib
import html
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from fordwright.model.features import RiverSize, RoadClass

T = TypeVar("T")

# In each table the first row that has one of the words wins: a forested hill is hills.
_TERRAINS = {
    "rock": "solid",
    "cave": "underdark cavern dungeon",
    "marsh": "marsh swamp wetland bog fen mire mangrove",
    "mountains": "mountain volcano volcanic peak alpine crag",
    "hills": "hill highland badland foothill mesa broken",
    "jungle": "jungle rainforest",
    "desert": "desert dune waste wasteland cactus oasis barren",
    "forest": "forest forested wood woodland tree fir pine taiga grove evergreen deciduous",
    "tundra": "tundra snow snowfield ice icy glacier arctic",
    "farmland": "farmland farm field cultivated crop orchard",
    "plains": "plain grass grassland grassy steppe savanna savannah meadow prairie moor heath bush brush "
    "brushland shrub shrubland scrub grazing island beach empty",
    "water": "water ocean sea lake coast coastal marine kelp reef shoal",
}
# Words that say no more than the name of one of our terrains does.
_PLAIN_WORDS = frozenset(
    [
        "solid",
        "rock",
        "marsh",
        "swamp",
        "wetland",
        "mountain",
        "hill",
        "jungle",
        "desert",
        "forest",
        "wood",
        "woodland",
        "tree",
        "tundra",
        "farmland",
        "farm",
        "field",
        "plain",
        "grass",
        "grassland",
        "empty",
        "water",
        "ocean",
        "sea",
        "lake",
        "flat",
        "tile",
        "hex",
        "and",
        "height",
        "over",
        "to",
    ]
)
_PLACES = {
    "ruin": "ruin ruined pyramid tomb",
    "city": "city metropolis",
    "town": "town port",
    "village": "village",
    "hamlet": "hamlet thorp thorpe house hut cottage farmhouse settlement",
    "castle": "castle keep fort fortress citadel stronghold gatehouse palace garrison",
    "tower": "tower watchtower walltower lighthouse",
    "temple": "temple shrine church cathedral monastery abbey chapel law chaos",
    "inn": "inn tavern caravanserai",
    "cave": "cave cavern dungeon lair",
    "mine": "mine mining quarry",
    "camp": "camp tent outpost",
    "landmark": "landmark monolith stone needle obelisk statue monument henge portal bubble",
}
_ROADS: dict[RoadClass, str] = {
    "highway": "highway",
    "track": "trail track path footpath alley lane",
    "road": "road street avenue route",
}
_CROSSINGS = {"bridge": "bridge", "ford": "ford", "ferry": "ferry ferries shipping", "causeway": "causeway"}
_RIVERS: dict[RiverSize, str] = {"stream": "stream creek brook", "river": "river canal waterway"}


_KNOWN_WORDS = " ".join(
    [*_TERRAINS.values(), *_ROADS.values(), *_CROSSINGS.values(), *_RIVERS.values()]
).split()


def _split(text: str) -> list[str]:
    """`Classic/Hills Forest`, `fir-forest` and `darkForest2` are all lists of words."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:300]).casefold())


def _words_in(text: str) -> set[str]:
    """Each word, and its singular."""
    return {form for word in _split(text) for form in (word, word.removesuffix("s"), word.removesuffix("es"))}


def _meaning(table: Mapping[T, str], text: str) -> T | None:
    words = _words_in(text)
    return next((meaning for meaning, signs in table.items() if not words.isdisjoint(signs.split())), None)


@lru_cache(maxsize=1024)
def terrain_in(text: str) -> str | None:
    return _meaning(_TERRAINS, text)


def is_flattened(name: str, terrain: str) -> bool:
    """Whether a source's terrain says more than ours does: `Forest Hills` or `Volcano`, but not `Sea`."""
    words = respelt(name).split()
    return any(map(terrain_in, words)) and any(
        _words_in(word).isdisjoint(_PLAIN_WORDS) or terrain_in(word) not in (None, terrain) for word in words
    )


@lru_cache(maxsize=1024)
def place_kind_in(text: str) -> str | None:
    words = _words_in(text)
    if {"town", "hall"} <= words:
        return "landmark"
    # A capital may be of any size, so it is a city only if nothing else is said.
    return _meaning(_PLACES, text) or ("city" if "capital" in words else None)


@lru_cache(maxsize=1024)
def crossing_kind_in(text: str) -> str | None:
    return _meaning(_CROSSINGS, text)


class LineMeaning(NamedTuple):
    """One of the three is set."""

    river: RiverSize | None = None
    road: RoadClass | None = None
    crossing: str = ""


@lru_cache(maxsize=1024)
def line_meaning(text: str) -> LineMeaning | None:
    """The last word that means anything decides: a river road is a road, and a road bridge a bridge."""
    for word in reversed(respelt(text).split()):
        meaning = LineMeaning(_meaning(_RIVERS, word), _meaning(_ROADS, word), crossing_kind_in(word) or "")
        if any(meaning):
            return meaning
    return None


def respelt(text: str) -> str:
    """The words of typed text, with a dropped or swapped letter put right: `moutain`, `rivre`."""
    return " ".join(map(_respelt, _split(text)))


@lru_cache(maxsize=1024)
def _respelt(word: str) -> str:
    for known in difflib.get_close_matches(word, _KNOWN_WORDS, cutoff=0.75):
        swapped = sorted(known) == sorted(word) and len(known) >= 4
        dropped = len(known) == len(word) + 1 >= 6 and difflib.SequenceMatcher(a=word, b=known).ratio() > 0.9
        if known[0] == word[0] and (swapped or dropped):
            return known
    return word


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_markup(text: str) -> str:
    """The words of some HTML or SVG, a paragraph to a line."""
    text = re.sub(r"(?is)<(script|style|head)\b.*?(?:</\1\s*>|\Z)", "", text)
    text = re.sub(r"(?i)<(?:br|/p|/div|/li|/h\d|/tr)\b[^<>]*>", "\n", text)
    # Python refuses to convert a character reference of thousands of digits.
    text = re.sub(r"<[A-Za-z/!?][^<>]*>|&#\d{9,};?", "", text)
    return "\n".join(filter(None, map(one_line, html.unescape(text).split("\n"))))
