"""Planning a route: its stops, the four ways to go, and what is in the way."""

from fordwright.ui.routes.overlay import RouteOverlay
from fordwright.ui.routes.planner import Planner
from fordwright.ui.routes.tool import RouteTool
from fordwright.ui.shell.window import Window


def install(window: Window, planner: Planner, overlay: RouteOverlay) -> None:
    planner.changed.connect(window.canvas.after_tool)
    window.tools.add(RouteTool(window, planner, overlay))
