"""Tell a file that is newer than its importer from one that is damaged."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from fordwright.core.errors import InputError
from fordwright.formats.imports.documents import DamagedError


def version_numbers(text: str) -> tuple[int, ...]:
    """Parse a version's major and minor as whole numbers, so that 1.100 comes after 1.99."""
    return tuple(int(part) for part in re.findall(r"\d{1,6}", text[:40])[:2])


class SourceVersion:
    def __init__(self) -> None:
        self.warning = ""
        """A sentence if the file is newer than its importer, and otherwise empty."""

    def compare(self, program: str, stated: str, newest: str) -> None:
        if version_numbers(stated) > version_numbers(newest):
            self.warning = (
                f"This file is in version {stated.strip()[:20]} of {program}'s format, "
                f"which is newer than Fordwright knows ({newest})."
            )

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if not self.warning:
                raise
            if isinstance(error, DamagedError):
                remedy = "Install a newer Fordwright, or export a picture and trace that as a background."
                raise InputError(f"{self.warning} It can't be read.", remedy) from None
            raise InputError(f"{error.cause} {self.warning}", error.remedy, line=error.line) from None
