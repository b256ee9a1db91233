"""What a request must pass before the API sees it: who sent it, how large it is, and whether it keeps coming."""

import ipaddress
from urllib.parse import urlsplit

import anyio
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_UPLOAD_BYTES = 50_000_000
STALL_SECONDS = 20.0  # an upload may pause for this long,
SLOWEST_UPLOAD = 10_000  # or lag by as long behind this many bytes a second
_TOO_LARGE = f"the upload is larger than the limit of {MAX_UPLOAD_BYTES // 10**6} MB"
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; connect-src 'self' blob:; "
    "frame-ancestors 'none'",  # three.js reads a GLB's texture through a blob: address
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def _limited(receive: Receive) -> Receive:
    """Gives up on a body that grows too large, stops, or only trickles."""
    start, received, is_whole = anyio.current_time(), 0, False

    async def next_message() -> Message:
        nonlocal received, is_whole
        if is_whole:
            return await receive()
        deadline = min(anyio.current_time(), start + received / SLOWEST_UPLOAD) + STALL_SECONDS
        with anyio.CancelScope(deadline=deadline):
            message = await receive()
            received, is_whole = received + len(message.get("body", b"")), not message.get("more_body")
            if received > MAX_UPLOAD_BYTES:  # a chunked upload states no length beforehand
                raise HTTPException(413, _TOO_LARGE)
            return message
        raise HTTPException(408, "the upload stalled", {"Connection": "close"})

    return next_message


class Guard:
    def __init__(self, app: ASGIApp, host_names: frozenset[str]) -> None:
        self._app, self._host_names = app, host_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if refusal := self._refusal(Headers(scope=scope)):
            return await refusal(scope, receive, send)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_PAGE_HEADERS)
            await send(message)

        return await self._app(scope, _limited(receive), with_headers)

    def _refusal(self, headers: Headers) -> JSONResponse | None:
        host, length = headers.get("host", ""), headers.get("content-length", "")
        if not self._is_ours(host):
            return JSONResponse({"detail": "this server does not answer to that host name"}, 400)
        if headers.get("origin", f"http://{host}") not in (f"http://{host}", f"https://{host}"):
            return JSONResponse({"detail": "other websites may not use this server"}, 403)
        if length.isdecimal() and int(length) > MAX_UPLOAD_BYTES:
            return JSONResponse({"detail": _TOO_LARGE}, 413)
        return None

    def _is_ours(self, host: str) -> bool:
        """A website can point a name of its own at this machine, but it cannot do that with a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._host_names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
