"""The map file: YAML that a GM can read, type and keep in git."""

from fordwright.formats.mapfile.comments import loses_comments
from fordwright.formats.mapfile.loading import Loaded, load_map, read_campaign, read_loaded, read_map
from fordwright.formats.mapfile.saving import checked_bytes, map_bytes

__all__ = [
    "Loaded",
    "checked_bytes",
    "load_map",
    "loses_comments",
    "map_bytes",
    "read_campaign",
    "read_loaded",
    "read_map",
]
