"""Answering the play page's requests. This runs in a web worker, under Pyodide."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from academie.engine.faults import IllegalMove, RuleError
from academie.engine.game import Game
from academie.engine.records import Record, read_record, record_of
from academie.engine.state import State
from academie.errors import AcademieError, InternalError, each_fault
from academie.facts.events import Moved
from academie.facts.refusals import NotUnderstood
from academie.language.folders import Release, refuse_other_games
from academie.language.load import sound_rulebook
from academie.language.names import known_readings
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import Rulebook
from academie.language.selection import Choices
from academie.players.display.advice import hint, why_not
from academie.players.trained.players import read_players
from academie.publish.table import edits, forms
from academie.publish.table.beside import side_by_side
from academie.publish.table.offers import Json
from academie.publish.table.scene import scene_of
from academie.publish.table.sitting import Company, Sitting
from academie.replays import notice_about, rules_for
from academie.wording.narration import citation, no_choice_allowed

Files = Sequence[Sequence[str]]  # the name and the text of each


def _rule_files(files: Files) -> list[RuleFile]:
    return [RuleFile(name, name, text) for name, text in files]


def _fault(error: AcademieError) -> Json:
    more = {name: getattr(error, name, "") for name in ("clause", "lines", "field")}
    return {**error.as_json(), **more, "text": error.place.text if error.place else ""}


def _refusal(state: State, error: IllegalMove) -> Json:
    """In a player's words, with the passage that forbids it."""
    if not error.clause:
        return _fault(error)
    clause = state.game.clause(error.clause)
    return _fault(error) | {
        "message": why_not(state, error) or error.reason,
        "hint": "",
        "lines": clause.lines,
        "quote": clause.quote,
        "cited": citation(clause.lines, clause.status),
    }


