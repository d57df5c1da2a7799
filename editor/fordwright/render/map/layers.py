"""The parts of a map that can be hidden."""

from enum import StrEnum


class Layer(StrEnum):
    BACKGROUND = "background"
    TERRAIN = "terrain"
    GLYPHS = "glyphs"
    GRID = "grid"
    NUMBERS = "numbers"
    REGIONS = "regions"
    RIVERS = "rivers"
    ROADS = "roads"
    CROSSINGS = "crossings"
    SITES = "sites"
    PLACES = "places"
    LABELS = "labels"
    NOTES = "notes"
    FOG = "fog"
    PARTIES = "parties"
    SCALE = "scale"
    """The bar in the corner of the canvas."""


LINE_LAYERS = {"river": Layer.RIVERS, "road": Layer.ROADS, "crossing": Layer.CROSSINGS}
