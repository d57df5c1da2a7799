"""Generates a region: its land, rivers, settlements, roads and names."""
