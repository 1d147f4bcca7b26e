PYTHON ?= python3
BIN := .venv/bin
# Without bytecode, each process that a test starts would compile spaCy and SciPy again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: site renew test agreement lint bench

# Check the edition, and build its site in build/site.
site: .venv/installed
	$(BIN)/academie site

# Train the players and make the findings again, where the rules have changed.
renew: .venv/installed
	$(BIN)/academie renew

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadgroup --no-loadscope-reorder

agreement: .venv/installed-dev
	ACADEMIE_PROGRAMS=10000 $(BIN)/pytest -n 2 tests/reference -k agree_on_generated

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.2.4 lint --error-on-warnings

bench: .venv/installed-bench
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/commands.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

# An editable install compiles nothing, and uncompiled the quick commands take twice as long.
.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q src
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[$*]'
	$(BIN)/python -m compileall -q src
	touch $@ .venv/installed
