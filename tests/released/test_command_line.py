"""The commands, options and JSON keys of the first release."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

FIRST = Path(__file__).parent / "1"
OPTIONS = json.loads((FIRST / "options.json").read_text("utf-8"))
ANSWERS = json.loads((FIRST / "json-keys.json").read_text("utf-8"))

TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}
# Whether these hold anything depends on what a search, a bot or the cleaner finds, or on how an
# error is worded. Each must be there, but may be null or empty.
MAY_BE_EMPTY = {"cards", "column", "conditions", "given", "hint", "seat", "suggestions", "transfer"}
# Only under a witness: where its two sides part.
WITNESS_EVENTS = ("/shared", "/sides/[]/events")


@pytest.mark.parametrize("command", OPTIONS, ids=lambda command: command or "academie")
def test_a_command_takes_every_option_that_it_did(command, cli, tmp_path, monkeypatch):
    """Options are parsed before `--help` answers, and nothing is run."""
    monkeypatch.setenv("HOME", str(tmp_path))  # in case --install-completion ever is
    asking = [*command.split(), "--help"]
    flags, with_value = OPTIONS[command]["flags"], OPTIONS[command]["with_value"]
    spellings = [*flags, *(f"{option}=1" for option in with_value)]
    assert [option for option in spellings if cli(*asking, option).status != 0] == []
    assert cli(*asking, "--no-such-option").status == 2


def values_by_path(value, path="$"):
    yield path, value
    if isinstance(value, dict):
        for key, member in value.items():
            yield from values_by_path(member, f"{path}/{key}")
    elif isinstance(value, list):
        for item in value:
            yield from values_by_path(item, f"{path}/[]")


def may_be_empty(path):
    return path.rpartition("/")[2] in MAY_BE_EMPTY or path.endswith(WITNESS_EVENTS)


def losses(frozen, values):
    empty = tuple(
        f"{path}/"
        for path, found in values.items()
        if may_be_empty(path) and all(value in (None, []) for value in found)
    )
    for path, types in frozen.items():
        today = {TYPES.get(type(value), "number") for value in values.get(path, ())}
        if not today:
            if not path.startswith(empty):
                yield f"{path} is lost"
        elif types != ["null"] and not today <= {*types, *["null"] * may_be_empty(path)}:
            yield f"{path} was {types}, and is {sorted(today)}"
        elif types != ["null"] and today == {"null"} and not may_be_empty(path):
            yield f"{path} is always null"


@pytest.mark.parametrize("name", ANSWERS)
def test_a_json_answer_has_every_key_that_it_had_with_the_same_type(name, cli, own_copy):
    values = defaultdict(list)
    for frozen in ANSWERS[name]["runs"]:
        run = cli(*frozen["arguments"], "--json")
        assert run.status == frozen["status"], run.err
        for path, value in values_by_path(json.loads(run.out)):
            values[path].append(value)
    assert list(losses(ANSWERS[name]["keys"], values)) == []
