"""Serving the workbench, with Starlette and Uvicorn."""

import mimetypes
import os
import socket
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from academie.authoring.change import changing
from academie.authoring.starter import is_vacant
from academie.authoring.undo import FOLDER, prepare_folder
from academie.errors import AcademieError
from academie.locations import inside
from academie.workbench import uploads
from academie.workbench.desk import Desk
from academie.workbench.guard import HOST, OwnPageOnly
from academie.workbench.routes import application

_USUAL_PORTS = range(8100, 8120)
_STACK = 64 * 2**20  # reading deep rules needs more than some systems give a thread


def listening(port: int | None) -> socket.socket:
    """The same port each time if it can be had, since a browser keeps unsaved work by port."""
    for candidate in _USUAL_PORTS if port is None else (port,):
        try:
            return socket.create_server((HOST, candidate))
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno else error
    hint = "Choose another with --port."
    raise AcademieError(f"cannot serve on port {candidate}: {reason}", hint=hint)


def serve(corpus: Path, port: int | None, announce: Callable[[str], None]) -> None:
    """Until it is interrupted."""
    with listening(port) as listener:
        if not is_vacant(corpus):
            with changing(corpus) as change:  # this also undoes a save that a kill cut short
                prepare_folder(change)
            uploads.clear(corpus)
        # Nothing is written outside the corpus, unless the user has said where the cache is.
        os.environ.setdefault("ACADEMIE_CACHE", str(inside(corpus, corpus / FOLDER / "cache")))
        tempfile.tempdir = str(uploads.folder_of(corpus).absolute())  # for scans, which come there
        # Windows may know these by other names, and a browser then refuses them.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        threading.stack_size(_STACK)
        port = listener.getsockname()[1]
        app = OwnPageOnly(application(Desk(corpus)), port)
        settings = uvicorn.Config(
            app, lifespan="off", ws="none", log_level="warning", proxy_headers=False
        )
        announce(f"http://{HOST}:{port}/")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])
