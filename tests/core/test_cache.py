import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from fordwright.core.cache import LruCache


def test_two_threads_share_one_answer_and_other_keys_do_not_wait():
    recent, begun, may_end = LruCache(2), threading.Event(), threading.Event()

    def slowly():
        begun.set()
        assert may_end.wait(30)
        return "first"

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(recent.get, "key", slowly)
        assert begun.wait(30)
        second = pool.submit(recent.get, "key", lambda: "second")
        assert recent.get("other", lambda: "other") == "other"
        may_end.set()
    assert (first.result(), second.result()) == ("first", "first")


def test_a_failure_is_not_remembered():
    recent = LruCache(2)
    with pytest.raises(ZeroDivisionError):
        recent.get("key", lambda: 1 / 0)
    assert recent.get("key", lambda: 1) == 1
