"""What a request must pass before the API sees it: who sent it, how large it is, and whether there is room."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_UPLOAD_BYTES = 50_000_000
MAX_WAITING = 16
_TOO_LARGE = f"the upload is larger than the limit of {MAX_UPLOAD_BYTES // 10**6} MB"
_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, host_names: frozenset[str]) -> None:
        self._app, self._host_names, self._waiting = app, host_names, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        is_work, received = scope["method"] == "POST", 0
        if refusal := self._refusal(Headers(scope=scope), is_work):
            return await refusal(scope, receive, send)

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_UPLOAD_BYTES:  # a chunked upload states no length beforehand
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_PAGE_HEADERS)
            await send(message)

        self._waiting += is_work
        try:
            return await self._app(scope, counted, with_headers)
        finally:
            self._waiting -= is_work

    def _refusal(self, headers: Headers, is_work: bool) -> JSONResponse | None:
        host, length = headers.get("host", ""), headers.get("content-length", "")
        if not self._is_ours(host):
            return JSONResponse({"detail": "this server does not answer to that host name"}, 400)
        if headers.get("origin", f"http://{host}") not in (f"http://{host}", f"https://{host}"):
            return JSONResponse({"detail": "other websites may not use this server"}, 403)
        if length.isdecimal() and int(length) > MAX_UPLOAD_BYTES:
            return JSONResponse({"detail": _TOO_LARGE}, 413)
        if is_work and self._waiting >= MAX_WAITING:
            return JSONResponse({"detail": "busy; try again in a moment"}, 503, {"Retry-After": "1"})
        return None

    def _is_ours(self, host: str) -> bool:
        """A website can point a name of its own at this machine, but it cannot do that with a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._host_names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
