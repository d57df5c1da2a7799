"""The command line. A command is a module with `add_arguments(parser)` and `run(args)`."""

from fordwright.cli.dispatch import main

__all__ = ["main"]
