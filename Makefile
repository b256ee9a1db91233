PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint studio

demo: .venv/base.stamp
	$(BIN)/deep3dsketch generate examples/chair.svg -o out/chair.glb --preview

studio: .venv/studio.stamp
	$(BIN)/deep3dsketch studio

test: .venv/dev.stamp
	$(BIN)/pytest

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/studio.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -e ".[studio]"
	touch $@

# The package admits other versions of PyTorch; this is the one that it is tested with.
.venv/dev.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet torch==2.13.0 -e ".[studio,train,dev]"
	touch $@
