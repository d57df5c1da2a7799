"""Users' text in Markdown."""

import re

_MARKUP = re.compile(r"([\\`*_\[\]<>|&~#$])")
_LIST_MARK = re.compile(r"^(\s*\d*)([-+=.)])")


def escaped(text: str) -> str:
    """Names and notes come out as typed, and a note of several lines stays in its bullet."""
    first, *rest = (_MARKUP.sub(r"\\\1", line.strip()) for line in text.strip().splitlines() or [""])
    return "\\\n  ".join([first, *(_LIST_MARK.sub(r"\1\\\2", line) for line in rest if line)])
