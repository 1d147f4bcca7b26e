import subprocess
import sys

import pytest

from academie.publish.site.folder import LIST, draft_of

# Dies, with no clean-up, just before the rename of the file that its second argument names.
KILLED = """
import os, sys
from pathlib import Path
from academie.publish.site.folder import draft_of, record

sys.addaudithook(
    lambda event, paths: event == "os.rename" and Path(paths[1]).name == sys.argv[2] and os._exit(9)
)
with draft_of(Path(sys.argv[1])) as draft:
    (draft / "index.html").touch()
    record(draft)
"""


@pytest.mark.parametrize("fatal", [LIST, "index.html"])
def test_the_next_build_clears_what_a_killed_one_left(tmp_path, fatal):
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path, fatal]).returncode == 9
    assert len(list(tmp_path.iterdir())) > 1
    with draft_of(tmp_path):
        (tmp_path / ".draft-notes").touch()
    assert {path.name for path in tmp_path.iterdir()} == {LIST, ".draft-notes"}
