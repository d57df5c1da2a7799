"""Reads a hex map that is only a picture: its grid, its terrain and its rivers."""
