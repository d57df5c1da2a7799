"""Every input gives a map that saves and opens again, or a clear error. FORDWRIGHT_FUZZ sets the rounds."""

import os
import random
import re

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import map_bytes, read_loaded
from fordwright.model.campaign import Campaign
from fordwright.model.map import Map
from tests.formats.imports import sources
from tests.formats.mapfile.test_saving import TIDY, TYPED
from tests.formats.random_maps import random_map

ROUNDS = int(os.environ.get("FORDWRIGHT_FUZZ", "60"))

ODD_TOKENS = (
    *(
        "",
        "0",
        "-1",
        "1e308",
        "1e-300",
        "9" * 30,
        "9" * 5000,
        "99999",
        "NaN",
        "null",
        "true",
        "[]",
        "{}",
        "[[]]",
    ),
    *(
        '""',
        '"x"',
        '"\\ud800"',
        "橋",
        "٣",
        "²",
        "\0",
        "\n",
        "\t",
        "\u2028",
        "-",
        "#",
        ":",
        "|",
        "*a",
        "&a ",
        "<a>",
        "<",
    ),
)
FOREIGN = {
    "text mapper": sources.TEXT_MAPPER.replace(sources.PLAINS, "0302 grass ford\n"),
    "obsidian": '```text-mapper\noption horizontal\n0101 town "A|B"\n01.01-03.-02 river\n```',
    "worldographer": sources.worldographer_xml(sources.WORLDOGRAPHER_BODY),
    "tmx": sources.tmx(
        f'<data encoding="base64" compression="zlib">{sources.packed_tiles("zlib")}</data>',
        '<objectgroup name="Rivers"><object x="5" y="5"><polyline points="0,0 9,70"/></object></objectgroup>',
    ),
    "tiled json": sources.tiled_json(),
    "azgaar": sources.azgaar_map(),
    "azgaar drawn": sources.azgaar_map(stored_routes=False),
    "azgaar json": sources.azgaar_json(stored_routes=False),
}


def mangled(text, rng):
    """Swap a few tokens for odd ones or for each other, and now and then cut it short or flip a byte."""
    tokens = re.findall(r"[\w.]+|\"[^\"\n]{0,12}\"|\[[^][\n]{0,20}]|\s+|.", text)
    values = [index for index, token in enumerate(tokens) if len(token.strip()) > 1 or token.isdigit()]
    for _ in range(rng.choice([1, 1, 2, 4])):
        index = rng.choice(values) if rng.random() < 0.8 else rng.randrange(len(tokens))
        quote = '"' * (tokens[index].startswith('"') and rng.random() < 0.7)
        tokens[index] = quote + rng.choice(ODD_TOKENS if rng.random() < 0.7 else tokens) + quote
    data = bytearray("".join(tokens).encode())
    if rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.1 else data)


def outcomes(text, read):
    rng, maps, errors = random.Random(text), 0, []
    for _ in range(ROUNDS):
        try:
            read(mangled(text, rng))
            maps += 1
        except InputError as error:
            errors.append(error)
    assert [str(error) for error in errors if not (error.source and error.cause and error.remedy)] == []
    return maps, len(errors)


@pytest.mark.parametrize(
    "text", [TIDY, TYPED, map_bytes(random_map(3)).decode()], ids=["tidy", "typed", "random"]
)
def test_map_files(text):
    def read(data):
        loaded = read_loaded(data, None, "map.yaml")
        for map_ in (loaded.campaign, Campaign.of(Map(title="Another"))):
            for saved in (map_bytes(map_), map_bytes(map_, loaded)):
                assert sources.reopened(saved) == map_

    assert all(outcomes(text, read))


@pytest.mark.parametrize("name", FOREIGN)
def test_imports(tmp_path, name):
    assert all(outcomes(FOREIGN[name], lambda data: sources.imported(tmp_path, data)))
