"""The layout of a crossing in feet, which its plan, its elevation, its walls and the editor all read."""
