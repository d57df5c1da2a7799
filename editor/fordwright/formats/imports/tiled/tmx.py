"""Read a Tiled map or tileset in either form. XML is given the shape that the JSON has."""

from typing import Any
from xml.etree.ElementTree import Element

from fordwright.formats.imports.documents import Record, parse_json, parse_xml
from fordwright.serialization.text_files import decode

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def read_document(data: bytes, what: str) -> Record:
    text = decode(data)
    return Record(_as_json(parse_xml(text)) if text.lstrip().startswith("<") else parse_json(text), what)


def _as_json(element: Element) -> dict[str, Any]:
    values: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    for child in element:
        if child.tag in _LAYER_TYPES and element.tag != "tile":
            lists.setdefault("layers", []).append(_as_json(child) | {"type": _LAYER_TYPES[child.tag]})
        elif child.tag in ("tileset", "tile", "object"):
            lists.setdefault(f"{child.tag}s", []).append(_as_json(child))
        else:
            values |= _detail(child)
    return values | lists


def _detail(element: Element) -> dict[str, Any]:
    match element.tag:
        case "data":
            chunks = [{**chunk.attrib, "data": _cells(chunk, element)} for chunk in element.findall("chunk")]
            return {**element.attrib, "chunks": chunks, "data": _cells(element, element)}
        case "image":
            return {"image": element.get("source"), "imagewidth": element.get("width")}
        case "properties":
            return {
                "properties": [{"value": entry.text, **entry.attrib} for entry in element.iter("property")]
            }
        case "polyline" | "polygon":
            pairs = (pair.partition(",") for pair in element.get("points", "").split())
            return {element.tag: [{"x": x, "y": y} for x, _, y in pairs]}
        case "tileoffset":
            return {"tileoffset": element.attrib}
        case "text":
            return {"text": {"text": element.text}}
    return {}


def _cells(holder: Element, data: Element) -> object:
    if data.get("encoding"):
        return holder.text or ""
    return [tile.get("gid", 0) for tile in holder.findall("tile")]
