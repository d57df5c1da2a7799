"""The reference pages say what the program does."""

import argparse
import dataclasses
import re
from importlib import import_module

import pytest

from fordwright.cli import main
from fordwright.core import limits
from fordwright.core.shipped import shipped
from fordwright.model.campaign import Campaign
from fordwright.model.closeups import CloseUp
from fordwright.model.game import Game
from fordwright.serialization.type_hints import fields_of
from tests.formats.random_maps import records_in

MAP_FILE, COMMAND_LINE = (
    (shipped("docs") / name).read_text(encoding="utf-8") for name in ("map-file.md", "command-line.md")
)


def test_every_key_that_a_gm_would_type_is_listed():
    records = [
        record
        for record in records_in(Campaign, not_inside=(Game, CloseUp))
        if dataclasses.is_dataclass(record)
    ]
    keys = {field.key for record in records for field in fields_of(record) if not field.takes_other_keys}
    assert {key for key in keys if f"`{key}`" not in MAP_FILE} == {"amount", "unit"}  # Those make up `scale`.


def test_every_limit_is_listed():
    table = MAP_FILE.partition("## Limits")[2]
    stated = {
        int(number.replace(",", "")) * (limits.MIB if unit else 1)
        for number, unit in re.findall(r"(\d[\d,]*)( MiB)?", table)
    }
    assert {
        name for name, most in vars(limits).items() if name.startswith("MOST_") and most not in stated
    } == set()


@pytest.mark.parametrize("command", ["check", "route", "travel", "roll", "export", "import_", "generate"])
def test_every_option_is_listed(command):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"fordwright.cli.{command}").add_arguments(parser)
    assert [
        option
        for option in re.findall(r"--[\w-]+", parser.format_usage())
        if f"`{option}" not in COMMAND_LINE
    ] == []


def test_the_example_map_gives_the_example_route(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lode.yaml").write_text(re.search(r"```yaml\n(.*?)```", MAP_FILE, re.DOTALL)[1])
    words, answer = re.search(r"\$ fordwright (route .*?)\n(.*?)```", COMMAND_LINE, re.DOTALL).groups()
    assert (main(words.split()), capsys.readouterr().out) == (0, answer)
