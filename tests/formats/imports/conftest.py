import pytest


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Errors name their file, so a folder named after the test could supply the words that it looks for."""
    return tmp_path_factory.mktemp("maps")
