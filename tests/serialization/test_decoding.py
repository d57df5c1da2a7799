import codecs
import gzip

import pytest

from fordwright.core.errors import InputError
from fordwright.core.limits import MIB
from fordwright.serialization.text_files import decode, read_bytes, unpacked

TEXT = "name: Łąka 橋\nat: 0101\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_text_reads_alike_however_it_was_saved(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("a\nÆrø by".encode("cp1252"), "line 2: This is not UTF-8"),
        ("a\n橋".encode()[:-1], "line 2: .* cut off"),
        (codecs.BOM_UTF16_BE + "a\nb".encode("utf-16-be")[:-1], "line 2: .* cut off"),
    ],
)
def test_bytes_that_are_not_text_are_never_guessed_at(data, says):
    with pytest.raises(InputError, match=says):
        decode(data)


def test_files_that_cannot_be_read(tmp_path):
    (tmp_path / "big").write_bytes(bytes(MIB + 1))
    for name, says in (("big", "limit of 1 MiB"), ("gone", "no such file"), (".", "a folder")):
        with pytest.raises(InputError, match=says):
            read_bytes(tmp_path / name, MIB)


def test_unpacking_stops_at_the_limit_and_at_a_cut():
    assert unpacked(gzip.compress(bytes(MIB)), MIB) == bytes(MIB)
    with pytest.raises(InputError, match="limit of 1 MiB"):
        unpacked(gzip.compress(bytes(MIB + 1)), MIB)
    with pytest.raises(InputError, match="cut off"):
        unpacked(gzip.compress(TEXT.encode())[:-12])
