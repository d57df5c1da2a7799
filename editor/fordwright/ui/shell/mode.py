"""The two things that a GM does with the window."""

from enum import Flag, auto


class Mode(Flag):
    PREPARE = auto()
    PLAY = auto()
    BOTH = PREPARE | PLAY
