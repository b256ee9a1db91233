"""Running a renderer in a child process, under limits of time and memory.

SVG and PDF are programs of a kind: a few hundred bytes can overflow the renderer's stack or keep it busy for hours,
and native code cannot be interrupted. A process can be stopped, and it frees callers from PDFium's single thread.
"""

import contextlib
import os
import sys
from collections.abc import Callable
from typing import Literal

from deep3dsketch.errors import InputError, cause
from deep3dsketch.sketch.formats import limits

_REFUSED = 65  # the child's exit status when its output is a message for the user
_PATIENCE = 6  # seconds on the clock for one of processor time, as the machine may be busy


def render(file_format: Literal["svg", "pdf"], contents: bytes, size: int) -> bytes:
    """A picture file of the page, with `size` pixels on its longer side."""
    import subprocess  # the child has no use for it

    seconds = limits.MAX_SECONDS + len(contents) // 10**6
    too_complex = InputError(f"too complex to draw within {seconds} s and {limits.MAX_MEMORY / 1e9:g} GB of memory")
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.{file_format}", *map(str, (size, seconds, limits.MAX_MEMORY))],
            input=contents,
            capture_output=True,
            timeout=seconds * _PATIENCE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
    except subprocess.TimeoutExpired:
        raise too_complex from None
    if child.returncode == 0:
        return child.stdout
    if child.returncode == _REFUSED:
        raise InputError(child.stdout.decode())
    last_line = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    if child.returncode == 1 and not last_line.startswith("MemoryError"):  # an exception, not a signal
        raise InputError(f"cannot be drawn ({last_line[:300]})")
    raise too_complex


def serve(draw: Callable[[bytes, int], bytes]) -> None:
    """The child's side of `render`."""
    size, seconds, memory = map(int, sys.argv[1:])
    if sys.platform != "win32":
        import resource

        for kind, most in (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_AS, memory), (resource.RLIMIT_CORE, 0):
            with contextlib.suppress(ValueError, OSError):  # already lower, or not a limit on this system
                resource.setrlimit(kind, (most, most))
    try:
        sys.stdout.buffer.write(draw(sys.stdin.buffer.read(), size))
    except (ValueError, SyntaxError, LookupError, RuntimeError) as error:
        message = str(error) if isinstance(error, InputError) else f"cut off or damaged ({cause(error)})"
        sys.stdout.buffer.write(message.encode(errors="replace"))
        sys.exit(_REFUSED)
