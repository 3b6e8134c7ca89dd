PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run test test-site test-js lint lint-js bench pictures

run: $(VENV)/.run
	@$(BIN)/spanmaze make $(ARGS)

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto $(ARGS)

test-site: $(VENV)/.test
	$(BIN)/pytest -q -n auto --site $(ARGS)

test-js:
	node --test tests/web/*.test.js

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules/.package-lock.json
	node_modules/.bin/biome ci
	node_modules/.bin/tsc

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks $(ARGS)

pictures: $(VENV)/.test $(VENV)/.bench
	$(BIN)/python docs/draw.py
	$(BIN)/python -m benchmarks peers

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.test $(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
