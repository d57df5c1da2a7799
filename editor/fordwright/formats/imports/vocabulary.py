"""What other tools' words for terrain, places, lines and crossings mean here."""

import difflib
import html
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from fordwright.model.features import RiverSize, RoadClass

T = TypeVar("T")

# In each table the first row that has one of the words wins: a snowy hill is hills.
_TERRAINS = {
    "rock": "solid",
    "cave": "underdark cavern dungeon",
    "marsh": "marsh swamp wetland bog fen mire mangrove",
    "volcano": "volcano volcanic lava",
    "mountains": "mountain peak alpine crag",
    "badlands": "badland mesa broken canyon",
    "hills": "hill highland foothill",
    "jungle": "jungle rainforest",
    "desert": "desert dune waste wasteland cactus oasis barren",
    "forest": "forest forested wooded wood woodland tree fir pine taiga grove evergreen deciduous",
    "ice": "ice glacier",
    "tundra": "tundra snow snowfield icy arctic",
    "farmland": "farmland farm field cultivated crop orchard",
    "plains": "plain grass grassland grassy steppe savanna savannah meadow prairie moor heath bush brush "
    "brushland shrub shrubland scrub grazing island beach empty",
    "water": "water ocean sea lake coast coastal marine kelp reef shoal",
}
_MAY_BE_WOODED = ("hills", "mountains", "marsh")
_WOODS = f"{_TERRAINS['forest']} {_TERRAINS['jungle']} mangrove".split()
# Words that say no more than the name of one of our terrains does.
_PLAIN_WORDS = frozenset(
    [
        "solid",
        "rock",
        "marsh",
        "swamp",
        "wetland",
        "mountain",
        "volcano",
        "badland",
        "ice",
        "glacier",
        "forested",
        "wooded",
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
_REGIONS = {
    "province": "province county shire barony district ward quarter zone",
    "realm": "realm kingdom empire duchy state nation country territory border political",
    "sea": "sea ocean gulf bay",
    "lake": "lake",
    "forest": "forest wood woodland jungle",
    "range": "range mountain peak",
    "hills": "hill",
    "marsh": "marsh swamp fen bog",
    "desert": "desert waste",
}
_PLACES = {
    "shipwreck": "shipwreck wreck",
    "ruin": "ruin ruined",
    "city": "city metropolis",
    "town": "town",
    "port": "port harbour harbor seaport dock anchorage",
    "village": "village",
    "manor": "manor mansion estate villa",
    "farm": "farmhouse farmstead barn ranch",
    "lighthouse": "lighthouse beacon",
    "wizard-tower": "wizard mage sorcerer observatory",
    "gate": "gate gatehouse gateway",
    "hamlet": "hamlet thorp thorpe house hut cottage settlement",
    "castle": "castle keep fortress citadel stronghold palace",
    "fort": "fort garrison outpost stockade palisade",
    "tower": "tower watchtower walltower",
    "abbey": "abbey monastery priory convent",
    "temple": "temple church cathedral law chaos",
    "shrine": "shrine chapel altar",
    "pyramid": "pyramid ziggurat",
    "graveyard": "graveyard cemetery necropolis grave",
    "barrow": "barrow tomb crypt tumulus",
    "inn": "inn tavern caravanserai",
    "market": "market bazaar",
    "mill": "mill windmill watermill",
    "dungeon": "dungeon",
    "lair": "lair den monster dragon",
    "cave": "cave cavern",
    "quarry": "quarry",
    "mine": "mine mining",
    "battlefield": "battlefield battle",
    "camp": "camp tent",
    "portal": "portal",
    "treasure": "treasure hoard",
    "standing-stones": "henge dolmen menhir megalith",
    "statue": "statue",
    "signpost": "signpost crossroads",
    "oasis": "oasis",
    "waterfall": "waterfall cataract",
    "well": "well",
    "landmark": "landmark monolith stone needle obelisk monument bubble",
}
_PLACE_PHRASES = {"town hall": "landmark", "standing stone": "standing-stones", "great tree": "great-tree"}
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
    """Split a name such as `Classic/Hills Forest`, `fir-forest` or `darkForest2` into words."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:300]).casefold())


def _words_in(text: str) -> set[str]:
    """Each word, and its singular."""
    return {form for word in _split(text) for form in (word, word.removesuffix("s"), word.removesuffix("es"))}


def _meaning(table: Mapping[T, str], text: str) -> T | None:
    words = _words_in(text)
    return next((meaning for meaning, signs in table.items() if not words.isdisjoint(signs.split())), None)


@lru_cache(maxsize=1024)
def terrain_in(text: str) -> str | None:
    terrain = _meaning(_TERRAINS, text)
    wooded = terrain in _MAY_BE_WOODED and not _words_in(text).isdisjoint(_WOODS)
    return f"wooded-{terrain}" if wooded else terrain


def region_kind_in(text: str) -> str:
    words = _words_in(text)
    return next((kind for kind, known in _REGIONS.items() if not words.isdisjoint(known.split())), "country")


def is_flattened(name: str, terrain: str) -> bool:
    """Whether a source's terrain says more than ours does: `Snowy Hills` or `Taiga`, but not `Sea`."""
    words = respelt(name).split()
    parts = (terrain.removeprefix("wooded-"), "forest") if terrain.startswith("wooded-") else (terrain,)
    return any(map(terrain_in, words)) and any(
        _words_in(word).isdisjoint(_PLAIN_WORDS) or terrain_in(word) not in (None, *parts) for word in words
    )


@lru_cache(maxsize=1024)
def place_kind_in(text: str) -> str | None:
    words = _words_in(text)
    for phrase, kind in _PLACE_PHRASES.items():
        if words.issuperset(phrase.split()):
            return kind
    # A capital may be of any size, so it is drawn as a great city only if nothing else is said.
    return _meaning(_PLACES, text) or ("capital" if "capital" in words else None)


@lru_cache(maxsize=1024)
def crossing_kind_in(text: str) -> str | None:
    return _meaning(_CROSSINGS, text)


class LineMeaning(NamedTuple):
    """What an imported line stands for. Exactly one of its three fields is set."""

    river: RiverSize | None = None
    road: RoadClass | None = None
    crossing: str = ""


@lru_cache(maxsize=1024)
def line_meaning(text: str) -> LineMeaning | None:
    """Classify a line by its last meaningful word: a river road is a road, and a road bridge a bridge."""
    for word in reversed(respelt(text).split()):
        meaning = LineMeaning(_meaning(_RIVERS, word), _meaning(_ROADS, word), crossing_kind_in(word) or "")
        if any(meaning):
            return meaning
    return None


def respelt(text: str) -> str:
    """Split typed text into words, and correct a dropped or swapped letter: `moutain`, `rivre`."""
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
