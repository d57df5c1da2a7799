import itertools
import random

from fordwright.geometry.points import Point
from fordwright.model.game import Trail
from fordwright.play.views.tokens import Tokens
from fordwright.render.map import parties
from fordwright.render.theme import theme_or_default

THEME, _ = theme_or_default("", None)


def steps(group, count):
    return tuple(Trail(group=group, points=(Point(x, 0), Point(x + 1, 0))) for x in range(count))


def drawn(trails):
    return [trail.points for trail in parties.trails_of(Tokens(trails=trails), THEME)]


def test_a_trail_is_drawn_the_same_whether_it_grew_by_steps_or_was_opened():
    trails = steps("grown", 100) + steps("another", 50) + steps("grown", 150)
    grown = [drawn(trails[:count]) for count in range(301)]
    for count in (1, 60, 299, 300):
        parties._recent.clear()
        assert drawn(trails[:count]) == grown[count]


def test_the_whole_of_a_long_trail_is_drawn():
    short, *long = drawn(steps("resting", 2) + steps("roaming", 5000))
    assert short == (Point(0, 0), Point(1, 0), Point(2, 0))
    assert {point.x for points in long for point in points} == set(range(5001))


def test_old_ground_is_drawn_once_for_each_group_wherever_it_halts():
    rng = random.Random(1)
    halts = [Point(along, 0.3 * along) for along in [0, 20, *(rng.uniform(0, 20) for _ in range(500))]]
    to_and_fro = tuple(Trail(group="patrol", points=leg) for leg in itertools.pairwise(halts))
    assert len(drawn(to_and_fro)) < 5
    assert drawn(to_and_fro)[0][:2] == (halts[0], halts[1])
    off_the_road = Trail(group="patrol", points=(halts[-1], Point(3, 9)))
    assert drawn((*to_and_fro, off_the_road))[-1][-2:] == off_the_road.points
    assert len(drawn(steps("first", 3) + steps("second", 3))) == 2
