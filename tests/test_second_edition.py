"""The second edition's rules, against other people's figures and the first edition."""

from academie.locations import find_corpus


def test_each_case_that_the_first_edition_failed_now_passes(cli, shared):
    games = sorted(("ambigu", "belle-flux-trente-un", "guinguette"), key=len, reverse=True)
    cases = sorted((shared / "faults" / "cases").glob("*.txt"))
    assert cases
    for path in cases:
        run = cli("case", next(game for game in games if path.name.startswith(game)), path)
        assert run.status == 0, f"{path.name}: {run.err}"


def test_diff_tells_a_reader_of_the_first_edition_which_rules_differ(cli):
    folders = (find_corpus() / "releases/1", find_corpus())
    shown = cli("diff", *(folder / "rules/belle.rules" for folder in folders), "--deals", 0).out
    assert "Added (2):\n  tableau, wagers\n" in shown
    assert shown.count("A test deal") == 1
