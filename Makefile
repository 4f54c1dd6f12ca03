PYTHON ?= python3
BIN := .venv/bin
WEB_TOOLS := tests/web/node_modules/.package-lock.json
TEST_TOOLS := .venv/installed-dev $(if $(shell command -v npm),$(WEB_TOOLS))
PYTEST := $(BIN)/pytest -n auto --dist worksteal
EVERYDAY := journey or not (server or slow)
# macOS comes with an older one, on which pip fails without saying why.
CHECK_PYTHON := import sys; sys.version_info >= (3, 11) or \
	sys.exit("This needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.13")

.PHONY: run test test-rest lint bench spec lock

run: .venv/installed
	$(BIN)/canasta serve

test: $(TEST_TOOLS)
	$(PYTEST) -m "$(EVERYDAY)" $(ARGS)

test-rest: $(TEST_TOOLS)
	$(PYTEST) -m "not ($(EVERYDAY))" $(ARGS)

lint: .venv/installed-dev $(WEB_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd tests/web && npm run --silent check

bench: $(TEST_TOOLS)
	$(BIN)/python -m benchmarks.run $(ARGS)

spec: .venv/installed $(WEB_TOOLS)
	$(BIN)/canasta openapi > openapi.yaml
	$(BIN)/canasta openapi --admin > openapi.admin.yaml
	$(BIN)/python -m tests.offline.write_data > app/web/offline/data.mjs
	cd tests/web && npm run --silent types && npm run --silent admin-types

# Needs uv. Add ARGS=--upgrade for newer versions.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate $(ARGS) \
		pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate $(ARGS) \
		--group dev -c requirements.txt -o tests/requirements.txt

# Python starts outside this folder, or pyenv would insist on the buildpacks' .python-version.
.venv/installed: requirements.txt requirements-fast.txt pyproject.toml
	@echo "Installing the libraries into .venv. The first time, this takes about half a minute."
	@test -d .venv || { cd / && $(PYTHON) -c '$(CHECK_PYTHON)' && $(PYTHON) -m venv "$(CURDIR)/.venv"; }
	@$(BIN)/pip install -q -r requirements.txt
	@$(BIN)/pip install -q -r requirements-fast.txt >/dev/null 2>&1 || \
		echo "The faster HTTP parser needs a C compiler. Going on without it."
	@echo "Installing the canasta command."
	@$(BIN)/pip install -q --no-deps -e .
	@touch $@

.venv/installed-dev: .venv/installed tests/requirements.txt
	@echo "Installing the test tools into .venv."
	@$(BIN)/pip install -q -r tests/requirements.txt
	@touch $@

$(WEB_TOOLS): tests/web/package-lock.json
	cd tests/web && npm ci --silent
