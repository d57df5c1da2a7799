"""The window's settings, which last from one start to the next."""

from PySide6.QtCore import QSettings

from fordwright.formats.data_folder import data_folder


def settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
