"""CodeMirror (MIT), from the npm registry. `codemirror.json` pins its packages."""

import json
import re
from functools import cache
from pathlib import Path
from threading import Lock

from academie.publish.table import npm

_PINNED = {
    one["name"]: (npm.Package(one["name"], one["version"], one["sha512"]), one["module"])
    for one in json.loads(Path(__file__).with_suffix(".json").read_bytes())
}
_FETCHING = Lock()  # a browser asks for them all at once
_IMPORT = re.compile(r"""^((?:import|export) [^;]*? from )['"]([^'"]+)['"]""", re.MULTILINE)


def is_module(name: str) -> bool:
    return name in _PINNED


@cache
def module(name: str) -> str:
    """With its imports pointed at this server, so that no bundler is needed."""
    package, path = _PINNED[name]
    with _FETCHING:
        ((_, source),) = npm.unpacked(npm.fetch(package), [path])
    return _IMPORT.sub(r"\1'/npm/\2'", source.decode())
