from fordwright.model.edits.search import search
from fordwright.model.features import Place
from tests.model.edits.worlds import at, world


def found(text):
    map_ = world().with_item(Place("p1", "Łąka Wash", at=at(1, 1))).with_item(Place("p2", "Ash", at=at(2, 2)))
    return [feature.id for feature in search(map_, text)]


def test_whole_names_come_before_beginnings_and_parts():
    assert found("ASH") == ["p2", "ash", "p1"]


def test_accents_kinds_and_notes():
    assert (found("laka"), found("drawbridge"), found("at night"), found(" ")) == (
        ["p1"],
        ["lift"],
        ["note"],
        [],
    )
