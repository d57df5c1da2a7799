"""From a picture file to an open map."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PIL import Image

from fordwright.core.limits import MOST_UNPACKED_BYTES
from fordwright.formats.imports.picture.pixels import decode
from fordwright.formats.imports.picture.reading import Reading, read_picture
from fordwright.formats.imports.sources import new_draft
from fordwright.model.edits.tracing import laid_over
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.serialization.text_files import read_bytes
from fordwright.ui.imports.picture.dialog import PictureDialog
from fordwright.ui.map_setup.tracing import TraceTool
from fordwright.ui.shell import dialogs
from fordwright.ui.shell.tasks import Progress, run_with_progress
from fordwright.ui.shell.window import Window

_BY_SCALE, _BY_HAND = "Set its scale", "Fit a grid by hand"


def open_picture(window: Window, path: Path, may_discard: Callable[[], bool]) -> bool:
    """Read and review a picture. Raises InputError, or CancelledError if the GM stops the reading."""

    def read(progress: Progress) -> tuple[Image.Image, Reading | None]:
        image = decode(read_bytes(path, MOST_UNPACKED_BYTES))
        return image, read_picture(image, progress)

    image, reading = run_with_progress(window, f"Looking for the hexes in {path.name}…", read)
    if reading is None:
        return _open_without_grid(window, path, image.size, may_discard)
    dialog = PictureDialog(window, path, image, reading)
    taken = dialogs.run(dialog) and may_discard()
    if taken:
        _open(window, dialog.imported.map, path)
        window.status.say("Add its places and roads: the road and river tools follow the drawn lines.")
        window.notices.post(
            "picture",
            "Players get our drawing of this map, in case your picture is keyed.",
            {"Choose what they see": lambda: window.tools.choose(TraceTool.id)},
        )
    dialog.deleteLater()
    return taken


def _open_without_grid(
    window: Window, path: Path, pixels: tuple[int, int], may_discard: Callable[[], bool]
) -> bool:
    answer = dialogs.ask(
        window,
        f"No hex grid was found in “{path.name}”.",
        "It can still be your map. Set its scale by clicking both ends of a distance that you know.",
        (_BY_SCALE, _BY_HAND, "Cancel"),
    )
    if answer not in (_BY_SCALE, _BY_HAND) or not may_discard():
        return False
    blank = replace(new_draft(path).map(), grid=Grid.filled(20, 15) if answer == _BY_HAND else None)
    background = replace(laid_over(path.name, pixels, blank.bounds()), as_map=answer == _BY_SCALE)
    _open(window, replace(blank, background=background), path)
    tool = window.tools[TraceTool.id]
    assert isinstance(tool, TraceTool)
    window.tools.choose(tool.id)
    tool.fit_to("grid" if blank.grid else "scale")
    return True


def _open(window: Window, map_: Map, path: Path) -> None:
    window.document.open(map_, folder=path.absolute().parent, unsaved=True)
