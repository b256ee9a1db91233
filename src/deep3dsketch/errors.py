"""The errors that are reported to users as one line, without a traceback."""


class Deep3DSketchError(Exception):
    """Something that the user can put right; the message says what."""

    exit_status = 1


class StoppedError(Deep3DSketchError):
    """A signal asked the work to stop, and it has been saved."""

    def __init__(self, message: str, signal_number: int) -> None:
        super().__init__(message)
        self.exit_status = 128 + signal_number  # as a shell reports it


class InputError(Deep3DSketchError, ValueError):
    """A file or an option cannot be used."""


def cause(error: BaseException) -> str:
    """A library's error as a short phrase."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return " ".join(str(error).split())[:300] or type(error).__name__
