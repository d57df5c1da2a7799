"""Fordwright: a map editor for game masters that knows where roads cross rivers.

The command line and the file formats are public. Every module under this package is internal.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
