"""The one QPainter renderer, for the canvas, the players' window and every export."""
