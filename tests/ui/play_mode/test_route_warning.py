"""An edit ahead of a party that is on its way."""

from dataclasses import replace

import pytest

from fordwright.model.features import River, Road
from fordwright.model.map import Ref
from fordwright.network.graph.routes import NoRoute
from tests.play.games import halted, road
from tests.play.histories import line
from tests.ui.driving import press, push
from tests.ui.vale import settle


@pytest.fixture
def playing(window):
    window.document.open(halted(road()))
    press(window, "F6")
    return window


def draw_river(window, x, **more):
    river = River("cut", "The Cut", points=line((x, -6), (x, 6)), **more)
    window.document.edit("Draw", window.document.map.with_item(river))


def test_a_river_drawn_ahead_is_pointed_out_until_it_is_undone(playing):
    draw_river(playing, 9)
    assert playing.notices.text_of("route").startswith("The Cut has changed ahead of The Trio")
    press(playing, "Ctrl+Z")
    assert playing.notices.text_of("route") is None


def test_planning_again_finds_the_river_in_the_way(playing):
    draw_river(playing, 9, size="great")
    playing.document.edit("Cut", playing.document.map.without(Ref(Road, "way")))
    push(playing.notices, "Plan again")
    settle(playing)
    assert isinstance(playing.features.planner.answer, NoRoute)


def test_nothing_is_said_of_what_is_behind_them_a_stream_or_a_new_name(playing):
    draw_river(playing, 2)
    assert playing.notices.text_of("route") is None
    draw_river(playing, 9, size="stream")
    map = playing.document.map
    playing.document.edit("Rename", map.with_item(replace(map.roads[0], name="High Street")))
    assert playing.notices.text_of("route") is None
