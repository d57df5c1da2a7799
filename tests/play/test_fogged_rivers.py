from dataclasses import replace

import pytest

from fordwright.geometry.lattice import Hex, Layout
from fordwright.model.campaign import Campaign
from fordwright.model.features import River
from fordwright.model.fog import Fog
from fordwright.model.grid import Grid
from fordwright.model.map import Map
from fordwright.network.sites.river_mouths import courses
from fordwright.play.views.redaction import redact
from tests.play.games import RULES


@pytest.mark.parametrize("layout", Layout)
def test_a_river_that_the_fog_cuts_off_in_a_rim_hex_is_not_drawn_on_to_the_edge(layout):
    grid = Grid.filled(5, 5, layout=layout)
    river = River("r", points=tuple(layout.centre(Hex(3, row)) for row in (3, 4, 5)))

    def points_added(*seen):
        map = Map(grid=grid, rivers=(river,), fog=Fog().painted(seen, "seen"))
        known = redact(replace(Campaign(), levels=(map,)), RULES).first_level
        return len(courses(known)["r"]) - len(known.rivers[0].points)

    assert points_added(Hex(3, 3), Hex(3, 4)) == 0
    assert points_added(Hex(3, 3), Hex(3, 4), Hex(3, 5)) == 1
