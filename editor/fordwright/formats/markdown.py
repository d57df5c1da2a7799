"""Escapes users' text for Markdown."""

import re

_MARKUP = re.compile(r"([\\`*_\[\]<>|&~#$])")
_LIST_MARK = re.compile(r"^(\s*\d*)([-+=.)])")


def escaped(text: str) -> str:
    """Escape text so that it shows as typed, and so that a note of several lines stays in its bullet."""
    first, *rest = (escaped_words(line.strip()) for line in text.strip().splitlines() or [""])
    return "\\\n  ".join([first, *(escaped_line_start(line) for line in rest if line)])


def one_line(text: str) -> str:
    return escaped_words(" ".join(text.split()))


def escaped_words(text: str) -> str:
    return _MARKUP.sub(r"\\\1", text)


def escaped_line_start(line: str) -> str:
    """Escape the start of a line, so that it starts no list and underlines no heading."""
    return _LIST_MARK.sub(r"\1\\\2", line)
