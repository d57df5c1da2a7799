"""Whether tools and overlays can ask where the canvas's names are."""

from fordwright.ui.canvas.canvas import Canvas


def names_are_ready(canvas: Canvas) -> bool:
    """Whether the symbols and names in view are laid out, or so few that it is quick.

    On a full map, asking before they are drawn would take a second at each notch of a zoom.
    """
    scene = canvas.view.scene
    zoom = scene.zoom(canvas.viewport.pixels_per_unit)
    return scene.setting.sparse or (scene.layouts.has(zoom) and canvas.view.is_finished)
