import json
import shutil
from pathlib import Path

import pytest

FIRST = Path(__file__).parent / "1"
LOT = "The lot falls on"


@pytest.fixture(scope="session")
def shared_copy(tmp_path_factory):
    return shutil.copytree(FIRST, tmp_path_factory.mktemp("released") / "1")


@pytest.fixture
def stored(shared_copy, monkeypatch):
    """Works in a copy of the frozen files, to which their paths are relative. Only for reading."""
    monkeypatch.chdir(shared_copy)
    return shared_copy


@pytest.fixture
def own_copy(tmp_path, monkeypatch):
    """The same, for a test that writes."""
    monkeypatch.chdir(folder := shutil.copytree(FIRST, tmp_path / "1"))
    return folder


def differences(frozen, today, path):
    if isinstance(frozen, dict) and isinstance(today, dict):
        for key, value in frozen.items():
            if key in today:
                yield from differences(value, today[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is lost"
    elif isinstance(frozen, list) and isinstance(today, list):
        for index, (old, new) in enumerate(zip(frozen, today, strict=False)):
            yield from differences(old, new, f"{path}/{index}")
        if len(frozen) != len(today):
            yield f"{path} had {len(frozen)} items, and has {len(today)}"
    elif type(frozen) is not type(today) or frozen != today:
        yield f"{path} was {frozen!r}, and is {today!r}"


@pytest.fixture(scope="session")
def assert_kept():
    """Asserts that JSON data is as it was, except that any object may have gained keys."""

    def compare(frozen, today):
        found = list(differences(frozen, today, "$"))
        assert not found, "\n".join(found[:10])

    return compare


@pytest.fixture(scope="session")
def without_new_lots():
    """Today's events, less those that tell of a lot which the rules do not announce.

    Each frozen game announces all of its lots in those words, or none.
    """

    def keep(events, frozen_texts, text_of):
        announced = any(text.startswith(LOT) for text in frozen_texts)
        return [event for event in events if announced or not text_of(event).startswith(LOT)]

    return keep


@pytest.fixture(scope="session")
def assert_answer(assert_kept, without_new_lots):
    """Compares a command's output with a frozen answer, whose events are rows under their keys."""

    def compare(frozen, output):
        today = json.loads(output)
        if "events" in frozen:
            keys, *rows = frozen["events"]
            frozen = frozen | {"events": [dict(zip(keys, row, strict=True)) for row in rows]}
            texts = [event["text"] for event in frozen["events"]]
            today["events"] = without_new_lots(today["events"], texts, lambda event: event["text"])
        assert_kept(frozen, today)

    return compare
