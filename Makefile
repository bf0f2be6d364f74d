PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
PLAY := .venv/$(BIN)
DEV := .venv-dev/$(BIN)
PIP := -m pip --quiet --disable-pip-version-check
files = $(foreach path,$(wildcard $1/*),$(if $(wildcard $(path)/.),$(call files,$(path)),$(path)))
SOURCES := $(filter-out %.pyc,$(call files,src/eldest)) pyproject.toml setup.py
PAGE_TOOLS := $(if $(shell npm --version 2>/dev/null),node_modules/.package-lock.json)
COMPILED := PYTHONPATH=$(CURDIR)/build/compiled

.PHONY: play test test-all lint bench docs lock

play: .venv/installed  ## Install the compiled build in .venv, and open the table.
	@$(PLAY)/eldest

test: .venv-dev/installed $(PAGE_TOOLS)  ## The tests, on the plain source.
	$(DEV)/python -m pytest -n auto --maxprocesses 4 -m "not slow"

test-all: .venv-dev/installed $(PAGE_TOOLS) build/compiled/installed  ## The slow ones too, on the compiled wheel.
	$(COMPILED) $(DEV)/python -c "import eldest; assert eldest.COMPILED, 'The wheel is not compiled.'"
	$(COMPILED) $(DEV)/python -m pytest -n auto --maxprocesses 4

lint: .venv-dev/installed node_modules/.package-lock.json
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports
	npm run --silent check
	$(DEV)/python -m scripts.api_types --check

bench: .venv-dev/installed build/compiled/installed
	$(COMPILED) $(DEV)/python -m benchmarks $(PARTS)

docs: .venv-dev/installed  ## The manual, as a site in site/.
	$(DEV)/python -m mkdocs build --strict

lock:  ## Pin the dependencies anew. It needs uv.
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		--all-extras --group test --group lint --group bench --group docs pyproject.toml -o requirements/dev.txt
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		--constraint requirements/dev.txt pyproject.toml -o requirements/play.txt

%/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Eldest needs Python 3.11 or later: make PYTHON=python3.11')"
	@$(PYTHON) -m venv $*
.PRECIOUS: %/pyvenv.cfg

.venv/libraries: requirements/play.txt | .venv/pyvenv.cfg
	@$(PLAY)/python $(PIP) install --no-deps -r $<
	@touch $@

build/wheel/built: $(SOURCES) | .venv/pyvenv.cfg
	@echo "Building Eldest. Compiling takes a minute or two, and is done only once."
	@rm -rf build/wheel
	@$(PLAY)/python $(PIP) wheel --no-deps --wheel-dir build/wheel .
	@touch $@

.venv/installed: requirements/play.txt $(SOURCES) | .venv/pyvenv.cfg
	@$(MAKE) --no-print-directory -j2 .venv/libraries build/wheel/built
	@$(PLAY)/python $(PIP) install --no-deps --force-reinstall build/wheel/*.whl
	@touch $@

.venv-dev/installed: requirements/dev.txt pyproject.toml | .venv-dev/pyvenv.cfg
	$(DEV)/python $(PIP) install --no-deps --no-compile -r $<
	$(DEV)/python $(PIP) install --no-deps --editable .
	@touch $@

build/compiled/installed: build/wheel/built
	@rm -rf build/compiled
	@$(PLAY)/python $(PIP) install --no-deps --target build/compiled build/wheel/*.whl
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund

include app/app.mk
