"""Maps made in other tools. No importer fetches a URL, or opens any file but a Tiled map's own tilesets."""

from fordwright.formats.imports.levels import import_levels
from fordwright.formats.imports.results import Imported, ImportOptions, TerrainMatch
from fordwright.formats.imports.sources import import_map

__all__ = ["ImportOptions", "Imported", "TerrainMatch", "import_levels", "import_map"]
