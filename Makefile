# Each target sets up its own virtual environment. For another Python: make test PYTHON=python3.15
PYTHON ?= python3
VERSION := $(shell $(PYTHON) -c "import sys; sys.version_info < (3, 15) or print(*sys.version_info[:2], sep='.')")
ifeq ($(VERSION),)
$(error xmlc needs Python 3.15 or newer, which '$(PYTHON)' is not. Name one, as in: make test PYTHON=python3.15)
endif

BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
DEMO := .venv-demo-$(VERSION)
DEV := .venv-dev-$(VERSION)
WIDGETS := .venv-widgets-$(VERSION)
ENCODER := .venv-encoder-$(VERSION)
BENCHMARK := .venv-benchmark-$(VERSION)
QUARTO ?= $(if $(shell command -v quarto),quarto)
activate = . $(1)/$(BIN)/activate

.PHONY: demo test test-page test-widgets test-encoder lint docs readme benchmark dev

# Train, evaluate and predict on real text, offline.
demo: $(DEMO)/installed
	$(DEMO)/$(BIN)/xmlc demo

# Run every notebook. The caches are fresh because numba would keep a kernel's old code when only its callee changed.
# Calling something deprecated is an error. For some notebooks only: make test NOTEBOOKS=nbs/api/io
# KERNELS names an empty folder in which to keep the compiled kernels afterwards.
DEPRECATIONS := error::DeprecationWarning:/(xmlc|__main__)\b/,error::FutureWarning:/(xmlc|__main__|sklearn)\b/
test: $(DEV)/installed
	$(call activate,$(DEV)) && caches=$$(mktemp -d) && trap 'rm -rf "$$caches"' EXIT && \
	export NUMBA_CACHE_DIR="$(or $(KERNELS),$$caches/numba)" XDG_CACHE_HOME="$$caches" PYTHONWARNINGS='$(DEPRECATIONS)' && \
	nbdev_export && python .ci/run_notebooks.py $(NOTEBOOKS) && python .ci/smoke.py

# Drive the server's page in a headless Chromium that is on the PATH or named by CHROMIUM.
test-page: $(DEV)/installed
	$(call activate,$(DEV)) && python .ci/drive_page.py

# The same for each widget, in JupyterLab.
test-widgets: $(WIDGETS)/installed
	$(call activate,$(WIDGETS)) && python .ci/drive_widgets.py

lint: $(DEV)/installed
	$(call activate,$(DEV)) && ruff check . && ruff format --check nbs .ci && \
	lint-imports --no-cache --no-logo && python .ci/check_notebooks.py && mypy

# Build the site in _docs from the stored outputs, and check its links. For single pages: make docs PAGES=api/model/base.ipynb
docs: readme $(DEV)/installed $(if $(QUARTO),,.venv-quarto/bin/quarto)
	$(call activate,$(DEV)) && nbdev_export && \
	QUARTO="$(or $(QUARTO),micromamba run -p '$(CURDIR)/.venv-quarto' quarto)" python .ci/docs/build.py $(PAGES)

# Train with a small pretrained encoder. This installs PyTorch, and downloads the model once.
test-encoder: $(ENCODER)/installed
	$(call activate,$(ENCODER)) && python .ci/encoder.py

# Write README.md from nbs/index.ipynb.
readme:
	$(PYTHON) .ci/docs/readme.py

# Time xmlc against its peers and refresh the pages of results. For the options: make benchmark ARGS=--help
# Each page names the script behind its own figures, as in: make benchmark SCRIPT=limits
SCRIPT ?= run
benchmark: $(BENCHMARK)/installed
	$(call activate,$(BENCHMARK)) && python nbs/benchmarks/$(SCRIPT).py $(ARGS) && \
	jupyter execute --inplace nbs/benchmarks/*.ipynb && nbdev_clean --fname nbs/benchmarks

# Set up the environment for development, and print the folder of its commands.
dev: $(DEV)/installed
	@echo $(DEV)/$(BIN)

# Where Quarto is not installed, conda-forge's is used.
.venv-quarto/bin/quarto:
	@command -v micromamba >/dev/null || { echo "make docs needs Quarto (https://quarto.org) or micromamba." >&2; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/.venv-quarto" --channel conda-forge quarto

$(DEV)/installed: EXTRAS = [dev,dask,files,serve,browser]
$(BENCHMARK)/installed: EXTRAS = [dev,dask,serve,encoders,benchmark]
$(ENCODER)/installed: EXTRAS = [encoders]
$(WIDGETS)/installed: EXTRAS = [notebooks,browser,files]
.venv-%/installed: settings.ini setup.py
	$(PYTHON) -m venv $(@D)
	$(@D)/$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".$(EXTRAS)"
	@touch $@
