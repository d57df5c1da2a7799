"""Fordwright: a map editor for game masters that knows where roads cross rivers.

    campaign = fordwright.load("vale.yaml")
    route = campaign.route("ash", "bex", by="safest")

The names in `__all__` are public, with what docs/python.md says of the objects that they return. Every module
under this package is internal. Importing it loads nothing else until a name is used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fordwright.api.campaign_file import load
    from fordwright.core.errors import InputError
    from fordwright.network.graph.routes import NoRoute

__version__ = "0.1.0"
__all__ = ["InputError", "NoRoute", "__version__", "load"]

_MODULES = {"load": "api.campaign_file", "InputError": "core.errors", "NoRoute": "network.graph.routes"}

if not TYPE_CHECKING:  # A type checker would take this to mean that every name exists.

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
