"""The window, its actions, canvas tools, panels and close-ups."""
