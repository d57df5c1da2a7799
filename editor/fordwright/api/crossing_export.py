"""Reads the choices that make an export one of a crossing."""

import re
from typing import cast, get_args

from fordwright.api.options import ExportChoices
from fordwright.core.errors import InputError
from fordwright.core.words import choose, quoted
from fordwright.render.exports.options import CrossingRequest, ExportedView

_SQUARES = re.compile(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", re.ASCII | re.IGNORECASE)
_VIEWS = get_args(ExportedView)
_VIEWS_OF = {
    "view": _VIEWS,
    "squares": ("plan", "sheet"),
    "square_px": ("plan", "elevation", "board"),
    "align": _VIEWS,
    "no_roofs": ("plan", "sheet", "board"),
}
_FOR_THE_MAP = ("hex_px", "area", "poster", "gazetteer", "tokens", "start", "end")


def crossing_request(choices: ExportChoices) -> CrossingRequest | None:
    stated = {name for name, value in choices.items() if value is not None and value is not False}
    given = [name for name in _VIEWS_OF if name in stated]
    if not stated & {"crossing", "all_crossings"}:
        if given:
            raise InputError(
                f"{_flag(given[0])} is for a crossing.", "Add --crossing ID, or --all-crossings."
            )
        return None
    if stated >= {"crossing", "all_crossings"}:
        raise InputError("Give either --crossing or --all-crossings.", "Leave one of them out.")
    view = cast(ExportedView, choose(choices.get("view") or "plan", _VIEWS, "view"))
    unfit = [name for name in _FOR_THE_MAP if name in stated] + [
        it for it in given if view not in _VIEWS_OF[it]
    ]
    if unfit:
        raise InputError(f"{_flag(unfit[0])} does nothing for a crossing's {view}.", "Leave it out.")
    text, pixels = choices.get("squares"), choices.get("square_px")
    squares = _SQUARES.fullmatch(text or "")
    if text is not None and not squares:
        raise InputError(f"--squares can't be {quoted(text)}.", "Give columns and rows, like 30x20.")
    if pixels is not None and (pixels < 1 or pixels % 1):
        raise InputError(f"--square-px can't be {pixels:g}.", "Give a whole number, like 140.")
    return CrossingRequest(
        id=choices.get("crossing"),
        view=view,
        squares=(int(squares[1]), int(squares[2])) if squares else None,
        square_px=int(pixels) if pixels else None,
        aligned=choices.get("align", False),
        roofs=not choices.get("no_roofs"),
    )


def _flag(choice: str) -> str:
    return "--" + {"start": "from", "end": "to"}.get(choice, choice).replace("_", "-")
