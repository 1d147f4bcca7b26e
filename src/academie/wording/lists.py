"""Several things in one phrase."""

import re
from collections.abc import Sequence


def series(parts: Sequence[str], word: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    # Commas keep the parts apart where they have joining words of their own.
    comma = "," if any(re.search(", | and | or ", part) for part in parts) else ""
    return f"{', '.join(parts[:-1])}{comma} {word} {parts[-1]}"
