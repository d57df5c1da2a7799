"""Paints a map, for the canvas, the players' window and exports."""
