"""Changes to the whole map: its size, its own kinds of terrain, and a picture to trace."""

from fordwright.ui.map_setup.tracing import TraceTool
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.mode import Mode
from fordwright.ui.shell.window import Window
from fordwright.ui.tools.hit_testing import HitTester


def install(window: Window, finder: HitTester) -> None:
    def has_grid() -> bool:
        return window.document.committed.grid is not None

    def resize() -> None:
        from fordwright.ui.map_setup.resize import resize_map

        resize_map(window)

    def terrains() -> None:
        from fordwright.ui.map_setup.terrains import edit_terrains

        edit_terrains(window)

    trace = TraceTool(window, finder)
    window.tools.add(trace)
    for action in (
        Action(
            "map.resize",
            "Grow or crop…",
            resize,
            "Map",
            20,
            (),
            "crop",
            Mode.PREPARE,
            has_grid,
        ),
        Action(
            "map.terrains",
            "Custom terrain…",
            terrains,
            "Map",
            20,
            (),
            "palette-outline",
            Mode.PREPARE,
            has_grid,
        ),
        Action("map.trace", "Trace a picture…", trace.start, "Map", 20, (), trace.icon, Mode.PREPARE),
    ):
        window.commands.add(action)
