"""Starting the studio."""

import mimetypes
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.errors import Deep3DSketchError, cause
from deep3dsketch.inference.pipeline import generate
from deep3dsketch.studio.api import STATIC, create_app
from deep3dsketch.weights.description import SHIPPED

USUAL_PORT = 8765
_PLATE = [[(0, 0), (2, 0), (2, 1), (0, 1), (0, 0)]]
_ARCH = {"view": (0, 0), "strokes": [[(-0.2, 0.5), (0, 0.6), (0.2, 0.5)]]}
_FIRST_EDITS = [
    _ARCH | {"tool": "outline"},
    _ARCH | {"tool": "paint", "colour": "#ff0000"},
]  # these have compiled loops


def serve(weights: str, host: str, port: int | None, *, open_browser: bool, announce: Callable[[str], None]) -> None:
    """Run until interrupted. With no `port`, take the usual one, or any if that is in use."""
    offered: dict[str, str | Path] = {weights if weights in SHIPPED else "custom": weights}
    offered |= {str(name): name for name in SHIPPED}
    listener = _listen(host, port)
    for choice in offered.values():  # so that the first stroke waits for no loading or compiling
        generate(STATIC / "examples" / "chair.svg", weights=choice).to_bytes()
    generate(_PLATE, form="flat", size="1m").drawn_on(_FIRST_EDITS).to_bytes()
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    app = create_app(offered, frozenset({"localhost", host.lower(), socket.gethostname().lower()}))
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}/"
    announce(address)
    # The first knob to be checked has every design built, which would stall the first slider.
    threading.Thread(target=checked_knobs, args=({"thickness": 0.5},), daemon=True).start()
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        raise Deep3DSketchError(f"cannot listen on {host} port {port}: {cause(error)}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a short answer waits 40 ms
    return listener
