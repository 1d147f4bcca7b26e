import shlex
from pathlib import Path
from typing import Annotated

import typer

from academie.cli.options import JsonOption
from academie.cli.output import say, say_json


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Its corpus will be DIR/corpus.")],
    title: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="The edition's title; else the folder's name."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Make a new edition, with one small sample game."""
    from academie.authoring.starter import new_edition
    from academie.language.folders import find_games

    name = folder.absolute().name.replace("-", " ").replace("_", " ")
    title = title or name[:1].upper() + name[1:]
    corpus = new_edition(folder, title)
    games = list(find_games(corpus)[0])
    if as_json:
        say_json({"corpus": str(corpus), "title": title, "games": games})
        return
    say(f"Made the edition '{title}' in {corpus}. Try:")
    for words in ("check", f"play {games[0]}", "site --serve", "ingest YOUR-OCR.txt"):
        say(f"  academie {words} --corpus {shlex.quote(str(corpus))}")
