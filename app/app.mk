# The app. Its tools go in build/app: Emscripten, Node and Python 3.13 from conda-forge, and the rest from PyPI and npm.
APP := build/app
APP_PYTHON := PATH="$(CURDIR)/$(APP)/toolchain/bin:$$PATH" $(APP)/toolchain/bin/python
APP_TOOLS := $(APP)/compiler.done $(APP)/libraries.done $(APP)/pyodide.done

.PHONY: app test-app bench-app

app: $(APP_TOOLS)  ## The static site in dist/app. FRIENDS_SERVER=URL names a server for playing with friends.
	@PYTHONPATH=src:$(APP)/libraries $(APP_PYTHON) -X no_debug_ranges -m app \
		--friends-server "$(FRIENDS_SERVER)" $(if $(filter 0,$(ELDEST_COMPILE)),--plain)

test-app: app .venv-dev/installed $(PAGE_TOOLS) build/compiled/installed  ## The app in Chromium, against the native build.
	$(COMPILED) $(DEV)/python -m pytest -n 2 --dist loadfile app/tests

bench-app: app .venv-dev/installed
	$(DEV)/python -m benchmarks.app

$(APP)/toolchain.done: app/toolchain.py | $(APP)/installer/pyvenv.cfg
	@echo "Installing the app's tools in $(APP). They take 2 GB, and this is done only once."
	@$(APP)/installer/$(BIN)/python $(PIP) install py-rattler==0.30.0
	@$(APP)/installer/$(BIN)/python -m app.toolchain $(APP)/toolchain
	@touch $@

$(APP)/compiler.done: requirements/dev.txt $(APP)/toolchain.done
	@$(APP_PYTHON) $(PIP) install --root-user-action ignore --constraint $< mypy setuptools
	@touch $@

$(APP)/libraries.done: app/libraries.txt requirements/play.txt $(APP)/toolchain.done
	@rm -rf $(APP)/libraries $(APP)/wasm-libraries
	@$(APP_PYTHON) $(PIP) install --root-user-action ignore --constraint requirements/play.txt --no-compile \
		--target $(APP)/libraries --requirement $<
	@$(APP_PYTHON) $(PIP) install --root-user-action ignore --constraint requirements/play.txt --no-deps \
		--target $(APP)/wasm-libraries --platform pyemscripten_2025_0_wasm32 librt
	@touch $@

$(APP)/pyodide.done: app/package.json app/package-lock.json $(APP)/toolchain.done
	@cp app/package.json app/package-lock.json $(APP)
	@PATH="$(CURDIR)/$(APP)/toolchain/bin:$$PATH" npm ci --silent --no-audit --no-fund --ignore-scripts --prefix $(APP)
	@touch $@
