import json


def test_only_the_formats_asked_for_are_written(cli, tmp_path):
    listed = json.loads(cli("export", "CSV", "tmx", "--out", tmp_path, "--json").out)
    assert {export["file"] for export in listed} == {str(path) for path in tmp_path.iterdir()}
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".csv", ".tmx", ".txt"]


def test_a_wrong_format_writes_nothing(cli, tmp_path):
    run = cli("export", "csv", "conll", "--out", tmp_path)
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
    assert "'conllu'" in run.err


def test_exports_are_kept_out_of_the_corpus(cli, corpus_copy):
    run = cli("export", "--corpus", corpus_copy, "--out", corpus_copy, "--force")
    assert run.status == 2
    assert not (corpus_copy / "sentences.csv").exists()


def test_a_file_given_as_the_folder_is_refused(cli, tmp_path):
    (tmp_path / "mine").write_text("mine")
    assert cli("export", "csv", "--out", tmp_path / "mine", "--force").status == 2
    assert (tmp_path / "mine").read_text() == "mine"
