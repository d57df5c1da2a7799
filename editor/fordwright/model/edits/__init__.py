"""What the editing tools do to a map, as plain functions."""
