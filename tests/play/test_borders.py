from dataclasses import replace

from fordwright.formats.mapfile import map_bytes
from fordwright.geometry.lattice import Hex
from fordwright.geometry.points import Point
from fordwright.model import commands as do
from fordwright.model.features import Region
from fordwright.model.fog import Fog
from fordwright.model.map import Map
from fordwright.network.borders import border_passages, borders_on
from fordwright.play.views.known_regions import known_regions
from fordwright.play.views.redaction import redact
from tests.play.games import log
from tests.play.test_journeys import Table

KARN = '{id: karn, name: Karn, hexes: ["0103", "0203", "0303"]}'
ORME = '{id: orme, name: Orme, hexes: ["0403", "0503"]}'
CULT = '{id: cult, name: Cult, secret: true, hexes: ["0203"]}'


def walked(folder, *regions, pack=""):
    table = Table(folder, pack=pack, more=f"scale: 1 mile\nregions: [{', '.join(regions)}]")
    return table.set_out("0703").play(do.MoveOn("p"))


def test_the_route_and_the_journal_say_when_a_border_is_passed(tmp_path):
    table = Table(tmp_path, more=f"regions: [{KARN}, {ORME}]")
    found = [
        (round(far / 3), it.region.id, it.entering)
        for far, it in borders_on(table.campaign, table.route("0703"))
    ]
    assert found == [(5, "karn", False), (5, "orme", True), (9, "orme", False)]
    lines = [it for it in walked(tmp_path, KARN, ORME).campaign.game.journal if "Orme" in it.text]
    assert [it.text.partition(": ")[2] for it in lines] == ["leaving Karn, entering Orme.", "leaving Orme."]
    assert lines[0].time < lines[1].time


def test_passing_through_a_secret_region_changes_nothing_that_players_get(tmp_path):
    plain, secret = walked(tmp_path, KARN), walked(tmp_path, KARN, CULT)
    assert "entering Cult" in log(secret.campaign)
    assert map_bytes(redact(secret.campaign, secret.rules)) == map_bytes(redact(plain.campaign, plain.rules))


def test_J1_entering_a_region_is_an_event(tmp_path):
    table = walked(tmp_path, KARN, ORME, pack="events: {a: {on: region, steps: {halt: true}}}")
    assert table.hex == "0403"


def test_following_a_border_passes_nothing():
    map_ = Map(regions=(Region("r", points=(Point(0, 0), Point(9, 0), Point(9, 9))),))
    assert border_passages(map_, [Point(x, 0.01 * (-1) ** x) for x in range(1, 9)]) == []


def test_players_get_only_the_hexes_of_a_region_that_they_have_seen():
    region = Region("realm-2", "Karn", notes="Poor", hexes=(Hex(1, 1), Hex(2, 1)))
    hidden = replace(region, id="realm", hexes=(Hex(5, 5),))
    map_ = Map(regions=(hidden, region), fog=Fog().painted([Hex(1, 1), Hex(1, 2)], "seen"))
    assert list(known_regions(map_)) == [Region("realm", "Karn", hexes=(Hex(1, 1),))]


def test_a_regions_table_gives_the_encounters_in_it(tmp_path):
    pack = "events: {a: {on: region, steps: {encounter: true}}}"
    tables = "tables: [{name: Orme, encounters: {region: orme}, results: {1-2: Wolves}}]"
    table = Table(tmp_path, pack=pack, more=f"scale: 1 mile\nregions: [{ORME}]\n{tables}")
    assert "Wolves" in log(table.set_out("0703").play(do.MoveOn("p"), 1).campaign)
