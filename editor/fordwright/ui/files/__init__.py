"""New, open, save, and everything that keeps work from being lost."""

from fordwright.ui.files.drops import Drops
from fordwright.ui.files.files import Files
from fordwright.ui.files.menu import add_file_menu
from fordwright.ui.shell.window import Window

_PACK_TOPIC = "rules"


def install(window: Window, files: Files) -> None:
    window.may_close = files.may_discard
    Drops(window, files)
    add_file_menu(window, files)
    window.document.rules_changed.connect(lambda: _report_pack(window))


def _report_pack(window: Window) -> None:
    document = window.document
    if document.rules_error is None:
        window.notices.dismiss(_PACK_TOPIC)
    else:
        text = f"This map's rule pack can't be used, so the standard rules apply. {document.rules_error}"
        window.notices.post(_PACK_TOPIC, text, {"Try again": document.reload_rules})
