"""The size limits for files and maps. All are well above real use, and docs/map-file.md lists them."""

from fordwright.core.errors import InputError

MIB = 1024 * 1024

MOST_FILE_BYTES = 64 * MIB
MOST_UNPACKED_BYTES = 128 * MIB
MOST_NESTING = 40
MOST_YAML_VALUES = 2_000_000
MOST_VALUES_WITH_A_GAME = 12_000_000
"""A journal grows with every day of play, so this is about what the largest file can hold."""
MOST_ALIASED_VALUES = 100_000
"""What aliases may add when written out, so that a few lines can't stand for billions of values."""

MOST_ELEMENTS = 2_000_000
"""Tags of an XML file that is imported. JSON may have four times as many lists and objects."""
MOST_STATEMENTS = 2_000_000
"""Lines of a Text Mapper file."""
MOST_TILESETS = 1_000
MOST_TILES = 10_000

MOST_HEXES = 9_000_000
MOST_COORDINATE = 1_000_000
"""In map units or hexes, either side of the origin."""
MOST_MAP_POINTS = 500_000
MOST_POINTS = 100_000
"""In one line."""
MOST_FEATURES = 100_000
"""Places, lines, crossings, labels and notes, in an import."""
MOST_LEVELS = 200
MOST_MEMBERS = 500
MOST_IMAGE_PIXELS = 200_000_000
"""Of a background, a custom terrain's picture or a tileset."""


def refuse_past(count: float, most: int, what: str) -> None:
    if count > most:
        raise InputError(
            f"It has more than {most:,} {what}, which is the limit.", "Split the map into smaller ones."
        )
