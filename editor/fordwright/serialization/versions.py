"""The version line that a map, a rule pack or a theme starts with."""

import re

from fordwright.core.errors import InputError


def refuse_if_newer(text: str, key: str, newest: int, what: str) -> None:
    """Refuse a file of a newer format. It reads the bare text, since the rest might not parse."""
    name = key.replace("_", "[_ -]")
    line = rf"""^(?:\{{\s*)?["']?{name}["']?[ \t]*:[ \t]*["']?(\d{{1,9}}(?:\.\d{{1,9}})?)"""
    found = re.search(line, text, re.MULTILINE | re.IGNORECASE)
    if found and float(found[1]) > newest:
        raise newer_error(found[1], newest, what).within(line=text.count("\n", 0, found.end()) + 1)


def newer_error(version: str, newest: int, what: str) -> InputError:
    cause = (
        f"This {what} is from a newer Fordwright: it is in version {version} of the format, "
        f"and this program reads up to {newest}."
    )
    return InputError(cause, "Install the latest Fordwright.")
