"""How much a file may ask of us. All are well above real use."""

MOST_FILE_BYTES = 64 * 1024 * 1024
MOST_NESTING = 40
MOST_YAML_VALUES = 3_000_000
"""Counted with every alias written out, so that a few lines can't stand for billions of values."""
