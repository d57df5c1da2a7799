"""What other tools' words for terrain, places, lines and crossings mean here."""

import html
import re
from collections.abc import Mapping
from typing import TypeVar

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
    "desert": "desert dune waste wasteland cactus oasis",
    "forest": "forest forested wood woodland tree fir pine taiga grove evergreen deciduous",
    "tundra": "tundra snow snowfield ice icy glacier arctic",
    "farmland": "farmland farm field cultivated crop orchard",
    "plains": "plain grass grassland grassy steppe savanna savannah meadow prairie moor heath bush brush "
    "brushland shrub shrubland scrub grazing island beach empty",
    "water": "water ocean sea lake coast coastal marine kelp reef shoal",
}
_PLACES = {
    "ruin": "ruin ruined pyramid tomb",
    "city": "city capital metropolis",
    "town": "town port",
    "village": "village",
    "hamlet": "hamlet thorp thorpe house hut cottage farmhouse settlement",
    "castle": "castle keep fort fortress citadel stronghold gatehouse palace",
    "tower": "tower watchtower lighthouse",
    "temple": "temple shrine church cathedral monastery abbey chapel law chaos",
    "inn": "inn tavern",
    "cave": "cave cavern dungeon lair",
    "mine": "mine quarry",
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


def _words_in(text: str) -> set[str]:
    """`Classic/Hills Forest`, `fir-forest`, `darkForest2`: each word, and its singular."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:300]).casefold())
    return {form for word in words for form in (word, word.removesuffix("s"), word.removesuffix("es"))}


def _meaning(table: Mapping[T, str], text: str) -> T | None:
    words = _words_in(text)
    return next((meaning for meaning, signs in table.items() if not words.isdisjoint(signs.split())), None)


def terrain_in(text: str) -> str | None:
    return _meaning(_TERRAINS, text)


def place_kind_in(text: str) -> str | None:
    return _meaning(_PLACES, text)


def road_class_in(text: str) -> RoadClass | None:
    return _meaning(_ROADS, text)


def crossing_kind_in(text: str) -> str | None:
    return _meaning(_CROSSINGS, text)


def river_size_in(text: str) -> RiverSize | None:
    return _meaning(_RIVERS, text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def without_markup(text: str) -> str:
    """The words of some HTML or SVG, a paragraph to a line."""
    text = re.sub(r"(?is)<(script|style|head)\b.*?(?:</\1\s*>|\Z)", "", text)
    text = re.sub(r"(?i)<(?:br|/p|/div|/li|/h\d|/tr)\b[^<>]*>", "\n", text)
    # Python refuses to convert a character reference of thousands of digits.
    text = re.sub(r"<[A-Za-z/!?][^<>]*>|&#\d{9,};?", "", text)
    return "\n".join(filter(None, map(one_line, html.unescape(text).split("\n"))))
