"""The one error for anything that a user can put right."""


class InputError(Exception):
    """Bad input. The command line exits with 2 on it, and the window shows it in a dialog."""

    def __init__(self, cause: str, remedy: str = "", *, line: int | None = None, source: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy
        self.line = line
        self.source = source

    def within(self, source: str = "", line: int | None = None) -> "InputError":
        """Fill in the file and line where they are not yet known, and return the error."""
        self.source = self.source or source
        self.line = self.line or line
        return self

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.source, f"line {self.line}" if self.line else "") if part)
        what = f"{self.cause} {self.remedy}".strip()
        return f"{where}: {what}" if where else what


def explained(error: Exception, *, with_file: bool = True) -> str:
    """Return an error's cause in words for a user, without the number that the system gives it.

    Turn `with_file` off where the message names the file already.
    """
    if isinstance(error, OSError) and error.strerror:
        return (
            f"{error.strerror}: {error.filename}." if with_file and error.filename else f"{error.strerror}."
        )
    return str(error) or type(error).__name__
