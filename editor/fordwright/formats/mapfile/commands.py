"""Saved commands. Importing a module of commands here lets a file hold them."""

from typing import Any, cast

from fordwright.core.words import fold
from fordwright.model import bank_commands, closeup_commands
from fordwright.model.commands import EndFlood, StartFlood
from fordwright.model.game import Command
from fordwright.serialization.records import Reader, pairs_of
from fordwright.serialization.type_hints import fields_by_key
from fordwright.serialization.yaml_tree import MappingNode, Node

_WITH_COMMANDS = (bank_commands, closeup_commands)
_SHARED_KEYS = {"target", "amount", "who", "text", "at", "course"}


def read_command(reader: Reader, node: Node, key: str) -> Command:
    """Read a saved command.

    Older files may give a command any of the shared keys, and end a flood with `amount: 0`.
    """
    command_type, fields = reader.variant(node, Command, key)
    unused = _SHARED_KEYS - set(fields_by_key(cast(Any, command_type)))
    used = [pair for pair in pairs_of(fields, key) if fold(pair[0].text) not in unused]
    command = reader.record(MappingNode(node.line, used), command_type, key)
    return EndFlood(command.river) if isinstance(command, StartFlood) and not command.days else command
