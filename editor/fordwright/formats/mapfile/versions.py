"""The format's version, and the steps that bring an older file up to it."""

from collections.abc import Callable, Sequence

from fordwright.core.errors import InputError
from fordwright.core.words import fold, nearest, quoted
from fordwright.serialization.records import Reader, keyed
from fordwright.serialization.versions import newer_error
from fordwright.serialization.yaml_tree import MappingNode, Node, ScalarNode

VERSION_KEY = "fordwright"

Migration = Callable[[MappingNode], MappingNode]

MIGRATIONS: tuple[Migration, ...] = ()
"""Migration n rewrites the tree of a version n file as version n + 1. Adding one raises the version."""

VERSION = len(MIGRATIONS) + 1


def up_to_date(root: Node, steps: Sequence[Migration] = MIGRATIONS) -> MappingNode:
    """Migrate a file's keys to the current version, and drop the version key itself."""
    if isinstance(root, ScalarNode) and root.blank:
        raise InputError("The file is empty.", f"A map starts with “{VERSION_KEY}: {VERSION}”.", line=1)
    if not isinstance(root, MappingNode) or VERSION_KEY not in keyed(root, "the map"):
        raise _not_a_map(root)
    name, value = keyed(root, "the map")[VERSION_KEY]
    version, newest = Reader().read(value, int, VERSION_KEY), len(steps) + 1
    if version > newest:
        raise newer_error(str(version), newest, "map").within(line=name.line)
    if version < 1:
        raise InputError(f"The format has no version {version}.", f"Write {newest}.", line=name.line)
    tree = MappingNode(root.line, [pair for pair in root.pairs if fold(pair[0].text) != VERSION_KEY])
    for step in steps[version - 1 :]:
        tree = step(tree)
    return tree


def _not_a_map(root: Node) -> InputError:
    for name, _ in root.pairs[:20] if isinstance(root, MappingNode) else ():
        if nearest(name.text, [VERSION_KEY]):
            cause = f"{quoted(name.text)} is not a key of a map."
            return InputError(cause, f"Did you mean {quoted(VERSION_KEY)}?", line=name.line)
    cause = f"This is not a Fordwright map: it has no line “{VERSION_KEY}: {VERSION}”."
    return InputError(cause, "Add that line at the top, or choose another file.", line=root.line)
