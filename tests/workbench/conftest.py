import http.client
import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import uvicorn

from academie.authoring.starter import new_edition
from academie.workbench.desk import Desk
from academie.workbench.guard import OwnPageOnly
from academie.workbench.routes import application
from academie.workbench.server import listening


class Bench:
    """A client of one workbench."""

    def __init__(self, corpus, port):
        self.corpus, self.port, self.address = corpus, port, f"http://127.0.0.1:{port}/"

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, body, headers or {})
        with connection.getresponse() as response:
            return response.status, response.read()

    def ask(self, verb, **given):
        body = json.dumps({"editor": "Zoé", **given})
        status, answer = self.request("POST", f"/api/{verb}", body, {"X-Academie": "1"})
        return {"status": status, **json.loads(answer)}

    def files(self):
        """All but the workbench's own."""
        found = (path for path in self.corpus.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in found if ".academie-" not in str(path)}


@pytest.fixture
def serve():
    """Serves a corpus from this process."""
    running = []

    def serve(corpus):
        listener = listening(0)
        port = listener.getsockname()[1]
        app = OwnPageOnly(application(Desk(corpus)), port)
        server = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_config=None))
        running.append((server, thread := threading.Thread(target=server.run, args=[[listener]])))
        thread.start()
        return Bench(corpus, port)

    yield serve
    for server, thread in running:
        server.should_exit = server.force_exit = True
        thread.join()


@pytest.fixture
def bench(serve, tmp_path):
    return serve(new_edition(tmp_path, "Mine"))


@pytest.fixture
def edit(tmp_path):
    """Runs `academie edit` as a user does, with an empty home."""
    processes = []

    def edit(corpus, port=0):
        (home := tmp_path / "home").mkdir(exist_ok=True)
        own = {key: value for key, value in os.environ.items() if "CACHE" not in key}
        npmrc = os.environ.get("NPM_CONFIG_USERCONFIG") or str(Path.home() / ".npmrc")
        process = subprocess.Popen(
            [sys.executable, "-m", "academie", "edit", "--corpus", corpus, "--port", str(port)],
            stdout=subprocess.PIPE,
            text=True,
            cwd=home,
            env=own | {"HOME": str(home), "NPM_CONFIG_USERCONFIG": npmrc},
        )
        processes.append(process)
        bench = Bench(corpus, int(re.search(r"1:(\d+)/", process.stdout.readline())[1]))
        bench.process, bench.home = process, home
        return bench

    yield edit
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture
def open_page(browser):
    """Opens a workbench. The test fails if a script does, or a request leaves it."""
    context, troubles = browser.new_context(viewport={"width": 1280, "height": 720}), []
    context.set_default_timeout(90_000)
    context.on("weberror", lambda error: troubles.append(error.error))
    context.on("request", lambda it: it.url.startswith("http://127.0.0.1:") or troubles.append(it))

    def open_page(bench):
        page = context.new_page()
        page.goto(bench.address)
        return page

    yield open_page
    context.close()
    assert not troubles
