"""Converts a Worldographer file to a map."""

import contextlib
import re
from xml.etree.ElementTree import Element

from fordwright.core.errors import InputError
from fordwright.core.words import counted, quoted
from fordwright.formats.imports.documents import damaged, parse_xml
from fordwright.formats.imports.draft import Draft
from fordwright.formats.imports.freehand import BridgeLocator, join_rivers, join_roads, turn_downstream
from fordwright.formats.imports.vocabulary import without_markup
from fordwright.formats.imports.worldographer.features import FeatureReader
from fordwright.formats.imports.worldographer.frame import CoordinateFrame, attributes
from fordwright.formats.imports.worldographer.shapes import add_shapes
from fordwright.formats.imports.worldographer.terrain import add_terrain
from fordwright.formats.mapfile.scale import parse_scale
from fordwright.model.scale import Scale
from fordwright.model.style import Style
from fordwright.serialization.text_files import decode

_NEWEST = "2.06"
_USUAL_SCALES = {"SETTLEMENT": Scale(100, "feet"), "BATTLEMAT": Scale(5, "feet")}


def convert(data: bytes, draft: Draft) -> None:
    root = parse_xml(decode(data))
    draft.version.compare("Worldographer", root.get("version", ""), _NEWEST)
    levels = root.findall("tiles")
    if not levels:
        raise damaged("it has no tiles")
    tiles = levels[draft.choose_part([f"{level.get('viewLevel', '').title()} level" for level in levels])]
    frame = CoordinateFrame(root, tiles.get("viewLevel", ""))
    add_terrain(root, tiles, frame, draft)
    _set_scale_and_numbers(root, draft)
    features = FeatureReader(root, frame, draft)
    features.add_places_and_labels()
    spans = add_shapes(root, frame, draft)
    join_rivers(draft)
    join_roads(draft)
    turn_downstream(draft)
    seats = BridgeLocator(draft)
    for span in spans:
        seats.add_along(span.points, span.kind, "", span.secret, span.traits)
    features.add_crossings(seats)
    _report_the_rest(root, frame, draft)


def _report_the_rest(root: Element, frame: CoordinateFrame, draft: Draft) -> None:
    for tiles in root.findall("tiles") if draft.choices.every_part else ():
        del frame.off_level[tiles.get("viewLevel", "").title()]
    if frame.off_level:
        items = counted(frame.off_level.total(), "item")
        draft.omit(f"{items} on levels other than {frame.level.title()}", frame.off_level)
    if frame.unplaced:
        draft.omissions.append(f"{counted(frame.unplaced, 'item')} with no position.")
    pages = [page for page in root.iter("information") if without_markup(page.text or "")]
    if pages:
        kinds = [page.get("type") or "Information" for page in pages]
        draft.omit(f"{counted(len(pages), 'page')} of world information", kinds)
    draft.omit(
        "Files that notes link to", [link for note in root.iter("note") if (link := note.get("filename"))]
    )
    if (projection := root.get("mapProjection", "FLAT")) != "FLAT":
        draft.omissions.append(f"The projection {quoted(projection.lower())}: the map is laid flat.")


def _set_scale_and_numbers(root: Element, draft: Draft) -> None:
    key = attributes(root.find("mapkey"), "the map key")
    if draft.scale is None and (stated := re.search(r"(?i)\bhex\s*=(.+)", key.text("scaleText"))):
        with contextlib.suppress(InputError):  # It is free text, and most often "? units".
            draft.scale = parse_scale(stated[1])
    kind = root.get("type", "")
    if draft.scale is None and kind in _USUAL_SCALES:
        draft.scale = _USUAL_SCALES[kind]
        draft.guesses.append(
            f"The file gives no scale. As it is a {quoted(kind.lower())} map, a hex is {draft.scale} across."
        )
    numbering = attributes(root.find("gridandnumbering"), "the numbering")
    if numbering.text("numberOrder") == "ROW_COL":
        draft.style = Style(numbers="row-column")
    elif numbering.text("numberSeparator") == ".":
        draft.style = Style(numbers="dotted")
