"""How much detail suits a zoom, and how far symbols and names are enlarged to stay legible."""

from dataclasses import dataclass

LEGIBLE = 54
"""Pixels to a unit at which everything has its true size and can be read."""
_SMALLEST_TYPE = 0.78
_FINE_LINES_FROM = 30


@dataclass(frozen=True)
class Zoom:
    pixels: float
    """To a map unit, as the reader sees them: a high-density screen has more."""
    symbol: float
    line: float
    text: float
    crowded: bool
    """Names are enlarged, so those with no room are left out."""
    distant: bool
    """Lines are plain strokes, and crossings are left out."""

    @classmethod
    def suiting(cls, pixels: float, symbol_size: float, *, gridded: bool, sparse: bool) -> "Zoom":
        text = max(symbol_size, LEGIBLE / pixels)
        if sparse and not gridded:
            symbol = line = text
        else:
            # From further off there are more names to the page, so they are set smaller.
            text = max(symbol_size, LEGIBLE / pixels * min(1, max(_SMALLEST_TYPE, (pixels / LEGIBLE) ** 0.2)))
            symbol = max(symbol_size, (LEGIBLE / pixels) ** 0.72, 17 / pixels)
            line = max(symbol_size, (32 / pixels) ** 0.6)
        return cls(pixels, symbol, line, text, text > symbol_size, pixels < 14 and not sparse)

    @property
    def has_fine_lines(self) -> bool:
        """Whether there is room for a pattern within a river or a road."""
        return self.pixels * self.line >= _FINE_LINES_FROM

    def at_least(self, width: float, pixels: float) -> float:
        return max(width, pixels / self.pixels)
