from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json
from academie.engine.game import Game
from academie.language.load import sound_corpus
from academie.locations import find_corpus


def command(corpus: CorpusOption = None, as_json: JsonOption = False) -> None:
    """List the games, and the parameters that --set can change."""
    books = sound_corpus(find_corpus(corpus))
    listed = [
        (book, Game(book).parameters.values() if book.playable else ()) for book in books.values()
    ]
    if as_json:
        keys = ("name", "lowest", "highest", "default", "gloss")
        say_json(
            [
                {
                    "id": book.id,
                    "title": book.title,
                    "lines": book.lines,
                    "playable": book.playable,
                    "parameters": [
                        {key: getattr(parameter, key) for key in keys} for parameter in parameters
                    ],
                }
                for book, parameters in listed
            ]
        )
        return
    for book, parameters in listed:
        lack = "" if book.playable else ", no rules of play"
        say(f"{book.id}: {book.title} ({', '.join(book.lines)}){lack}")
        for parameter in parameters:
            setting = f"{parameter.name}={parameter.default}"
            allowed = f"{parameter.lowest} to {parameter.highest}"
            say(f"  {setting:<20} {allowed:<12} {parameter.gloss}")
    say("The defaults are the editor's, not the book's.")
