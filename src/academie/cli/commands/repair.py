from academie.cli.options import CorpusOption, JsonOption
from academie.cli.output import say, say_json
from academie.locations import find_corpus


def command(corpus: CorpusOption = None, as_json: JsonOption = False) -> None:
    """Undo an XML editor's indenting, or git's line ends."""
    from academie.authoring.repair import repair

    repairs = repair(find_corpus(corpus))
    if as_json:
        say_json(
            [
                {
                    "file": str(made.file),
                    "restored": made.restored,
                    "backup": made.backup and str(made.backup),
                    "guessed": made.guessed,
                }
                for made in repairs
            ]
        )
        return
    for made in repairs:
        say(f"Restored the {made.restored} of {made.file}.")
        if made.backup:
            say(f"  The file as it was is in {made.backup}. Delete that when all is well.")
        if made.guessed:
            say(f"  Look at the spaces within the corrections of {', '.join(made.guessed)}.")
    say("Now run 'academie check'." if repairs else "There is nothing to repair.")
