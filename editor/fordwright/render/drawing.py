"""Anything that can be written as an image, an SVG or a PDF."""

from typing import Protocol

from PySide6.QtGui import QPainter

from fordwright.geometry.points import Box


class Drawing(Protocol):
    bounds: Box

    def paint(self, painter: QPainter, box: Box | None = None) -> None:
        """Paint with a painter in the units of `bounds`. What lies outside a `box` need not be painted."""
