"""Whatever is saved opens again."""

import pytest

from fordwright.core.errors import InputError
from fordwright.formats.mapfile import checked_bytes, read_loaded
from fordwright.geometry.points import Point
from fordwright.model.campaign import Campaign
from fordwright.model.features import Place
from fordwright.model.game import Game, JournalEntry
from fordwright.model.map import Map
from fordwright.model.party import Party, Traveller
from fordwright.rules.packs import standard_rules


def campaign(text, lines):
    return Campaign(game=Game(journal=(JournalEntry(text=text),) * lines))


def test_a_long_campaign_opens_past_the_limit_of_other_yaml():
    long = campaign("," * 21_000, 100)  # Each comma counts as a value before the file is parsed.
    assert read_loaded(checked_bytes(long, standard_rules()), None).campaign == long


@pytest.mark.parametrize(
    ("map_", "says"),
    [
        (Campaign.of(Map(places=(Place(id="far", at=Point(2e6, 0)),))), "within 1,000,000"),
        (Campaign(parties=(Party(id="army", members=(Traveller(name="Ann"),) * 501),)), "at most 500"),
        (Campaign.of(Map(title="," * 2_000_001)), "2,000,000 values"),
    ],
    ids=["reach", "members", "values"],
)
def test_a_map_past_a_limit_is_not_written(map_, says):
    with pytest.raises(InputError, match=f"would not open again.*{says}"):
        checked_bytes(map_, standard_rules())


def test_a_file_too_large_to_open_is_not_written(monkeypatch):
    monkeypatch.setattr("fordwright.formats.mapfile.saving.MOST_FILE_BYTES", 2**20)
    with pytest.raises(InputError, match="limit of 1 MiB"):
        checked_bytes(campaign("a" * 11_000, 100), standard_rules())
