"""npm's settings, read as npm reads them, and a way to fetch that follows them."""

import json
import os
import re
import shutil
import ssl
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, build_opener

from academie.errors import AcademieError, Place
from academie.files import MEGABYTE, read_text
from academie.locations import cache_folder

Settings = dict[str, str]

_PUBLIC = "https://registry.npmjs.org"
_VARIABLE = re.compile(r"(?<!\\)\$\{([^${}?]+)(\?)?\}")
_COMMENT = re.compile(r"(?<!\\)[;#].*")
_PATIENCE = 15  # seconds


def _value(written: str) -> str:
    """An unset `${NAME}` stays as it is written, and an unset `${NAME?}` is empty."""
    value = written.strip()
    if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
        try:
            value = str(json.loads(value))
        except ValueError:
            value = value[1:-1]
    else:
        value = re.sub(r"\\([;#\\])", r"\1", _COMMENT.sub("", value)).strip()
    return _VARIABLE.sub(lambda name: os.environ.get(name[1], "" if name[2] else name[0]), value)


def _read(path: str | Path) -> Settings:
    settings: Settings = {}
    with suppress(AcademieError, RuntimeError):
        for line in read_text(Path(path).expanduser(), MEGABYTE).split("\n"):
            key, _, written = map(str.strip, line.partition("="))
            if key.startswith("["):  # what follows belongs to a section
                break
            name = key.removesuffix("[]")
            earlier = [settings[name]] if name != key and name in settings else []
            settings[name] = "\n".join([*earlier, _value(written)])
    return settings


def _project() -> Path:
    """The nearest folder, from this one up, that has package.json or node_modules."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        with suppress(OSError):
            if (folder / "package.json").is_file() or (folder / "node_modules").is_dir():
                return folder
    return here


@cache
def _global_file(npm: str | None) -> str:
    """Only npm knows where it is installed. It must not write its logs in the user's home."""
    if npm:
        with suppress(OSError, subprocess.SubprocessError):
            own = f"--cache={cache_folder() / 'npm-logs'}", "--no-update-notifier"
            command = [npm, "config", "get", "globalconfig", *own]
            return subprocess.check_output(
                command, text=True, timeout=_PATIENCE, stderr=subprocess.DEVNULL
            ).strip()
    return ""


def read_settings() -> Settings:
    """The environment overrides the project's file, then the user's, then the machine's."""
    settings = _read(_project() / ".npmrc") | {
        name.lower().removeprefix("npm_config_").replace("_", "-"): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_") and value
    }
    settings = _read(settings.get("userconfig", "~/.npmrc")) | settings
    settings = _read(settings.get("globalconfig") or _global_file(shutil.which("npm"))) | settings
    return {name: value for name, value in settings.items() if value not in ("", "null")}


def registry(settings: Settings) -> str:
    return settings.get("registry", _PUBLIC).rstrip("/")


def _proxies(settings: Settings) -> dict[str, str] | None:
    """None leaves it to the usual environment variables."""
    host = f".{urlsplit(registry(settings)).hostname}"
    direct = settings.get("noproxy", "").replace(",", " ").split()
    if any(host.endswith(f".{domain.strip('.')}") for domain in direct):
        return {}
    proxy = settings.get("https-proxy") or settings.get("proxy", "false")
    return None if proxy == "false" else dict.fromkeys(("http", "https"), proxy)


def _trust(settings: Settings) -> ssl.SSLContext:
    file, certificates = settings.get("cafile"), settings.get("ca")
    extra = None if file or certificates else os.environ.get("NODE_EXTRA_CA_CERTS")
    try:
        context = ssl.create_default_context(
            cafile=file and Path(file).expanduser(),
            cadata=certificates and certificates.replace("\\n", "\n"),
        )
    except OSError as error:
        message = f"npm's certificates cannot be read: {error.strerror or error}"
        raise AcademieError(message, Place(file) if file else None) from None
    if extra:
        with suppress(OSError):
            context.load_verify_locations(extra)
    # What is fetched is verified by its checksum, so this setting cannot let in another file.
    if settings.get("strict-ssl") == "false":
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def opener(settings: Settings) -> OpenerDirector:
    return build_opener(ProxyHandler(_proxies(settings)), HTTPSHandler(context=_trust(settings)))
