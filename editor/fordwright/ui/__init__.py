"""The window, its actions, canvas tools, panels and close-ups."""

import fordwright.render  # noqa: F401 (first, since it takes PySide's hook off every later import)
