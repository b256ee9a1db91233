"""Asking a studio for a model. Nothing here touches Blender, so it may run on another thread."""

import base64
import http.client
import json
import threading
import urllib.error
import urllib.request
import uuid
from collections.abc import Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

USUAL_ADDRESS = "http://127.0.0.1:8765"
_TIMEOUT_SECONDS = 120
_MOST_BYTES = 50_000_000  # the studio's limit on an upload


class StudioError(Exception):
    """Its text tells the user what to do."""


class Model(NamedTuple):
    glb: bytes
    name: str
    elevation: float  # of the drawn view, in degrees
    azimuth: float
    notes: list[str]


def checked_address(address: str, *, online: bool) -> str:
    """`online` is Blender's own setting; without it, only this computer may be asked."""
    address = (address.strip() if "://" in address else f"http://{address.strip()}").rstrip("/")
    try:
        parts = urlsplit(address)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise StudioError(f"The studio's address should look like {USUAL_ADDRESS}")
    if not online and parts.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise StudioError("For a studio on another computer, turn on Preferences > System > Allow Online Access")
    return address


def requested(address: str, fields: Mapping[str, object], picture: Path | None = None) -> Future[Model]:
    """Returns at once. The thread is a daemon, so that a studio that hangs cannot keep Blender from quitting."""
    future: Future[Model] = Future()

    def work() -> None:
        try:
            future.set_result(_model(address, fields, picture))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return future


def _model(address: str, fields: Mapping[str, object], picture: Path | None) -> Model:
    boundary = uuid.uuid4().hex
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    request = urllib.request.Request(f"{address}/api/model", _form(fields, picture, boundary), headers)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))  # a proxy would not find a local studio
    stranger = f"What answers at {address} is not a deep3dsketch studio. Give the address that the studio printed"
    try:
        with opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
            answer = json.load(response)
        name = picture.stem if picture else answer["kind"] or answer["category"]
        return Model(base64.b64decode(answer["file"]), name, answer["elevation"], answer["azimuth"], answer["notes"])
    except urllib.error.HTTPError as refusal:
        with refusal:
            detail = _detail(refusal.read()) if refusal.code not in (404, 405) else None
        raise StudioError(f"The studio made no model: {detail}" if detail else stranger) from None
    except TimeoutError:
        raise StudioError(f"The studio at {address} gave no answer in {_TIMEOUT_SECONDS} s. Start it again") from None
    except OSError:
        raise StudioError(
            f"No studio is running at {address}. In a terminal, run:  deep3dsketch studio --no-browser  "
            "and leave it open. If it prints another address, enter that in the Sketch panel"
        ) from None
    except (http.client.HTTPException, ValueError, KeyError, TypeError):
        raise StudioError(stranger) from None


def _detail(body: bytes) -> str | None:
    try:
        return str(json.loads(body)["detail"])
    except (ValueError, KeyError, TypeError):
        return None


def _form(fields: Mapping[str, object], picture: Path | None, boundary: str) -> bytes:
    entries = [(f'name="{k}"', (v if isinstance(v, str) else json.dumps(v)).encode()) for k, v in fields.items()]
    if picture:
        try:
            if picture.stat().st_size > _MOST_BYTES:
                raise StudioError(f"{picture.name} is larger than the limit of {_MOST_BYTES // 10**6} MB")
            entries.append((f'name="sketch"; filename="{quote(picture.name)}"', picture.read_bytes()))
        except OSError as error:
            raise StudioError(f"Cannot read {picture}: {error.strerror}") from None
    opening = f"--{boundary}\r\nContent-Disposition: form-data; "
    parts = [f"{opening}{label}\r\n\r\n".encode() + contents + b"\r\n" for label, contents in entries]
    return b"".join([*parts, f"--{boundary}--\r\n".encode()])
