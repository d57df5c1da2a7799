"""Questions about the route graph: the Ask panel, and View > Route graph."""

from functools import partial

from fordwright.ui.questions.panel import AskPanel
from fordwright.ui.questions.route_graph import RouteGraphOverlay
from fordwright.ui.questions.tool import AskTool
from fordwright.ui.shell.actions import Action
from fordwright.ui.shell.panels import Panel
from fordwright.ui.shell.window import Window


def install(window: Window) -> None:
    graph = RouteGraphOverlay(window)
    window.commands.add(
        Action("route-graph", "Route graph", graph.toggle, "View", 20, checked=lambda: graph.shown)
    )
    panel = AskPanel(window)
    window.panels.add(Panel("ask", "Ask", panel, 50))
    window.tools.add(AskTool(window, panel))

    def ask(number: int) -> None:
        panel.turn_to(number)
        window.tools.choose(AskTool.id)
        window.panels.bring_up("ask")

    for number, page in enumerate(panel.pages):
        window.commands.add(Action(f"ask-{page.id}", page.question, partial(ask, number), "Map", 70))
