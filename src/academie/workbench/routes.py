"""The workbench's addresses. They are the page's own, and no promise to other programs."""

import json
from collections.abc import Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from academie.authoring.proofing.refusals import StaleWork
from academie.errors import AcademieError, InternalError, each_fault
from academie.files import MEGABYTE
from academie.locations import BUNDLED
from academie.workbench import codemirror, preview, uploads
from academie.workbench.desk import Desk
from academie.workbench.given import Json, RequestValues
from academie.workbench.requests import collating, proofing, reading, rules, sources

_STATIC = Path(__file__).with_name("static")
_LARGEST = 30 * MEGABYTE
_VERBS: dict[str, Callable[[Desk, RequestValues], Json]] = {
    answer.__name__: answer
    for answer in (
        *(reading.edition, reading.entry, proofing.save, proofing.undo),
        *(rules.rule_files, rules.check_rules, rules.citation, rules.save_rule_file),
        *(sources.start, sources.new_source, sources.take_review, sources.check_all),
        sources.progress,
        *(collating.collate_copy, collating.accept_variants, collating.draft_crux),
        *(collating.compare_readings, preview.open_table, preview.play),
    )
}


def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


def _faults(_: Request, error: Exception) -> Response:
    if isinstance(error, AcademieError):
        faults, status = each_fault(error), 409 if isinstance(error, StaleWork) else 400
    else:
        internal = error if isinstance(error, InternalError) else InternalError(repr(error))
        faults, status = (AcademieError(str(internal)),), 500
    named = [
        fault.as_json() | {"file": fault.place and uploads.as_sent(fault.place.file)}
        for fault in faults
    ]
    return Response(json.dumps({"faults": named}), status, media_type="application/json")


async def _answer(request: Request) -> Response:
    if (verb := _VERBS.get(request.path_params["verb"])) is None:
        return Response(status_code=404)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LARGEST:
            raise AcademieError(f"the request is over the limit of {_LARGEST // MEGABYTE} MB")
    try:
        given = RequestValues(json.loads(body))
    except (ValueError, RecursionError):
        given = RequestValues(None)
    return JSONResponse(await run_in_threadpool(verb, _desk(request), given))


async def _upload(request: Request) -> Response:
    batch, name = (request.query_params.get(key, "") for key in ("batch", "name"))
    await uploads.receive(_desk(request).corpus, batch, name, request.stream())
    return JSONResponse({})


def _module(request: Request) -> Response:
    if not codemirror.is_module(name := request.path_params["name"]):
        return Response(status_code=404)
    return Response(codemirror.module(name), media_type="text/javascript")


def _image(request: Request) -> Response:
    path = preview.image_at(_desk(request), request.path_params["name"])
    return FileResponse(path) if path else Response(status_code=404)


def _page(request: Request) -> Response:
    html, is_found = preview.page_at(_desk(request), request.path_params["path"] or "index.html")
    return HTMLResponse(html, 200 if is_found else 404)


def application(desk: Desk) -> Starlette:
    def file(name: str) -> Callable[[Request], Response]:
        return lambda _: FileResponse(_STATIC / name)

    app = Starlette(
        routes=[
            Route("/", file("index.html")),
            Route("/api/upload", _upload, methods=["POST"]),
            Route("/api/{verb}", _answer, methods=["POST"]),
            Route("/npm/{name:path}", _module),
            Mount("/static", StaticFiles(directory=_STATIC)),
            Route("/site/assets/worker.js", file("table-worker.js")),
            Mount("/site/assets", StaticFiles(directory=BUNDLED / "site" / "assets")),
            Route("/site/facsimiles/{name:path}", _image),
            Route("/site/{path:path}", _page),
        ],
        exception_handlers={
            ClientDisconnect: lambda *_: Response(status_code=400),
            **dict.fromkeys((AcademieError, InternalError, Exception), _faults),
        },
    )
    app.state.desk = desk
    return app
