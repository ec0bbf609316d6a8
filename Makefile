PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test lint wheel cassettes reference manual

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: $(INSTALLED)
	$(BIN)/commish demo

# Compiled first, or each test that starts a process may have to compile the source again.
test: $(INSTALLED)
	$(BIN)/python -m compileall -q -j 0 bot config engine sheets testing
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

wheel: $(INSTALLED)
	$(BIN)/python -m build --wheel --outdir dist

reference: $(INSTALLED)
	$(BIN)/python -m tools.manual --reference

# Also the pictures and the README's news, which need LibreOffice and Poppler.
manual: $(INSTALLED)
	$(BIN)/python -m tools.manual

# From the stand-ins. cassettes/README.md says how LIVE records from Google and Discord.
cassettes: $(INSTALLED)
	$(BIN)/python -m tests.recordings $(LIVE)
