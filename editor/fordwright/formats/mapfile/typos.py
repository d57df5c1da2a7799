"""Warnings for what is valid YAML but is unlikely to be what the GM meant."""

import re
from collections.abc import Iterator

from fordwright.core.words import fold, quoted
from fordwright.serialization.yaml_tree import MappingNode, ScalarNode

_PROSE = ("name", "notes", "description", "text", "title", "credit")
_HIDING = r"(?:secret|hidden)"
_SWALLOWED_KEY = re.compile(rf"\b{_HIDING}\s*[:=]\s*(?:true|yes)\b|^\W*{_HIDING}\W*\Z", re.IGNORECASE)
_TRAILING_FLAG = re.compile(rf"\s{_HIDING}\Z|(?i:[,;(\[]\s*{_HIDING}[)\]]?\Z)")
_SECRET_KIND = re.compile(rf"\b{_HIDING}\b", re.IGNORECASE)


def lost_words(record: MappingNode) -> Iterator[str]:
    """Warn of words that YAML took for a tag, an anchor or a comment."""
    for name, value in record.pairs:
        if isinstance(value, ScalarNode) and value.lost and (value.blank or fold(name.text) in _PROSE):
            yield (
                f"On line {value.line}, {quoted(value.lost)} is left out of {quoted(name.text)}, because "
                f"{value.lost[0]} has a meaning in YAML. To keep it, put the whole text in quotes."
            )


def failed_secrets(record: MappingNode) -> Iterator[str]:
    """Warn of any sign that an entry which is not secret was meant to be."""
    typed = {fold(name.text): value for name, value in record.pairs if isinstance(value, ScalarNode)}
    remedy = "so players can see this. Write “secret: true” as a key of its own, or “secret: false”."
    if flag := typed.get("secret"):
        if flag.text in ("", "~", "null"):
            yield f"On line {flag.line}, “secret” has no value, {remedy}"
        return
    for key, value in typed.items():
        folded = value.text.casefold()
        if ("secret" in folded or "hidden" in folded) and (
            (key in (*_PROSE, "kind") and _SWALLOWED_KEY.search(value.text))
            or (key in ("name", "text") and _TRAILING_FLAG.search(value.text))
            or (key == "kind" and _SECRET_KIND.search(value.text))
        ):
            yield f"On line {value.line}, {quoted(value.text.strip())} is only the {quoted(key)}, {remedy}"
