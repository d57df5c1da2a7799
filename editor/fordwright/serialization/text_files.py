"""Reads files within the size limits, and decodes them to text."""

import gzip
import io
import json
import os
import zlib
from pathlib import Path

from fordwright.core.errors import InputError, explained
from fordwright.core.limits import MIB, MOST_FILE_BYTES, MOST_UNPACKED_BYTES

GZIP_MARK = b"\x1f\x8b"


def read_bytes(path: Path, most: int = MOST_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            too_large = os.fstat(file.fileno()).st_size > most
            data = b"" if too_large else file.read(most + 1)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError("There is no such file.", "Check its name and folder.", source=str(path)) from None
    except OSError as error:
        # Windows calls opening a folder a lack of permission, and `Path.is_dir` can itself raise.
        if os.path.isdir(path):  # noqa: PTH112
            raise InputError("This is a folder.", "Choose a file inside it.", source=str(path)) from None
        cause = f"It can't be read: {explained(error, with_file=False)}"
        raise InputError(cause, "Choose a file that you are allowed to read.", source=str(path)) from None
    if too_large or len(data) > most:
        cause = f"It is larger than the limit of {most // MIB} MiB."
        raise InputError(cause, "Check that it is the right file.", source=str(path))
    return data


def unpacked(data: bytes, most: int = MOST_UNPACKED_BYTES) -> bytes:
    """Decompress the data if it is gzipped, and otherwise return it as it is."""
    if not data.startswith(GZIP_MARK):
        return data
    try:
        # Measure it first, a little at a time, so that refusing it takes no memory.
        with gzip.open(io.BytesIO(data)) as file:
            size = file.seek(most + 1)
        if size <= most:
            return gzip.decompress(data)
    except (EOFError, OSError, zlib.error):
        raise InputError("The compressed file is cut off or damaged.", "Copy or save it again.") from None
    raise InputError(
        f"It unpacks to more than the limit of {most // MIB} MiB.", "Check that it is the right file."
    )


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, and turn every line ending into a line feed."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        if error.end >= len(error.object) and error.reason in ("unexpected end of data", "truncated data"):
            cause = "The file ends in the middle of a letter, so it may be cut off."
            raise InputError(cause, "Restore a backup, or save it again as UTF-8.", line=line) from None
        raise InputError("This is not UTF-8 text.", "Save it again as UTF-8.", line=line) from None
    # A DOS end-of-file mark and a program's doubled carriage return both turn up in real files.
    return text.removesuffix("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
