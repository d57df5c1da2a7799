"""Finding features by name."""

import unicodedata

from fordwright.model.features import Crossing, Feature, Note, Place
from fordwright.model.map import Map
from fordwright.reading.words import fold

# Letters that Unicode doesn't build from a plain letter and an accent.
_STRUCK = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def search(map_: Map, text: str) -> list[Feature]:
    """Best first: whole names, their beginnings, parts of them, then kinds and notes. Ignores accents."""
    wanted = _plain(text)
    if not wanted:
        return []
    ranked = [(rank, feature) for feature in map_.features() if (rank := _rank(feature, wanted)) is not None]
    return [feature for _, feature in sorted(ranked, key=lambda found: (found[0], _plain(found[1].title)))]


def _rank(feature: Feature, wanted: str) -> int | None:
    title = _plain(feature.title)
    kind = feature.kind if isinstance(feature, Place | Crossing) else ""
    tests = (
        title == wanted,
        f"-{wanted}" in f"-{title}",
        wanted in title,
        wanted in (_plain(feature.id), kind),
        wanted in _plain(feature.text if isinstance(feature, Note) else feature.notes),
    )
    return tests.index(True) if any(tests) else None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(text).translate(_STRUCK))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
