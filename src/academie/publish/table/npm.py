"""Packages from the npm registry, by pinned version and checksum. Node is not needed."""

import base64
import hashlib
import tarfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from academie.errors import AcademieError
from academie.files import MEGABYTE, write_atomically
from academie.locations import cache_folder
from academie.publish.table import npmrc

_LARGEST, _PATIENCE = 50 * MEGABYTE, 15


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha512: str  # in base 64, as `npm view NAME@VERSION dist.integrity` gives it

    @property
    def file(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    def matches(self, data: bytes) -> bool:
        return base64.b64encode(hashlib.sha512(data).digest()).decode() == self.sha512


def fetch(package: Package) -> Path:
    """The package's archive in the cache, fetched if it is not there or is damaged."""
    path = cache_folder() / "npm" / package.file
    with suppress(OSError):
        if package.matches(path.read_bytes()):
            return path
    hint = f"Go online and build again, or put npm's {package.file} in {path.parent}."
    settings = npmrc.read_settings()
    address = f"{npmrc.registry(settings)}/{package.name}/-/{package.file}"
    try:
        with npmrc.opener(settings).open(address, timeout=_PATIENCE) as answer:
            data = answer.read(_LARGEST)
    except (OSError, HTTPException, ValueError) as error:
        # The error's own text may hold the registry's address, and a password in it.
        reason = getattr(error, "reason", "") or type(error).__name__
        raise AcademieError(f"{package.file} could not be fetched: {reason}", hint=hint) from None
    if not package.matches(data):
        raise AcademieError(f"the registry's {package.file} has the wrong checksum", hint=hint)
    write_atomically(path, data, overwrite=True)
    return path


def unpacked(archive: Path, names: Collection[str]) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(archive) as files:
        for member in files:
            name = member.name.removeprefix("package/")
            if name in names and (file := files.extractfile(member)):
                yield name, file.read()
