"""The `academie` command."""

import errno
import importlib
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, TextIO

import typer
from typer.core import TyperGroup

from academie.cli import commands
from academie.cli.output import prepare_streams, say, warn
from academie.errors import AcademieError, InternalError

# Each command is a module of `commands`. The help lists them under these headings, in this order.
JOBS = {
    "Read the edition": ("site", "text", "cite", "concordance", "export"),
    "Play": ("games", "play", "case", "replay"),
    "Study the rules": (
        "clauses",
        "cruxes",
        "rank",
        "odds",
        "ask",
        "solve",
        "simulate",
        "compare",
        "audit",
        "diff",
    ),
    "Make an edition": (
        *("edit", "init", "ingest", "proof", "collate", "scaffold"),
        *("check", "train", "renew", "repair"),
    ),
}
_INTERNAL_ERROR = 70  # EX_SOFTWARE, as in sysexits.h
_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


class _CommandsByJob(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for job, names in JOBS.items():
            with formatter.section(job):
                formatter.write_dl(
                    [
                        (name.ljust(width), self.commands[name].get_short_help_str(200))
                        for name in names
                    ]
                )


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"academie {version('academie-des-jeux')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """An executable critical edition of old French game rules."""


def _discard(stream: TextIO) -> None:
    """Python flushes again on exit, and would report the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _fail(message: str, status: int = 2) -> None:
    try:
        warn(message)
    except OSError:
        _discard(sys.stderr)
    sys.exit(status)


@contextmanager
def _catching_output_errors() -> Iterator[None]:
    """Typer would exit with 1 on a closed pipe, and that status means that a check failed."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        _discard(sys.stdout)
        sys.exit(141)
    except OSError as error:
        # Errors in writing a file are caught where it is written, and name it.
        if error.filename or error.errno not in _CANNOT_WRITE:
            raise
        _discard(sys.stdout)
        _fail(f"cannot write the output: {error.strerror}")


def build_app(arguments: Sequence[str]) -> typer.Typer:
    """The application, with only the command that is asked for loaded, to start quickly."""
    names = [name for job in JOBS.values() for name in job]
    asked = [name for name in arguments[:1] if name in names]
    app = typer.Typer(
        cls=_CommandsByJob,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_root)
    for name in asked or names:
        command = importlib.import_module(f"{commands.__name__}.{name}").command
        app.command(name)(_catching_output_errors()(command))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_streams()
    # NumPy would share each small product among threads, which then only wait for one another.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with _catching_output_errors():
            build_app(arguments)(list(arguments), prog_name="academie")
    except AcademieError as error:
        _fail(str(error))
    except InternalError as error:
        _fail(str(error), _INTERNAL_ERROR)
    except KeyboardInterrupt:
        sys.exit(130)
