"""Open a map for a command."""

from pathlib import Path

from fordwright.cli.console import complain
from fordwright.formats.mapfile import Loaded, load_map


def open_map(path: Path, needs_rules: bool = False) -> Loaded:
    """With `needs_rules` a broken pack is an error, since odds by other rules would mislead."""
    loaded = load_map(path)
    if needs_rules and loaded.rules_error:
        raise loaded.rules_error
    for warning in loaded.warnings:
        complain(f"warning: {path}: {warning}")
    return loaded
