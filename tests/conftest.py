import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # Leave the real display's settings alone.

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    """Start Qt before any test does. An export would start an application that can't have widgets."""


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keep settings, autosaves and backups out of the real user's folders."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FORDWRIGHT_HOME", str(home))
    return home
