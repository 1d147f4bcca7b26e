from hashlib import sha256
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_no_frozen_file_is_changed_lost_or_added(release):
    listing = release / "SHA256SUMS"
    pairs = (line.split("  ", 1) for line in listing.read_text("utf-8").splitlines())
    found = {
        path.relative_to(release).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in release.rglob("[!.]*")
        if path.is_file() and path != listing
    }
    assert found == {name: checksum for checksum, name in pairs}
