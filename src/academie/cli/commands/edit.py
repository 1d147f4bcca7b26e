import sys
from pathlib import Path
from typing import Annotated

import typer

from academie.cli.output import say
from academie.locations import find_corpus


def command(
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Else 8100, or the next that is free."),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    corpus: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The corpus, or a new folder in which to start one."),
    ] = None,
) -> None:
    """Open a corpus in the workbench, in your browser."""
    import threading
    import webbrowser

    from academie.authoring.starter import is_vacant
    from academie.workbench.server import serve

    def announce(address: str) -> None:
        say(f"The workbench for {folder} is at {address} (Ctrl+C stops).")
        sys.stdout.flush()
        if sys.stdout.isatty() and not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    folder = corpus if corpus and is_vacant(corpus) else find_corpus(corpus)
    serve(folder, port, announce)
