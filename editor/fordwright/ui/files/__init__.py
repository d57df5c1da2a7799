"""New, open, save, and everything that keeps work from being lost."""

from fordwright.ui.files.autosave import Autosave
from fordwright.ui.files.drops import Drops
from fordwright.ui.files.files import Files
from fordwright.ui.files.menu import add_file_menu
from fordwright.ui.files.watcher import Watcher
from fordwright.ui.shell.window import Window

_PACK_TOPIC = "rules"


def install(window: Window) -> None:
    window.may_close = window.part(Files).may_discard
    for part in (Autosave, Watcher, Drops):
        window.part(part)
    add_file_menu(window)
    window.document.rules_changed.connect(lambda: _report_pack(window))


def _report_pack(window: Window) -> None:
    document = window.document
    if document.rules_error is None:
        window.notices.dismiss(_PACK_TOPIC)
    else:
        text = f"This map's rule pack can't be used, so the standard rules apply. {document.rules_error}"
        window.notices.post(_PACK_TOPIC, text, {"Try again": document.reload_rules})
