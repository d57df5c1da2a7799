from dataclasses import replace
from functools import reduce

from hypothesis import given, settings
from hypothesis import strategies as st

from fordwright.formats.mapfile import map_bytes
from fordwright.geometry.points import Point
from fordwright.model.features import Crossing, Note, Place, Region
from fordwright.model.positions import AtPlace
from fordwright.play.views.redaction import redact
from tests.campaigns import with_items
from tests.play.games import RULES
from tests.play.secrets import HIDDEN_CHANGES, known_west

TARGETS = ["holt", "far", "den", "punt", "path", "beyond", "unseen", "n", "l", "m", "Here", "abc", "1203"]
_WORDS = st.text("abc", min_size=1, max_size=3)
_FAR_OFF = Point(11, 4)
_FAR_OUTLINE = (_FAR_OFF, Point(12, 4), Point(12, 5))
HIDDEN_WRITING = st.builds(
    lambda make, text: lambda campaign: with_items(campaign, make(description=text, picture=f"{text}.png")),
    st.sampled_from(
        [
            lambda **said: Place("den", "Holt", at=Point(0, 1), secret=True, **said),
            lambda **said: Place("far", "Farthing", at=Point(10.392, 2), rumoured=True, **said),
            lambda **said: Crossing("punt", kind="ferry", at=Point(1.3, 4), secret=True, **said),
            lambda **said: Note(id="a", at=_FAR_OFF, **said),
            lambda **said: Region("abc", points=_FAR_OUTLINE, **said),
            lambda **said: Region("cult", secret=True, points=(Point(0, 0), *_FAR_OUTLINE[1:]), **said),
        ]
    ),
    _WORDS,
)


def described(text, on_hexes=True):
    campaign = known_west(on_hexes)
    return with_items(campaign, replace(campaign.first_level.find(Place, "wick"), description=text))


def told(campaign):
    return redact(campaign, RULES).first_level.find(Place, "wick").description


@settings(max_examples=40)
@given(st.booleans(), st.lists(HIDDEN_CHANGES | HIDDEN_WRITING, min_size=1, max_size=5))
def test_hidden_things_change_nothing_in_what_players_are_told(on_hexes, changes):
    campaign = described(" ".join(f"[[{target}]]" for target in TARGETS), on_hexes)
    changed = reduce(lambda each, change: change(each), changes, campaign)
    assert map_bytes(redact(changed, RULES)) == map_bytes(redact(campaign, RULES))


def test_a_link_to_what_is_unknown_keeps_only_its_own_words():
    campaign = described("[[holt]], [[Hidden Den]], [[den|a cave]], [[0202]], [[1203]]")
    campaign = with_items(campaign, Place("den", "Hidden Den", at=Point(0, 1), secret=True))
    assert told(campaign) == "[[Holt]], somewhere, a cave, [[0202]], somewhere"


def test_a_link_follows_a_crossing_that_is_numbered_afresh_for_players():
    hidden = Crossing("punt", kind="ferry", at=Point(1.3, 0), secret=True)
    known = Crossing("punt-2", kind="ferry", at=Point(1.3, 4))
    assert told(with_items(described("[[punt]] [[punt-2]]"), hidden, known)) == "somewhere [[punt]]"


def test_players_get_the_description_of_what_they_have_seen_and_none_of_the_notes():
    note = Note(id="trap", at=AtPlace("wick"), text="A pit.", description="Leaves.", picture="a.png")
    realm = Region("karn", notes="Broke.", description="Rich.", points=(Point(0, 0), *_FAR_OUTLINE[1:]))
    known = redact(with_items(known_west(True), note, realm), RULES).first_level
    assert known.notes == (replace(note, id="seen~1", text=""),)
    assert [(region.description, region.notes) for region in known.regions] == [("Rich.", "")]
