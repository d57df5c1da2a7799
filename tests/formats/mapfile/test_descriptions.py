from dataclasses import replace

import pytest

from fordwright.formats.mapfile import map_bytes, read_campaign
from tests.campaigns import with_items

PACK = """
fordwright_pack: 1
title: House
kinds:
  plank: {label: Plank, traits: {description: {type: choice, choices: [thin, stout], default: thin}}}
"""
MAP = "fordwright: 1\ncrossings: [{id: a, kind: %s, at: [0, 0], description: stout}]\n"


def test_a_crossing_has_a_description():
    campaign = read_campaign(MAP % "ford")
    assert campaign.first_level.crossings[0].description == "stout"
    assert b" description: stout" in map_bytes(campaign)


@pytest.mark.parametrize("with_trait", [True, False])
def test_a_packs_own_trait_of_that_name_still_works_beside_it(tmp_path, with_trait):
    (tmp_path / "house.yaml").write_text(PACK)
    campaign = read_campaign(MAP % "plank" + "rules: house.yaml", tmp_path)
    plank = campaign.first_level.crossings[0]
    assert (plank.description, plank.traits["description"]) == ("", "stout")
    plank = replace(plank, description="A plank.", **({} if with_trait else {"traits": type(plank.traits)()}))
    campaign = with_items(campaign, plank)
    assert read_campaign(map_bytes(campaign).decode(), tmp_path) == campaign
