# Each target does its own set-up, in .venv.

PYTHON ?= python3
BIN := .venv/bin
PINS := packaging/pins.txt
INSTALL := $(BIN)/python -m pip install --quiet --constraint $(PINS) --editable
WINE := gcc-mingw-w64-x86-64-win32 wine wine64 xdotool xvfb

.PHONY: run test test-slow image-test installer installer-test wine-test check benchmark screenshots translations pins system

# wordspread-gui ends with status 3, after saying why, when it has no display.
run: .venv/app
	@$(BIN)/wordspread-gui --sample; status=$$?; [ $$status -eq 3 ] || exit $$status; \
	echo "Measuring the sample on the command line instead." >&2; \
	mkdir -p build && \
	$(BIN)/wordspread run build/sample.wordspread --sample && \
	$(BIN)/wordspread plot build/sample.wordspread -o build/sample.png

# The tests start hundreds of processes, and PYTHONDONTWRITEBYTECODE would have each compile anew.
test: .venv/dev
	$(BIN)/python -m compileall -q engine gui resources
	$(BIN)/pytest --numprocesses 2 --dist worksteal

test-slow: .venv/dev
	$(BIN)/pytest -m slow

image-test: .venv/image
	@packaging/system-packages.sh buildah chromium debootstrap xauth xdotool xvfb
	$(BIN)/pytest tests/image/test_image.py

installer: .venv/installer
	@packaging/system-packages.sh nsis
	$(BIN)/python packaging/windows/build.py

installer-test: installer
	@packaging/system-packages.sh $(WINE)
	$(BIN)/pytest tests/installer/test_installer.py

# The engine's tests, with the installer's Python.
wine-test: installer
	@packaging/system-packages.sh $(WINE)
	$(BIN)/python tests/installer/engine_tests.py

check: .venv/dev
	@packaging/system-packages.sh shellcheck
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/hadolint Dockerfile
	shellcheck .ci/run packaging/*.sh packaging/wordspread packaging/image/start

benchmark: .venv/benchmarks
	$(BIN)/python benchmarks/encoding.py
	$(BIN)/python benchmarks/importing.py
	$(BIN)/python benchmarks/bad_files.py
	$(BIN)/python benchmarks/window.py
	$(BIN)/python benchmarks/word_tab.py
	$(BIN)/python benchmarks/kept_uses.py
	$(BIN)/python benchmarks/history.py build/history.wordspread
	$(BIN)/python benchmarks/chance.py
	$(BIN)/python benchmarks/quick_runs.py
	$(BIN)/python benchmarks/quick_runs.py --unpunctuated --model bert-tiny
	$(BIN)/python benchmarks/first_look.py --model bert-tiny --seeds 40 --follow
	$(BIN)/python benchmarks/dropping.py
	$(BIN)/python benchmarks/everything.py
	$(BIN)/python benchmarks/scale.py

screenshots: .venv/dev
	xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24" $(BIN)/python docs/screenshots.py

translations: .venv/dev
	packaging/update-translations.sh

# Run this after upgrading a package in .venv.
pins: .venv/image .venv/installer .venv/benchmarks
	{ echo "# The development versions, as pip constraints. 'make pins' writes this file."; \
	$(BIN)/python -m pip freeze --all --exclude-editable | sed 's/+.*//'; } > $(PINS)

system:
	@packaging/system-packages.sh

.venv/pyvenv.cfg: | system
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	{ echo "Wordspread needs Python 3.11 or later. Name one: make PYTHON=python3.12 ..." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/app: .venv/pyvenv.cfg pyproject.toml $(PINS) | system
	@echo "Installing Wordspread in .venv. The first time takes a few minutes." >&2
	$(INSTALL) .
	@touch $@

.venv/dev .venv/image .venv/installer .venv/benchmarks: .venv/%: .venv/pyvenv.cfg pyproject.toml $(PINS) | system
	$(INSTALL) '.[$*]'
	@touch $@ .venv/app
