"""From a file on disk to text."""

import codecs
from pathlib import Path

from fordwright.reading.errors import InputError
from fordwright.reading.limits import MOST_FILE_BYTES


def read_bytes(path: Path, most: int = MOST_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise InputError("There is no such file.", "Check its name and folder.", source=str(path)) from None
    except OSError as error:
        cause = f"It can't be read: {error.strerror or error}."
        raise InputError(cause, "Choose a file that you are allowed to read.", source=str(path)) from None
    if len(data) > most:
        cause = f"It is larger than the limit of {most // 2**20} MiB."
        raise InputError(cause, "Check that it is the right file.", source=str(path))
    return data


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with a byte-order mark. Every line ends in a line feed alone."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if utf16 else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError("This is not UTF-8 text.", "Save it again as UTF-8.", line=line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
