import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

from academie.cli import commands

COMMAND = [sys.executable, "-m", "academie"]
FULL = Path("/dev/full")


def test_the_help_lists_every_command_once_under_its_job(cli):
    listed = cli("--help").out.partition("Read the edition:")[2]
    assert re.findall(r"^(\S.*):$", listed, re.M) == ["Play", "Study the rules", "Make an edition"]
    modules = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    assert sorted(re.findall(r"^  (\w+)", listed, re.M)) == sorted(modules)


def test_a_command_loads_no_other_command():
    script = (
        "import sys; from academie.cli.main import build_app; build_app(['text']);"
        "print(*(name for name in sys.modules if '.commands.' in name or 'authoring' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert loaded.split() == ["academie.cli.commands.text"]


@pytest.mark.skipif(not FULL.exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("arguments", ["--help", "text A", "text G --json", "concordance vade"])
def test_output_to_a_full_disk_gives_one_line_and_status_2(arguments):
    with FULL.open("wb") as full:
        run = subprocess.run([*COMMAND, *arguments.split()], stdout=full, stderr=subprocess.PIPE)
        silent = subprocess.run([*COMMAND, *arguments.split()], stdout=full, stderr=full)
    assert run.stderr == b"cannot write the output: No space left on device\n"
    assert (run.returncode, silent.returncode) == (2, 2)