def _sat_down(company: Company, game: Game, record: Record) -> Sitting:
    table = record.players, record.seed, record.deals
    return Sitting.begun(
        company, partial(game.start, *table, given=record.given, manual=company.manual)
    )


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
        self._books: dict[str, Rulebook] = {}
        self._sitting: Sitting | None = None
        self._first: State | None = None  # the game as it was played, while other rules are tried
        self._told = 0

    def answer(self, request: str) -> str:
        """`request` is JSON: a verb, and what it takes. An answer has any new position."""
        verb, given = json.loads(request)
        asking: dict[str, Callable[[Any], Json]] = {
            "why": self._why,
            "hint": self._hint,
            "file": self._file,
        }
        try:
            if verb in asking:
                return json.dumps(asking[verb](given))
            answer = self._do(verb, given) or {}
            return json.dumps(answer if "faults" in answer else answer | self._position())
        except AcademieError as error:
            return json.dumps({"faults": list(map(_fault, each_fault(error)))})
        except InternalError as error:
            return json.dumps({"faults": [_fault(AcademieError(str(error)))]})

    @property
    def _table(self) -> Sitting:
        if not self._sitting:
            raise AcademieError("no game has begun", hint="Start a new game first.")
        return self._sitting

    def _position(self) -> Json:
        """With its record, which brings the page back to this point."""
        sitting = self._table
        company, scene = sitting.company, scene_of(sitting, self._told)
        self._told = scene["told"]
        table: Json = {"people": company.people, "names": company.names, "bot": company.bots.name}
        table |= {"manual": company.manual, "results_to_see": sitting.onward}
        state = sitting.frames[sitting.at + sitting.onward].state
        record = record_of(state).as_json() | {"table": table}
        return {"scene": scene, "record": record, "edits": edits.edits_among(state.game.overlays)}

    def _do(self, verb: str, given: Any) -> Json | None:
        verbs: dict[str, Callable[[Any], Json | None]] = {
            "start": self._start,
            "open": self._open,
            "rules": self._replay,
            "take": self._take,
            "ready": lambda _: setattr(self._table, "holder", self._table.state.to_act),
            "back": lambda _: self._table.back(),
            "forward": lambda _: self._table.forward(),
            "finish": lambda _: self._table.finish(),
        }
        return verbs[verb](given)

    def _take(self, step: Any) -> Json | None:
        if (sitting := self._table).waits_for not in ("move", "chance"):
            raise AcademieError("it is not for you to move now")
        try:
            sitting.take(Fraction(*step) if isinstance(step, list) else step)
        except IllegalMove as refusal:
            return {"faults": [_refusal(sitting.state, refusal)]}
        self._first = None
        return None

    def _why(self, words: str) -> Json:
        """It never makes the move. A form may be given without its choices."""
        if self._table.waits_for != "move":
            raise AcademieError("it is not for you to move now")
        try:
            (state := self._table.state).copy().apply(words)
        except IllegalMove as refusal:
            cause = refusal.cause
            if (
                isinstance(cause, NotUnderstood)
                and cause.form
                and words == " ".join(cause.form.words)
            ):
                refusal = IllegalMove(cause, no_choice_allowed(words), cause.near[:1])
            return {"faults": [_refusal(state, refusal)]}
        return {"notice": f"You may: “{words}” is allowed now. It has not been played."}

    def _hint(self, _: None) -> Json:
        if not self._trained or self._table.waits_for != "move":
            raise AcademieError("there is no hint to give now")
        return {"notice": hint(self._table.state, self._trained)}

    def _file(self, texts: Mapping[str, str]) -> Json:
        return {"name": edits.OWN_FILE, "text": edits.as_one_file(texts.values())}

    def _book(self, overlays: Files) -> Rulebook:
        key = json.dumps(overlays)
        if key not in self._books:
            sources = _rule_files([*self._files, *overlays])
            refuse_other_games(self._id, sources)
            self._books[key] = sound_rulebook(self._id, sources)
        return self._books[key]

    def _game(self, choices: Choices, edited: Mapping[str, str]) -> Game:
        """A reading that has gone with its file cannot be chosen."""
        overlays = [*((name, text) for name, text in self._built_with), *edits.as_files(edited)]
        book = self._book(overlays)
        return Game(
            book, replace(choices, readings=known_readings(book, choices.readings)), overlays
        )

    def _sit(self, sitting: Sitting) -> None:
        self._sitting, self._first, self._told = sitting, None, 0

    def _start(self, form: Mapping[str, Any]) -> None:
        game = self._game(Choices(form["readings"], {}, form["irregular"]), form["edits"])
        for name, text in form["settings"].items():
            if text:
                with forms.in_field(f"set:{name}"):
                    game = game.varied(settings={name: forms.number_in(f"set:{name}", text)})
        given = forms.given_cards(game, form["cards"])
        seed = forms.number_in("seed", form["seed"]) if form["seed"] else None
        company = forms.company_of(form, game.settings["players"], self._trained)
        start = partial(game.start, seed=seed, given=given, manual=company.manual)
        self._sit(Sitting.begun(company, start))

    def _played(self, name: str, text: str, watching: bool) -> tuple[Sitting, str]:
        """The record at its end, and what the reader should know of it."""
        record = read_record(text, name)
        if record.game != self._id:
            raise AcademieError(f"this is a record of '{record.game}', not '{self._id}'")
        game = self._game(Choices(), edits.edits_among(record.overlays))
        if (game.fingerprint, game.overlays) == (record.fingerprint, record.overlays):
            game = Game(game.book, record.choices, game.overlays)
        else:
            todays, built_with = (_rule_files(files) for files in (self._files, self._built_with))
            game = rules_for(record, todays, self._releases, built_with)
        table = {"people": []} if watching else forms.table_in(text)
        company = forms.company_of(
            table, game.machine(record.players).layout.players, self._trained
        )
        sitting = _sat_down(company, game, record)
        stop = sitting.follow((None, move) for move in record.moves)
        to_see = table.get("results_to_see")
        for _ in range(to_see if type(to_see) is int else 0):
            if not (sitting.at and sitting.frames[sitting.at - 1].closing):
                break
            sitting.go_to(sitting.at - 1)
        stopped = f"The record stops here: {stop.message}." if stop else ""
        return sitting, f"{notice_about(record, game)} {stopped}".strip()

    def _open(self, given: Mapping[str, Any]) -> Json:
        """A test deal is watched, and may come with its `other` side."""
        sitting, notice = self._played(given["name"], given["text"], given.get("watching", False))
        answer: Json = {"notice": notice}
        if other := given.get("other"):
            first, _ = self._played(given["name"], other, True)
            answer["beside"] = side_by_side(first.state, sitting.state, sitting)
        self._sit(sitting)
        return answer

    def _replay(self, given: Mapping[str, Any]) -> Json:
        """The game on the table again, under other `readings` and `edits`."""
        old = self._table
        first = self._first or old.frames[old.at + old.onward].state
        game = self._game(replace(first.game.choices, readings=given["readings"]), given["edits"])
        if edited := given.get("edited"):  # to edit a reading is to choose it
            own = (one for one in game.book.clauses if one.file == f"my-{edited}.rules")
            game = game.varied({one.crux: one.reading for one in own if one.adopted})
        sitting = _sat_down(old.company, game, record_of(first))
        moves = (one for one in first.happenings() if isinstance(one, Moved))
        stop = sitting.follow((one.seat, str(one.move)) for one in moves)
        reason = stop.reason if isinstance(stop, RuleError) else stop and stop.message
        stopped = f"The same moves cannot go on: {reason}." if stop else ""
        answer = {"beside": side_by_side(first, sitting.state, sitting, stopped)}
        if old.onward and sitting.at and sitting.frames[sitting.at - 1].closing:
            sitting.go_to(sitting.at - 1)
        self._sitting, self._first, self._told = sitting, first, -1
        return answer | ({"report": edits.report_on(game)} if edited else {})
