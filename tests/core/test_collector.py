import gc
import weakref

import pytest

from fordwright.core.collector import collector_paused, making_a_map, spare_the_collector


def test_the_collector_starts_again_only_after_the_outer_block_even_if_that_fails():
    def fail():
        with collector_paused():
            with collector_paused():
                pass
            raise ValueError(gc.isenabled())

    with pytest.raises(ValueError, match="False"):
        fail()
    assert gc.isenabled()


def test_a_cycle_that_was_hidden_is_freed_when_the_next_map_is_made():
    class Scene:
        pass

    scene = Scene()
    scene.itself, alive = scene, weakref.ref(scene)
    spare_the_collector()
    del scene
    assert alive()
    with making_a_map():
        assert alive() is None
