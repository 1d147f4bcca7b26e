"""The runtime that is sent to the browser: Pyodide, and an archive of this package's engine."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import lark

import academie
from academie.locations import BUNDLED
from academie.publish.table import npm

PYODIDE = npm.Package(
    "pyodide",
    "0.29.5",
    "TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw==",
)
PYODIDE_FOLDER = f"runtime/pyodide-{PYODIDE.version}"
_OF_PYODIDE = (
    *("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json", "LICENSE"),
)
_OF_ACADEMIE = (
    *(f"{room}/**/*.py" for room in ("language", "facts", "compiler", "wording", "engine")),
    *("*.py", "players/**/*.py", "audit/__init__.py", "audit/examples.py"),
    *("publish/__init__.py", "publish/table/*.py"),
)


def _python_files() -> Iterator[tuple[str, bytes]]:
    for name, root, patterns in (
        ("academie", Path(academie.__file__).parent, _OF_ACADEMIE),
        ("academie/bundled", BUNDLED, ("grammar/*.lark", "grammar/library/**/*.rules")),
        ("lark", Path(lark.__file__).parent, ("*.py", "parsers/*.py", "grammars/*.*")),
    ):
        for path in sorted(path for pattern in patterns for path in root.glob(pattern)):
            yield f"{name}/{path.relative_to(root).as_posix()}", path.read_bytes()
    for file in distribution("lark").files or ():
        if file.name == "LICENSE":
            yield "lark/LICENSE", file.read_binary()


@cache
def engine() -> tuple[str, bytes]:
    """The archive's address and bytes. The name has a digest, so no stale one is cached."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in _python_files():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    data = content.getvalue()
    return f"runtime/engine-{hashlib.sha256(data).hexdigest()[:12]}.zip", data


def runtime_files(pyodide: Path) -> Iterator[tuple[str, bytes]]:
    yield engine()
    for name, data in npm.unpacked(pyodide, _OF_PYODIDE):
        yield f"{PYODIDE_FOLDER}/{name}", data
