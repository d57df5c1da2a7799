from fordwright.formats.journal import recap_markdown
from fordwright.geometry.points import Point
from fordwright.model.commands import GetBoat, LeaveBoat, LoseBoat, MoveHex, MoveOn, TakeBoat
from fordwright.play import journal
from fordwright.play.engine import perform
from fordwright.play.travel.exploring import Explorer
from fordwright.play.views import fog
from fordwright.play.views.players_frame import picture_of
from fordwright.play.views.recap import recap
from fordwright.play.views.redaction import redact
from tests.play.games import RULES, crossed, road, rolled, under_way, vale

ENDS = Point(0, 0), Point(12, 0)


def story(campaign, **how):
    return [day.text for day in recap(redact(campaign, RULES), **how)]


def test_the_recap_tells_a_day_as_a_story_with_no_dice():
    campaign = perform(
        crossed(road("kind: bridge, condition: dilapidated, toll: 1"), 5, 6, 7), RULES, MoveOn("p")
    )
    assert story(campaign) == [
        "The Trio set out from Wick for Holt. The day is clear. They come to Lode Bridge. "
        "The toll is 3. The purse holds 27. Ada, Bo and Cy get across. They arrive at Holt."
    ]
    assert "(Bo: 6 on 2d6.)" in story(campaign, dice=True)[0]


def test_rolled_weather_is_told_and_a_lone_traveller_is_singular():
    campaign = rolled(under_way(road(party="{id: p, name: Tam, members: [{name: Tam}]}"), weather=None), 14)
    assert story(campaign) == ["Tam sets out from Wick for Holt. It rains."]


def test_hex_after_hex_is_one_sentence_and_a_note_stays_as_typed():
    campaign = under_way(vale(), to="0403")
    for _ in range(2):
        campaign = perform(campaign, RULES, MoveHex("p"))
    campaign = journal.add_note(campaign, RULES, "Hob: waiting <b>", secret=False)
    text = recap_markdown(redact(campaign, RULES))
    assert (text.count("go on to"), "Hob: waiting \\<b\\>" in text) == (1, True)


def test_players_compare_each_different_route():
    campaign = road(
        None,
        more="crossings: [{id: x, kind: bridge, at: [4.5, 0], toll: 2}, "
        "{id: y, kind: bridge, points: [wick, [4.5, 3], holt]}]",
    )
    captions = [route.caption for route in picture_of(campaign, RULES, "p", ENDS, None).routes]
    assert [caption.partition(":")[0] for caption in captions] == ["Fastest, shortest and safest", "Cheapest"]
    assert ["tolls 6" in caption for caption in captions] == [True, False]


def test_players_are_told_why_they_have_no_route():
    down = picture_of(road("kind: bridge, destroyed: true"), RULES, "p", ENDS)
    assert (down.routes, "Lode Bridge" in down.notices[0]) == ((), True)
    assert "not been seen" in picture_of(fog.start_fog(road()), RULES, "p", ENDS).notices[0]


def test_the_recap_tells_of_boats_and_gives_a_heading_once():
    campaign = under_way(vale(party="{id: p, name: Tam, members: [{name: Tam}]}"), to="0403")
    for command in (GetBoat("p", kind="canoe", price=5), LeaveBoat("p"), TakeBoat("p"), LoseBoat("p")):
        campaign = perform(campaign, RULES, command)
    assert story(campaign)[0].endswith(
        "Tam buys a canoe for 5. Tam leaves the canoe here. Tam picks up the canoe. Tam loses the canoe."
    )
    for _ in range(2):
        campaign = Explorer(campaign, RULES, "p").go("south")
    assert story(campaign)[0].count("heads south") == 1
