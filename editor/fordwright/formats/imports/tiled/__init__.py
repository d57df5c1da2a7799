"""Tiled hex maps, as TMX or JSON."""
