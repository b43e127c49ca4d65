PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test trials hostile lint wheel-check bench screenshots translations pins

run: .venv/.runs
	@$(BIN)/wilddie

test: .venv/.tests
	$(BIN)/pytest -q -n auto

trials: .venv/.tests
	WILDDIE_TRIALS=long $(BIN)/pytest -q -s tests/trials

hostile: .venv/.tests
	$(BIN)/python -m tests.hostile

lint: .venv/.tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile

wheel-check: .venv/.tests
	.ci/wheel-check

# Prints the tables of docs/speed.md. Compiled first, as an installed bot is.
bench: .venv/.tests
	@$(BIN)/python -m compileall -q bot cogs rules storage
	@$(BIN)/python -m benchmarks.mix
	@$(BIN)/python -m benchmarks.campaign
	@$(BIN)/python -m benchmarks.commands
	@$(BIN)/python -m benchmarks.wire --seconds 0.7
	@$(BIN)/python -m benchmarks.limits
	@$(BIN)/python -m benchmarks.dice
	@$(BIN)/python -m benchmarks.imports
	@$(BIN)/python -m benchmarks.record
	@$(BIN)/python -m benchmarks.pictures
	@$(BIN)/python -m benchmarks.forecast

# Needs Chromium on the PATH.
screenshots: .venv/.tests
	$(INSTALL) -e '.[screenshots]'
	$(BIN)/python -m docs.screenshots

translations: .venv/.tests
	$(BIN)/python -m locales.update $(NEW)

# Moves every pin to the newest version that pyproject.toml allows. Use the Dockerfile's Python,
# on which discord.py needs one more package.
pins:
	rm -rf .venv
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e '.[dev]'
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

# Not bin/python, which a failed attempt leaves behind.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Wild Die needs Python 3.11 or newer. Name one: make run PYTHON=python3.13")'
	$(PYTHON) -m venv .venv

.venv/.runs: pyproject.toml constraints.txt $(wildcard locales/*.po) | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

.venv/.tests: pyproject.toml constraints.txt $(wildcard locales/*.po) | $(BIN)/pip
	$(INSTALL) -e '.[dev]'
	@touch $@
