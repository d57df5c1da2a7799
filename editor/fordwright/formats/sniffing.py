"""Tell what a file is by its content, whatever it is called."""

import json
import re
import zlib
from enum import StrEnum
from pathlib import Path

from fordwright.core.errors import InputError
from fordwright.core.limits import MOST_UNPACKED_BYTES
from fordwright.serialization.text_files import GZIP_MARK, read_bytes


class Format(StrEnum):
    FORDWRIGHT = "Fordwright"
    TEXT_MAPPER = "Text Mapper"
    WORLDOGRAPHER = "Worldographer"
    AZGAAR_MAP = "Azgaar"
    AZGAAR_JSON = "Azgaar JSON"
    TILED_TMX = "Tiled"
    TILED_JSON = "Tiled JSON"
    PICTURE = "picture"
    HEX_KIT = "Hex Kit"
    HEXFRIEND = "Hexfriend"
    HEXJSON = "HexJSON"


_HEAD_BYTES = 2_000_000
_XML_MAP = (
    r"\A\s*(?:<\?[^>]*>\s*|<!--(?:[^-]|-(?!->))*+-->\s*|<!DOCTYPE[^>\[]*+(?:\[[^]]*]\s*)?>\s*)*+<map\b[^>]*?"
)
_SIGNS = (
    (Format.WORLDOGRAPHER, _XML_MAP + r"\bhexOrientation\s*="),
    (Format.TILED_TMX, _XML_MAP + r"\borientation\s*="),
    (Format.AZGAAR_MAP, r"\A\s*\d+\.\d+[\w.]{0,8}\|"),
    (Format.AZGAAR_MAP, r"\A\s*M[CS][45][A-Za-z0-9+/]{200}"),  # The same, in base64.
    (Format.FORDWRIGHT, r"(?mi)(?:^|\{)[ \t]*[\"']?fordwright[\"']?[ \t]*:"),
    (Format.AZGAAR_JSON, r'(?s)\A\s*\{.*?"(?:distanceUnit|biomesData|mapName)"\s*:'),
    (Format.HEX_KIT, r'(?s)\A\s*\{.*?"infoLayer"\s*:'),
    (Format.HEXFRIEND, r'(?s)\A\s*\{.*?"TerrainField"\s*:'),
    (Format.TILED_JSON, r'(?s)\A\s*\{.*?"(?:tiledversion|staggeraxis|compressionlevel|tilelayer|tilewidth)"'),
    (Format.HEXJSON, r'(?s)\A\s*\{.*?"layout"\s*:\s*"(?:odd|even)-[qr]"'),
    (Format.TEXT_MAPPER, r"(?mi)^[ \t>]*(?:```|~~~)[`~]*[ \t]*text-mapper"),
    (
        Format.TEXT_MAPPER,
        r"(?m)^[ \t]*-?\d\d(?:-?\d\d(?:\d\d)?|\d*\.-?\d\d+(?:\.\d+)?)(?:-[-\d.]+)?[^\S\n]+[\w\"“]",
    ),
)
_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP")
_TRACE_INSTEAD = "and import that."
_NOT_IMPORTED = {
    Format.HEX_KIT: f"Export it from Hex Kit as a PNG picture, {_TRACE_INSTEAD}",
    Format.HEXFRIEND: f"Export it from Hexfriend as a PNG picture, {_TRACE_INSTEAD}",
    Format.HEXJSON: f"Save a picture of it from the program that shows it, {_TRACE_INSTEAD}",
}
_OTHER_PICTURES = {
    rb"BM.{4}\x00{4}": "a BMP picture",
    rb"II\*\x00|MM\x00\*": "a TIFF picture",
    rb"\x00.{3}ftyp(?:hei[cx]|mif1|avif)": "a HEIC or AVIF picture",
}
_OTHER_FILES = {
    b"GIF8": "a GIF picture",
    b"RIFF": "a sound or a video",
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"{\\rtf": "a rich text document",
    b"\xac\xed\x00\x05": "a Java file, such as Hexographer writes",
}


def sniff(data: bytes) -> Format | None:
    if _PICTURE.match(data):
        return Format.PICTURE
    if data.startswith(GZIP_MARK):
        try:
            data = zlib.decompressobj(wbits=31).decompress(data, _HEAD_BYTES)
        except zlib.error:
            return None
    elif data.startswith(tuple(_OTHER_FILES)):
        return None
    head = data[:_HEAD_BYTES].decode(json.detect_encoding(data), "ignore").replace("\r", "\n")
    return next((found for found, sign in _SIGNS if re.search(sign, head)), None)


def foreign_format(path: Path) -> Format | None:
    """Return the file's format if it can be imported, and None for any other or unreadable file."""
    try:
        found = sniff(read_bytes(path, MOST_UNPACKED_BYTES))
    except InputError:
        return None
    return None if found is Format.FORDWRIGHT or found in _NOT_IMPORTED else found


def describe_other(data: bytes) -> str | None:
    """What a file is, when it is plainly no map at all."""
    if _PICTURE.match(data):
        return "a picture"
    pictures = (what for sign, what in _OTHER_PICTURES.items() if re.match(sign, data, re.DOTALL))
    return next(pictures, None) or next(
        (what for mark, what in _OTHER_FILES.items() if data.startswith(mark)), None
    )


def explain_unsupported(found: Format | None) -> InputError | None:
    """An error for a format that is recognised but has no importer."""
    if found is None or found not in _NOT_IMPORTED:
        return None
    return InputError(f"This is a {found} map, which Fordwright can't import.", _NOT_IMPORTED[found])


def explain_foreign(data: bytes) -> InputError | None:
    """An error for a file that failed to open as our own map because it is something else."""
    found = sniff(data)
    if unsupported := explain_unsupported(found):
        return unsupported
    if found not in (None, Format.FORDWRIGHT):
        cause = f"This is not a Fordwright map: it is in the {found} format."
        cause = "This is a picture, not a Fordwright map." if found is Format.PICTURE else cause
        return InputError(cause, "Convert it with File > Import, or with “fordwright import”.")
    if what := "a compressed file" if data.startswith(GZIP_MARK) else describe_other(data):
        return InputError(f"This is {what}, not a Fordwright map.", "Choose a map's .yaml file.")
    return None
