"""A copy as one running text, and its words."""

import re
from array import array
from collections.abc import MutableMapping, Sequence

from academie.edition.collation.spelling import key_of

_WORD = re.compile(r"&c\b|&|[^\W_]+")
_NO_MARK = re.compile(r"[\s'’ʼ]+")
_SAME_MARK = str.maketrans("“”«»‐‑–—", '""""----')
_CLOSING = re.compile(r"(?:[^\w\s&]*(?: ?[,;:.!?»)…])+)?")
_STOP = re.compile(r"[.!?\n]")


class CopyWords:
    """`numbers` is shared between two copies, and gives each key its number."""

    def __init__(self, passages: Sequence[str], numbers: MutableMapping[str, int]) -> None:
        self.text = "\n".join(passages)
        self.starts, self.ends, self.keys = array("l"), array("l"), list[int]()
        for found in _WORD.finditer(self.text):
            self.starts.append(found.start())
            self.ends.append(found.end())
            self.keys.append(numbers.setdefault(key_of(found[0]), len(numbers)))

    def __len__(self) -> int:
        return len(self.keys)

    def word(self, at: int) -> str:
        return self.text[self.starts[at] : self.ends[at]]

    def phrase(self, words: range) -> str:
        return self.text[self.starts[words[0]] : self.ends[words[-1]]] if words else ""

    def joined(self, words: range) -> str:
        return "".join(map(self.word, words))

    def after(self, at: int) -> str:
        """What stands between this word and the next."""
        return self.text[self.ends[at] : self.starts[at + 1] if at + 1 < len(self) else None]

    def marks_after(self, at: int) -> str:
        """The same, less what is only a matter of typing: spaces, and the shapes of signs."""
        return _NO_MARK.sub("", self.after(at)).translate(_SAME_MARK)

    def end_with_marks(self, at: int) -> int:
        """Where the word ends, with the punctuation that closes on it."""
        return self.ends[at] + len(next(_CLOSING.finditer(self.after(at)))[0])

    def start_with_marks(self, at: int) -> int:
        """Where the word starts, with any bracket or quotation mark that opens on it."""
        before = self.text[self.end_with_marks(at - 1) if at else 0 : self.starts[at]]
        return self.starts[at] - len(before.lstrip())

    def break_before(self, at: int) -> int:
        """How strong it is: 2 between sentences, 1 at other punctuation, else 0."""
        if not 0 < at < len(self) or _STOP.search(self.after(at - 1)):
            return 2
        return int(bool(self.marks_after(at - 1)))
