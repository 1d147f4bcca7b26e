"""A package is fetched as the user's npm settings say. Every server here is the test's own."""

import base64
import hashlib
import os
import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from academie.errors import AcademieError
from academie.publish.table import npm, npmrc

PACKAGE = npm.Package("small", "1", base64.b64encode(hashlib.sha512(b"small").digest()).decode())


class Recording(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response(200)
        self.send_header("Content-Length", "5")
        self.end_headers()
        self.wfile.write(b"small")

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    servers = []

    def start(context=None):
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Recording))
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.asked, server.url = [], f"http{'s' * bool(context)}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """The .npmrc of a project, seen from a folder inside it. No other settings apply."""
    for name in list(os.environ):
        if name.lower().startswith("npm_config_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    for name in ("userconfig", "globalconfig"):
        monkeypatch.setenv(f"npm_config_{name}", str(tmp_path / name))
    monkeypatch.setenv("ACADEMIE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "package.json").write_text("{}")
    (tmp_path / "inside").mkdir()
    monkeypatch.chdir(tmp_path / "inside")
    return tmp_path / ".npmrc"


def test_a_package_comes_from_the_users_registry_and_only_with_its_checksum(project, serve):
    project.write_text(f"fund=false\nregistry = {serve().url}/mirror/\n")
    with pytest.raises(AcademieError, match="wrong checksum"):
        npm.fetch(npm.Package("small", "1", "another"))
    assert npm.fetch(PACKAGE).read_bytes() == b"small"


def test_settings_come_from_the_projects_root_and_in_npms_order(project, tmp_path, monkeypatch):
    (tmp_path / "inside/.npmrc").write_text("b=not the root")
    (tmp_path / "globalconfig").write_text("a=global\nb=global\nc=global\nd=global")
    (tmp_path / "userconfig").write_text("a=user\nb=user\nc=user")
    project.write_text("a=project\nb=project")
    monkeypatch.setenv("NPM_CONFIG_A", "environment")
    settings = npmrc.read_settings()
    assert [settings[name] for name in "abcd"] == ["environment", "project", "user", "global"]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("x = ${SET}/${SET?}/${UNSET?}/${UNSET}/$SET", "1/1//${UNSET}/$SET"),
        ("x = one ; a comment\n# x = two", "one"),
        ('x = "one; two"', "one; two"),
        ("x[] = one\nx[] = two", "one\ntwo"),
    ],
)
def test_a_value_is_read_as_npm_reads_it(project, monkeypatch, written, value):
    monkeypatch.setenv("SET", "1")
    project.write_text(written)
    assert npmrc.read_settings()["x"] == value


@pytest.mark.parametrize(
    ("more", "direct"),
    [("proxy={}", False), ("https-proxy={}", False), ("proxy={}\nnoproxy=127.0.0.1", True)],
)
def test_the_proxy_is_used_unless_the_registry_is_excepted(project, serve, more, direct):
    registry, proxy = serve(), serve()
    project.write_text(f"registry={registry.url}\n{more.format(proxy.url)}")
    assert npm.fetch(PACKAGE).read_bytes() == b"small"
    path = "/small/-/small-1.tgz"
    assert (registry.asked, proxy.asked) == (
        ([path], []) if direct else ([], [registry.url + path])
    )


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not on the PATH")
def test_a_registry_with_its_own_certificate_is_trusted_through_cafile(project, serve, tmp_path):
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = ["openssl", *request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(certificate, key)
    registry = f"registry={serve(context).url}\n"
    for more, refusal in (("", "certificate verify failed"), ("cafile=none.pem", "cannot be read")):
        project.write_text(registry + more)
        with pytest.raises(AcademieError, match=refusal):
            npm.fetch(PACKAGE)
    project.write_text(f"{registry}cafile={certificate}")
    assert npm.fetch(PACKAGE).read_bytes() == b"small"
