"""Answering the play page's requests. This runs in a web worker, under Pyodide."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from academie.audit.examples import example_failure, game_for_examples
from academie.engine.faults import IllegalMove
from academie.engine.game import Game
from academie.engine.records import read_record, record_of
from academie.engine.state import State
from academie.errors import AcademieError, InternalError, each_fault
from academie.facts.refusals import NotUnderstood
from academie.language.cards import less
from academie.language.check.coherence import unused
from academie.language.folders import Release, refuse_other_games
from academie.language.load import sound_rulebook
from academie.language.names import known_readings
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Clause, Rulebook
from academie.language.selection import Choices
from academie.players.bots.at_random import random_bot
from academie.players.seating import seated_with
from academie.players.trained.players import read_players
from academie.publish.table.scene import Json, scene_of
from academie.publish.table.sitting import Sitting
from academie.replays import notice_about, rules_for
from academie.wording.clauses import Speaker, plain_english
from academie.wording.evidence import untrained
from academie.wording.narration import no_choice_allowed

OWN_FILE = "my-reading.rules"
Files = Sequence[Sequence[str]]  # the name and the text of each


def _rule_files(files: Files) -> list[RuleFile]:
    return [RuleFile(name, name, text) for name, text in files]


def _number(name: str, text: str) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,30}", text.strip()):
        raise AcademieError(f"'{name}' must be a whole number, not '{text}'")
    return int(text)


def _fault(error: AcademieError) -> Json:
    cited = {"clause": getattr(error, "clause", ""), "lines": getattr(error, "lines", ())}
    return {**error.as_json(), **cited, "text": error.place.text if error.place else ""}


def _understood(clause: Clause, book: Rulebook) -> Iterator[str]:
    return (said.in_one_line() for said in plain_english(clause, book))


def _unused(own: Sequence[Clause], book: Rulebook) -> list[str]:
    new = (rule for rule in unused(book) if any(rule in clause.rules for clause in own))
    return [Speaker(book).head(rule.phrase, rule.parameters) for rule in new]


def _why_not(state: State, words: str) -> AcademieError:
    """Why a form of move is not on offer. It is given by its words, without its choices."""
    try:
        state.copy().apply(words)
    except IllegalMove as refusal:
        if isinstance(cause := refusal.cause, NotUnderstood) and cause.form:
            return IllegalMove(cause, no_choice_allowed(words), cause.near[:1])
        return refusal
    return AcademieError(f"'{words}' is allowed now")


class Table:
    """`data` is JSON: the game's id, its `files` and `releases`, the site's `overlays`, and any
    trained `players`.
    """

    def __init__(self, data: str) -> None:
        given = json.loads(data)
        self._id, self._files, self._built_with = given["game"], given["files"], given["overlays"]
        self._releases = [
            Release(number, _rule_files(files), _rule_files(library))
            for number, files, library in given.get("releases", ())
        ]
        self._trained = read_players(text, self._id) if (text := given.get("players")) else None
        self._overlays: Files = self._built_with
        self._books: dict[str, Rulebook] = {}
        self._sitting: Sitting | None = None

    def answer(self, request: str) -> str:
        """`request` is JSON: a verb, and what it takes. The answer has the new position."""
        verb, given = json.loads(request)
        try:
            answer = self._do(verb, given) or {}
        except AcademieError as error:
            answer = {"faults": [_fault(fault) for fault in each_fault(error)]}
        except InternalError as error:
            answer = {"faults": [_fault(AcademieError(str(error)))]}
        return json.dumps({**answer, "scene": self._sitting and scene_of(self._sitting)})

    def _do(self, verb: str, given: Any) -> Json | None:
        if verb == "start":
            return self._start(given)
        if verb == "open":
            return self._open(given["name"], given["text"])
        if not (sitting := self._sitting):
            raise AcademieError("no game has begun", hint="Start a new game first.")
        match verb:
            case "try":
                return self._try(sitting, given)
            case "record":
                return {"record": record_of(sitting.state).as_text()}
            case "why":
                raise _why_not(sitting.state, given)
            case "take":
                sitting.take(Fraction(*given) if isinstance(given, list) else given)
                sitting.settle()
            case _:
                {"back": sitting.back, "forward": sitting.forward, "finish": sitting.finish}[verb]()
        return None

    def _book(self, overlays: Files) -> Rulebook:
        key = json.dumps(overlays)
        if key not in self._books:
            sources = _rule_files([*self._files, *overlays])
            refuse_other_games(self._id, sources)
            self._books[key] = sound_rulebook(self._id, sources)
        return self._books[key]

    def _game(self, choices: Choices, overlays: Files) -> Game:
        return Game(self._book(overlays), choices, [(name, text) for name, text in overlays])

    def _start(self, form: Mapping[str, Any]) -> Json:
        settings = {name: _number(name, text) for name, text in form["settings"].items() if text}
        game = self._game(Choices(form["readings"], settings, form["irregular"]), self._overlays)
        pack = game.book.pack
        given = [(at, card) for at, text in enumerate(form["cards"]) for card in pack.read(text)]
        if less((card for _, card in given), pack.full):
            raise AcademieError("a card is given twice")
        seed = _number("seed", form["seed"]) if form["seed"] else None
        state = game.start(seed=seed, given=given, manual=form["manual"])
        people, seated = form["people"], seated_with(form["bot"], self._trained)
        self._sitting = Sitting([state], people, seated.bot, not people, form["manual"])
        self._sitting.settle()
        return {} if seated.name == form["bot"] else {"notice": untrained(game.title)}

    def _open(self, name: str, text: str) -> Json:
        record = read_record(text, name)
        if record.game != self._id:
            raise AcademieError(f"this is a record of '{record.game}', not '{self._id}'")
        todays, built_with = (_rule_files(files) for files in (self._files, self._built_with))
        game = rules_for(record, todays, self._releases, built_with)
        state = game.start(record.players, record.seed, record.deals, given=record.given)
        self._sitting = Sitting([state], range(state.players), random_bot, open_cards=True)
        if stopped := self._sitting.follow(record.moves):
            stopped.hint = notice_about(record, game) or "The record stops here."
            raise stopped
        return {"notice": notice_about(record, game)}

    def _try(self, old: Sitting, text: str) -> Json:
        """The game on the table again, under the reader's own rules; under none, if no text."""
        overlays = [*self._built_with, *([(OWN_FILE, text)] if text.strip() else [])]
        book, record = self._book(overlays), record_of(old.state)
        # The reading that was edited comes into force; one that has gone with its file cannot.
        readings = known_readings(book, old.state.game.choices.readings)
        readings |= {
            clause.crux: clause.reading
            for clause in book.clauses
            if clause.file == OWN_FILE and clause.adopted
        }
        game = self._game(replace(old.state.game.choices, readings=readings), overlays)
        state = game.start(
            record.players, record.seed, record.deals, given=record.given, manual=old.manual
        )
        self._overlays, self._sitting = overlays, replace(old, states=[state], at=0)
        stopped = self._sitting.follow(record.moves)
        self._sitting.settle()
        own = [clause for clause in book.clauses if clause.file == OWN_FILE]
        examples = [
            (clause, example_failure(game_for_examples(game, clause), example))
            for clause in game.book.clauses
            for example in clause.examples
        ]
        return {
            "notice": f"The game takes another course here: {stopped.message}." if stopped else "",
            "readings": game.readings,
            "understood": [line for clause in own for line in _understood(clause, book)],
            "unused": _unused(own, book),
            "examples": len(examples),
            "failed": [
                _fault(fault) | {"clause": clause.id} for clause, fault in examples if fault
            ],
        }
