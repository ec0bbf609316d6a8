PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test lint wheel cassettes

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: $(INSTALLED)
	$(BIN)/commish demo

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses auto

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

wheel: $(INSTALLED)
	$(BIN)/python -m build --wheel --outdir dist

# From the stand-ins. cassettes/README.md says how LIVE records from Google and Discord.
cassettes: $(INSTALLED)
	$(BIN)/python -m tests.recordings $(LIVE)
