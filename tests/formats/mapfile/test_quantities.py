from dataclasses import replace

import pytest

from fordwright.cli import main
from fordwright.core.errors import InputError
from fordwright.formats.mapfile import load_map, map_bytes, read_campaign
from fordwright.model.features import Toll
from fordwright.model.scale import Scale
from tests.campaigns import with_items
from tests.play.games import RULES

CRAWL = """fordwright: 1
scale: 2 km
places: [{id: a, at: [0, 0]}, {id: b, at: [9, 0]}, {id: c, at: [18, 0]}]
roads:
  - {id: ab, points: [a, b], hours: 20 min}
  - {id: bc, points: [b, c], hours: 2 days}
crossings:
  - {id: x, kind: ferry, at: [4, 0], toll: 2 sp, minutes: "1:30", build: {length_ft: 9.144 m}}
parties:
  - {id: p, purse: 3 gp 5 cp, members: [{name: Dob, kind: animal, speed_mph: horse}]}
"""


def test_each_field_takes_its_own_kind_of_unit():
    campaign = read_campaign(CRAWL.replace("hours: 2 days", "hours: 2 days, length: 500 m"))
    (short, long), (ferry,) = campaign.first_level.roads, campaign.first_level.crossings
    assert (short.hours, long.hours, long.length) == (1 / 3, 16, 0.5)
    assert (ferry.toll, ferry.minutes, ferry.build.length_ft) == (Toll(0.2), 90, 30)
    assert (campaign.first_party.purse, campaign.first_party.members[0].traits["speed_mph"]) == (3.05, 5)


def test_the_wrong_kind_of_unit_is_refused_with_its_line():
    with pytest.raises(InputError, match="line 5: In “hours”, “20 ft” is a length"):
        read_campaign(CRAWL.replace("20 min", "20 ft"))


def test_a_maps_own_coins_replace_the_usual_ones():
    with pytest.raises(InputError, match=r"“sp” is not one of this map's coins.*mark"):
        read_campaign(CRAWL + "coins: {mark: 1}")
    assert read_campaign(CRAWL + "coins: {gp: 100, sp: 10, cp: 1}").first_party.purse == 305


def test_a_save_keeps_the_typed_text_of_what_has_not_changed(tmp_path):
    (path := tmp_path / "map.yaml").write_text(CRAWL)
    loaded = load_map(path)
    (short, long), (ferry,) = loaded.campaign.first_level.roads, loaded.campaign.first_level.crossings
    edits = replace(short, hours=5 / 6), replace(long, name="Long"), replace(ferry, name="Ferry")
    edited = with_items(loaded.campaign, *edits)
    saved = map_bytes(edited, loaded).decode()
    for typed in ("hours: 50 min", "hours: 2 days", "toll: 2 sp", '"1:30"', "9.144 m"):
        assert typed in saved
    assert read_campaign(saved) == edited


@pytest.mark.parametrize(("coins", "toll"), [("", "0.2"), ("coins: {gp: 1, sp: 0.1, cp: 0.01}", "2 sp")])
def test_a_point_crawls_route_is_printed_in_time_and_coins(tmp_path, capsys, coins, toll):
    (path := tmp_path / "map.yaml").write_text(CRAWL.replace("kind: animal, ", "") + coins)
    assert main(["route", str(path), "--from", "a", "--to", "c"]) == 0
    printed = capsys.readouterr().out
    assert f"Toll      {toll}\n" in printed
    assert " km" not in printed


def test_a_converted_speed_is_told_briefly():
    speed = next(spec for spec in RULES.attributes.values() if spec.unit == "mph")
    assert [speed.describe(it) for it in (5 / 1.609344, 2.12345)] == ["3.107 mph", "2.12345 mph"]


def test_a_sight_typed_in_miles_is_saved_rightly_when_the_scale_changes(tmp_path):
    (path := tmp_path / "map.yaml").write_text("fordwright: 1\nscale: 6 miles\nfog: {sight: 12 miles}\n")
    loaded = load_map(path)
    edited = loaded.campaign.with_level(replace(loaded.campaign.first_level, scale=Scale(3)))
    assert read_campaign(map_bytes(edited, loaded).decode()) == edited
