"""Opening, checking and saving the rules of an entry."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from academie.audit.check import Report, try_to_run
from academie.audit.static.links import Links, link
from academie.audit.static.words import stretches_in
from academie.authoring.proofing.consequences import cites
from academie.authoring.rule_files import rule_path, save_rules, stamped_text
from academie.authoring.scaffold import quotable
from academie.authoring.scribe.header import free_id
from academie.authoring.scribe.spans import between
from academie.edition import Edition, Sentence, quotations
from academie.errors import AcademieError
from academie.language.check.reader import RulebookReader
from academie.language.folders import LARGEST_FILE, find_games, game_of, overlooked_files
from academie.language.load import read_game
from academie.language.parse.rule_file import RuleFile
from academie.language.rulebook import FORMAT, Rulebook
from academie.ocr.names import slug
from academie.publish.chapters import Chapter, runs
from academie.publish.site.pages.play import has_rules
from academie.wording.clauses import plain_english
from academie.workbench.completions import completions
from academie.workbench.desk import Desk
from academie.workbench.given import Json, RequestValues
from academie.workbench.requests.proofing import chosen_words
from academie.workbench.requests.reading import undo_state


def _new_file(edition: Edition, chapter: Chapter, games: Sequence[str]) -> Json:
    taken = {*games, *(path.name.partition(".")[0] for path in edition.corpus.glob("rules/*"))}
    game = free_id(slug(chapter.id.partition(".")[2] or chapter.id), taken)
    title = f'game {game} "{quotable(chapter.title)}" @ {chapter.sentences[0].lines[0]}'
    text = f"format {FORMAT}\n{title}\nuse cards, counters\n"
    return {"name": f"rules/{game}.rules", "game": game, "stamp": "", "text": text}


def rule_files(desk: Desk, given: RequestValues) -> Json:
    """Those of the games that cite the entry, and those that cannot be read. Else a new one."""
    edition = desk.text().edition
    chapter, _ = desk.page(edition, given.text("entry"), 0)
    (games, faults), lines = find_games(desk.corpus), set(chapter.lines)
    names = {
        file.name: game
        for game, files in games.items()
        if any(cites(file, lines) for file in files)
        for file in files
    }
    for place in filter(None, (fault.place for fault in faults)):
        names[place.file.removeprefix(str(desk.corpus)).replace("\\", "/").lstrip("/")] = ""
    found = []
    for name, game in names.items():
        try:
            stamp, text = stamped_text(desk.corpus, name)
        except AcademieError:
            continue
        found.append({"name": name, "game": game, "stamp": stamp, "text": text})
    if not any(names.values()):
        found.append(_new_file(edition, chapter, list(games)))
    unread = [*faults, *overlooked_files(desk.corpus)]
    return {"files": found, "warnings": [fault.as_json() for fault in unread]}


def _coverage(sentences: Sequence[Sentence], links: Links) -> Iterator[Json]:
    stretches = stretches_in(sentences, links)
    for sentence in sentences:
        pieces, done = [], 0
        for run in stretches[sentence.id]:
            pieces += [(sentence.text[done : run.start], ""), (run.text, run.account.value)]
            done = run.end
        yield {
            "id": sentence.id,
            "line": sentence.lines[0],
            "pieces": [*pieces, (sentence.text[done:], "")],
            "emended": sentence.emended * (sentence.emended != sentence.text),
            "en": sentence.translation,
            "uncovered": sum(
                it.words for it in stretches[sentence.id] if it.account == "unaccounted"
            ),
        }


def _clauses(book: Rulebook, file: RuleFile) -> list[Json]:
    return [
        {
            "id": clause.id,
            "span": clause.span,
            "quote": clause.quote,
            "status": clause.status,
            "plain": [asdict(said) for said in plain_english(clause, book)],
        }
        for clause in book.clauses
        if clause.file == file.name
    ]


def _problem(error: AcademieError, severity: str, file: RuleFile) -> Json:
    is_here = error.place is not None and error.place.file == file.path
    return error.as_json() | {"severity": severity, "here": is_here}


def check_rules(desk: Desk, given: RequestValues) -> Json:
    """The text as it stands in the editor. Other files of scenarios alone are left to `check`."""
    edition, name = desk.text().edition, given.text("name")
    _, sentences = desk.page(edition, given.text("entry"), given.number("page"))
    file = RuleFile(str(rule_path(desk.corpus, name)), name, given.text("text", LARGEST_FILE))
    games, lines = find_games(desk.corpus)[0], {line for it in sentences for line in it.lines}
    try:
        game = game_of(file)
    except AcademieError as error:
        return {"problems": [_problem(error, "error", file)]}
    files = [file if one.name == name else one for one in games.pop(game, [])]
    files += [] if file in files else [file]
    files.sort(key=lambda one: not one.headers[0][2])
    reader = RulebookReader(game, [it for it in files if it in (file, files[0]) or has_rules(it)])
    book, report = reader.book, Report()
    links = link(edition, [book])
    errors = [*reader.faults, *links.faults]
    failed = [] if reader.faults else try_to_run(report, book, {})
    others = [
        read_game(other, theirs)[0]
        for other, theirs in games.items()
        if any(cites(one, lines) for one in theirs if one.name != name)
    ]
    return {
        "game": game,
        "playable": book.playable and not (errors or report.errors),
        "problems": [
            *(_problem(error, "error", file) for error in (*errors, *report.errors, *failed)),
            *(_problem(warning, "warning", file) for warning in report.warnings),
        ],
        "clauses": _clauses(book, file),
        "completions": list(completions(reader.vocabulary, book)),
        "sentences": list(
            _coverage(sentences, link(edition, [book, *others]) if others else links)
        ),
    }


def citation(desk: Desk, given: RequestValues) -> Json:
    """The lines and the quotation for some words, which may run over several sentences."""
    edition, lines, quoted = desk.text().edition, list[str](), []
    for part in given.parts("parts"):
        if (sentence := edition.by_id.get(part.text("id"))) is None:
            raise AcademieError("the text has changed", hint="Select the words again.")
        start, end = between(sentence.text, *chosen_words(part).found_in(sentence.text))
        quoted.append(sentence.text[start:end])
        found = quotations.lines_holding(quotations.parts_of(quoted[-1]), [sentence])
        lines += found or sentence.lines
    if not quoted:
        raise AcademieError("select some French words first")
    references = (
        run[0] + f"-{run[-1].partition(':')[2]}" * bool(run[1:])
        for run in runs(dict.fromkeys(lines))
    )
    words = [word for word in slug(quoted[0]).split("-") if len(word) > 3 and word.isalpha()]
    return {
        "citation": f'@ {", ".join(references)} "{quotable(" ".join(quoted))}"',
        "name": "-".join(words[:2]) or "rule",
    }


def save_rule_file(desk: Desk, given: RequestValues) -> Json:
    name = given.text("name")
    with desk.saving(f"the change to {name}") as change:
        stamp = save_rules(change, name, given.text("stamp"), given.text("text", LARGEST_FILE))
    return {"stamp": stamp, **undo_state(desk)}
