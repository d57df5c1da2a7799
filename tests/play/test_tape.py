import pytest

from fordwright.model.game import Throw
from fordwright.play.replay_dice import ReplayDice
from fordwright.rules.dice import NeedsRoll, RollRequest
from fordwright.rules.notation import DiceSpec

WANTED = RollRequest(DiceSpec(1, 20), "Cy", "Reflexes", "G7")


@pytest.mark.parametrize(
    "other",
    [
        Throw(who="Bo", dice="1d20", purpose="Reflexes", total=3),
        Throw(who="Cy", dice="1d12", purpose="Reflexes", total=3),
        Throw(who="Cy", dice="1d20", purpose="the height of the fall", total=3),
        Throw(who="Cy", dice="1d20", purpose="Reflexes", total=21),
    ],
    ids=["traveller", "dice", "purpose", "impossible total"],
)
def test_a_roll_takes_its_own_throw_and_no_other(other):
    tape = ReplayDice([other, Throw(who="Cy", dice="1d20", purpose="Reflexes", total=17)], None)
    assert (tape.roll(WANTED), tape.spare) == (17, [other])
    with pytest.raises(NeedsRoll):
        tape.roll(WANTED)
