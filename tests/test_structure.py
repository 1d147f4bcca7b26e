"""Rules of the package's design that import-linter cannot state."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import academie

PACKAGE = Path(academie.__file__).parent
MODULES = {
    path.relative_to(PACKAGE).with_suffix("").as_posix(): ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}
WRITING = {
    *("write_atomically", "writing_atomically", "write_text", "write_bytes", "touch", "mkdir"),
    *("makedirs", "unlink", "rmdir", "rmtree", "rename", "copyfile", "copy2", "copytree", "chmod"),
    *("symlink_to", "extractall"),
}
# Whoever adds a module here vouches that it never writes to a corpus.
WRITE_ELSEWHERE = {
    "files": "the helpers themselves",
    "api": "a record that the user names",
    "cache": "the cache",
    "ocr/recognition/pages": "the cache",
    "publish/table/npm": "the cache",
    "publish/site/attachments": "the site",
    "publish/site/folder": "the site",
    "publish/exports/files": "the exports",
    "authoring/proofing/proof_file": "the editor's proof file",
    "workbench/uploads": "the workbench's own folder, until the files are read",
    "cli/saving": "records that the user asks for",
    "cli/commands/simulate": "a CSV file that the user names",
}


def writes(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
    if name == "replace":  # with one argument it is a path's, not a string's
        return isinstance(call.func, ast.Attribute) and len(call.args) == 1
    if name == "open":
        given = [*call.args, *(keyword.value for keyword in call.keywords)]
        modes = [str(value.value) for value in given if isinstance(value, ast.Constant)]
        return any(mode.strip("bt") in ("w", "a", "x", "r+", "w+", "a+") for mode in modes)
    return name in WRITING


def test_only_the_one_write_path_can_write_to_a_corpus():
    writers = {
        name
        for name, tree in MODULES.items()
        if any(isinstance(node, ast.Call) and writes(node) for node in ast.walk(tree))
    }
    assert writers - WRITE_ELSEWHERE.keys() == {"authoring/change", "authoring/lock"}


def test_no_two_classes_share_a_name():
    counts = Counter(
        node.name
        for tree in MODULES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
    )
    assert {name for name, count in counts.items() if count > 1} == set()


def test_no_modules_import_one_another_in_a_circle():
    graph = grimp.build_graph("academie", cache_dir=None)  # it sees into functions too
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) >= imports.keys()
