"""The package as a user gets it: built, and installed outside the checkout."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).resolve().parents[1]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `academie` of a wheel that was built from the sdist."""
    home = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", home, ROOT)
    venv.create(home / "venv", symlinks=os.name != "nt")
    folders = sysconfig.get_paths(vars=dict.fromkeys(("base", "platbase"), home / "venv"))
    python = Path(folders["scripts"], "python")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        *home.glob("*.whl"),
    )
    # The dependencies are borrowed, to save fetching them. The checkout is not on this path.
    Path(folders["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-c", "import academie; print(academie.__file__)", cwd=home).startswith(
        str(home)
    )
    return python.with_name("academie")


def test_the_bundled_edition_checks_and_plays_from_the_wheel(installed, tmp_path):
    assert run(installed, "--version").startswith("academie 0.")
    assert "0 errors" in run(installed, "check", cwd=tmp_path)
    assert "The game is over." in run(installed, "play", "ambigu", "--humans", "0", cwd=tmp_path)


def test_an_edition_is_made_opened_and_published_from_the_wheel(installed, tmp_path):
    def academie(*arguments):
        return run(installed, *arguments, "--corpus", "mine/corpus", cwd=tmp_path)

    run(installed, "init", "mine", "--title", "Jeux de société", cwd=tmp_path)
    (tmp_path / "quinze.txt").write_text("Chacun met deux jetons à la poule.\n", "utf-8")
    assert "source Q" in academie("ingest", "quinze.txt")
    command = installed, "edit", "--port", "0", "--corpus", "mine/corpus"
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as workbench:
        try:
            address = re.search(r"http://\S+", workbench.stdout.readline())[0]
            for path in ("", "static/main.js", "site/assets/book.css", "site/text/Q.quinze.html"):
                assert build_opener(ProxyHandler({})).open(address + path).read()
        finally:
            workbench.kill()
    academie("site", "--out", "mine/site", "--no-audit")
    assert "Jeux de société" in (tmp_path / "mine/site/index.html").read_text("utf-8")
    assert b"EBGaramond" in (tmp_path / "mine/site/downloads/edition.pdf").read_bytes()
