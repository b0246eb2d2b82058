# Diarization has no wheel for Python 3.14 yet, so an older one is preferred.
SUITS := 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))'
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do $$p -c $(SUITS) 2> /dev/null && break; p=python3; done; echo $$p)
BIN := .venv/bin
DEMO := $(BIN)/podcast --library .demo

.PHONY: bench eval install demo schema test lint

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	$(BIN)/python -m compileall -q podcast_assets
	touch $@

demo: install
	$(DEMO) run demo/feed.xml
	$(DEMO) show "heat pump"
	$(DEMO) sql "$$(cat sql/examples/insights_with_quotes.sql)"

schema: install
	library=$$(mktemp -d) && $(BIN)/podcast --library "$$library" schema > docs/schema.md && rm -rf "$$library"

test: install
	$(BIN)/python -m pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

eval: install
	@test -n "$(CORPUS)" || { echo "Name the corpus: make eval CORPUS=FOLDER" >&2; exit 2; }
	$(BIN)/python -m benchmarks.quality --corpus "$(CORPUS)"

bench: install
	@test -n "$(CORPUS)" || { echo "Name the corpus: make bench CORPUS=FOLDER" >&2; exit 2; }
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[benchmarks]'
	$(BIN)/python -m benchmarks.speed --corpus "$(CORPUS)"
