PYTHON ?= python3
BIN := .venv/bin

.PHONY: play serve test lint

play: .venv/game
	@$(BIN)/make24

serve: .venv/web
	@$(BIN)/make24 serve $(ARGS)

test: lint
	$(BIN)/pytest -q -n auto

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/game: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/web: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[web]'
	touch $@ .venv/game

.venv/tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	mkdir -p .venv/source/make24
	ln -sf ../../../core ../../../puzzles ../../../tui .venv/source/make24/
	touch $@ .venv/game .venv/web
