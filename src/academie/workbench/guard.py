"""Only the workbench's own page is answered.

A page elsewhere can make a browser send requests here, even under a name of its own that it has
pointed at this computer. So the name must be ours, and so must the origin.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "frame-ancestors 'self'; base-uri 'none'; form-action 'self'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class OwnPageOnly:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._port = app, port
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    def _is_ours(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        own = f"http://{headers.get('host')}"
        return (
            scope["type"] == "http"
            and headers.get("host") in self._hosts
            and headers.get("origin", own) == own
            and headers.get("sec-fetch-site", "none") in ("none", "same-origin")
            # A form on another site cannot add a header, whatever the browser.
            and (scope["method"] in ("GET", "HEAD") or "x-academie" in headers)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = f"The workbench answers only its own page. Type http://{HOST}:{self._port}/"
        answer = self._app if self._is_ours(scope) else PlainTextResponse(refusal, 403)
        await answer(scope, receive, with_headers)
