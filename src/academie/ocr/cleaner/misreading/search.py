"""The words that may have been printed where the OCR has a given string."""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from academie.ocr.cleaner.misreading.confusions import Confusions, Edit

_MOST_STEPS = 1200
_MOST_CANDIDATES = 6
# The context can make up for this much, so less likely candidates need not be found.
_MARGIN = 2e-3
# A wide letter whose ink fails is read as any two thin ones.
_WIDE = "abdghnopqu"
_STROKES = frozenset("fijlrtIJ1!|()[]<>;.,'")
_BROKEN = 2e-5


@dataclass(frozen=True)
class Candidate:
    text: str
    words: tuple[str, ...]  # in lower case
    edits: tuple[Edit, ...]
    likelihood: float  # that the OCR reads `text` as it did
    votes: float = 0  # the program's belief in the other reading that this comes from, if any


@dataclass(frozen=True)
class Prefixes:
    """For each start of a word: the frequency of its commonest word, and the letters after it."""

    words: dict[str, float] = field(default_factory=dict)
    best: dict[str, float] = field(default_factory=dict)
    following: dict[str, str] = field(default_factory=dict)

    def copy(self) -> "Prefixes":
        return Prefixes(self.words.copy(), self.best.copy(), self.following.copy())

    def add(self, words: Mapping[str, float]) -> None:
        """A word that is there already keeps the higher of its frequencies."""
        known, best, following = self.words, self.best, self.following
        for word in sorted(words, key=lambda word: (-words[word], word)):
            frequency = words[word]
            known[word] = max(frequency, known.get(word, 0))
            for end in range(len(word), -1, -1):
                prefix = word[:end]
                before = best.get(prefix, 0)
                if before >= frequency:
                    break
                best[prefix] = frequency
                if end and not before:
                    following[prefix[:-1]] = following.get(prefix[:-1], "") + prefix[-1]


Misreading = tuple[str, str, float]  # what was printed, what it was read as, and the rate


class _Path(NamedTuple):
    """A candidate for the first `at` characters. Nothing that starts so exceeds its bound."""

    minus_bound: float
    at: int
    word: str  # still open
    text: str
    closed: tuple[str, ...]
    share: float  # of the closed words
    edits: tuple[Edit, ...]
    likelihood: float


def _listed_steps(read: str, at: int, confusions: Confusions) -> list[Misreading]:
    """The known misreadings that could start at `at`, the likeliest first."""
    steps = []
    for seen in dict.fromkeys(read[at : at + length] for length in range(4)):
        for key in dict.fromkeys((seen, seen.lower() if at == 0 else seen)):
            steps += [(printed, seen, rate) for printed, rate in confusions.by_read.get(key, ())]
    if at and read[at - 1] not in " '-":
        steps = [step for step in steps if not step[0][:1].isupper()]
    if len(pair := read[at : at + 2]) == 2 and _STROKES.issuperset(pair):
        steps += [(letter, pair, confusions.noise * _BROKEN) for letter in _WIDE]
    if letter := read[at : at + 1]:
        # A capital inside a word is itself a misreading.
        is_odd = letter.isupper() and at > 0 and read[at - 1].isalnum()
        steps.append((letter.lower(), letter, 3e-3) if is_odd else (letter, letter, 1.0))
    return sorted(steps, key=lambda step: -step[2])


def _unlisted_steps(letters: str, seen: str, confusions: Confusions) -> list[Misreading]:
    lost, changed = confusions.unlisted("") / 2, confusions.unlisted(seen)
    steps = [("", seen, changed * (1 if seen.isalpha() else 3))] if seen else []
    if seen.strip():
        steps += [(letter, seen, changed) for letter in letters if letter != seen]
    return steps + [(letter, "", lost) for letter in letters]


def _extend(
    path: _Path, steps: list[Misreading], prefixes: Prefixes, floor: float, length: int
) -> Iterator[_Path]:
    minus_bound, at, word, text, closed, share, edits, likelihood = path
    best, words = prefixes.best, prefixes.words
    for printed, seen, rate in steps:
        if -minus_bound * rate < floor:
            return
        longer, ended = word + printed.lower(), ""
        if printed in (" ", "-"):
            longer, ended = "", word
            if word not in words or word[-1] == "'":
                continue
        elif longer not in best:
            continue
        elif longer[-1:] == "'" and longer in words and at + len(seen) < length:
            longer, ended = "", longer
        new_share = share * words[ended] if ended else share
        if (bound := new_share * likelihood * rate * best[longer]) >= floor:
            yield _Path(
                -bound,
                at + len(seen),
                longer,
                text + printed,
                (*closed, ended) if ended else closed,
                new_share,
                edits if printed == seen else (*edits, (printed, seen)),
                likelihood * rate,
            )


def find_candidates(
    read: str, prefixes: Prefixes, confusions: Confusions, as_it_stands: float, *, is_word: bool
) -> list[Candidate]:
    """The likeliest candidates, best first. `as_it_stands` is the probability of `read` itself.

    A candidate has at most one change that is no known confusion, and none if `read` is a word.
    """
    length = len(read)
    listed = [_listed_steps(read, at, confusions) for at in range(length + 1)]
    floor = as_it_stands * _MARGIN
    candidates: list[Candidate] = []
    paths, done = [_Path(-1.0, 0, "", "", (), 1.0, (), 1.0)], set()
    for _ in range(_MOST_STEPS):
        if not paths or len(candidates) == _MOST_CANDIDATES or -paths[0].minus_bound < floor:
            break
        path = heapq.heappop(paths)
        at, word = path.at, path.word
        if (at, path.text) in done:
            continue
        done.add((at, path.text))
        if at > length:
            candidates.append(Candidate(path.text, path.closed, path.edits, path.likelihood))
            # A misreading that recurs is among the words too, and must not hide its rivals.
            if path.edits:
                floor = max(floor, -path.minus_bound * _MARGIN)
            continue
        if at == length and word in prefixes.words:
            whole = path.share * prefixes.words[word] * path.likelihood
            heapq.heappush(
                paths, path._replace(minus_bound=-whole, at=at + 1, closed=(*path.closed, word))
            )
        longer = list(_extend(path, listed[at], prefixes, floor, length))
        seen = read[at : at + 1]
        if (
            not is_word
            and -path.minus_bound * confusions.unlisted(seen) * 3 > floor
            and all(edit in confusions.rates for edit in path.edits)
        ):
            steps = _unlisted_steps(prefixes.following.get(word, ""), seen, confusions)
            longer += _extend(path, steps, prefixes, floor, length)
        for found in longer:
            heapq.heappush(paths, found)
    return candidates
