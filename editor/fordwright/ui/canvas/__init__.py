"""The map canvas, and what a tool needs to work on it."""
