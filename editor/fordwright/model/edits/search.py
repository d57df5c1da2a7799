"""Finding features by name."""

import unicodedata

from fordwright.core.words import fold
from fordwright.model.feature_types import kind_of, notes_of
from fordwright.model.features import Feature, Named
from fordwright.model.map import Map

# Letters that Unicode doesn't build from a plain letter and an accent.
_STRUCK = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def search(map_: Map, text: str) -> list[Feature]:
    """Find the features that match the text, ignoring accents.

    The best come first: whole names, their beginnings, parts of them, then kinds and notes.
    """
    wanted = plain_words(text)
    if not wanted:
        return []
    ranked = [(rank, feature) for feature in map_.features() if (rank := _rank(feature, wanted)) is not None]
    return [
        feature for _, feature in sorted(ranked, key=lambda found: (found[0], plain_words(found[1].title)))
    ]


def _rank(feature: Feature, wanted: str) -> int | None:
    title = "" if isinstance(feature, Named) and feature.name == "" else plain_words(feature.title)
    tests = (
        title == wanted,
        f"-{wanted}" in f"-{title}",
        wanted in title,
        wanted == plain_words(feature.id) or f"-{wanted}" in f"-{kind_of(feature)}",
        wanted in plain_words(notes_of(feature)),
    )
    return tests.index(True) if any(tests) else None


def plain_words(text: str) -> str:
    """Normalise text as `fold` does, and remove its accents."""
    letters = unicodedata.normalize("NFKD", fold(text).translate(_STRUCK))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
