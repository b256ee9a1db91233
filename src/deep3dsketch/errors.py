"""The errors that are reported to users as one line, without a traceback."""


class Deep3DSketchError(Exception):
    """Something that the user can put right; the message says what."""


class InputError(Deep3DSketchError, ValueError):
    """A file or an option cannot be used."""


def cause(error: BaseException) -> str:
    """A library's error as a short phrase."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return " ".join(str(error).split())[:300] or type(error).__name__
