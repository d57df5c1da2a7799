"""Converts between the selection and the things in the key."""

from fordwright.geometry.lattice import Hex
from fordwright.model.key import Keyed, LevelKey
from fordwright.model.map import Ref
from fordwright.ui.canvas.picks import HexPick, picked_hexes, picked_refs, spot_of
from fordwright.ui.shell.document import Document
from fordwright.ui.shell.window import Window


def picked_entry(document: Document) -> Keyed | None:
    """Return the key's entry for the selection, or None unless exactly one feature or hex is selected."""
    things: list[Ref | Hex] = [*picked_refs(document), *picked_hexes(document)]
    return LevelKey(document.committed).get(things[0]) if len(things) == 1 else None


def go_to_entry(window: Window, keyed: Keyed) -> None:
    """Show an entry's level, select the thing and bring it into view."""
    level, thing = keyed.ref
    window.finish_typing()
    window.document.show_level(level)
    window.document.select([HexPick(frozenset([thing])) if isinstance(thing, Hex) else thing])
    window.canvas.go_to(spot_of(window.document.committed, keyed.feature))
