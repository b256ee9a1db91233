# uv finds the Python of .python-version, or fetches it. Where uv is missing, it is installed into .uv first.
UV := $(or $(shell command -v uv),.uv/bin/uv)
BIN := .venv/bin

.PHONY: demo test test-slow lint studio blender pictures vendor check-programs

demo: .venv/base.stamp
	$(BIN)/deep3dsketch generate examples/chair.svg -o out/chair.glb --preview

studio: .venv/studio.stamp
	$(BIN)/deep3dsketch studio

# One thread for each process, since PyTorch's threads spin while they wait for a busy core.
test: .venv/dev.stamp
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal -m "not slow"

test-slow: .venv/dev.stamp
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 -m slow

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

blender:
	python3 integrations/blender/build.py

pictures: .venv/dev.stamp
	for name in pictures studio props printing; do $(BIN)/python docs/make_$$name.py || exit; done

# Remakes the page's copies of three.js and its icons, which are committed, so that only this needs npm.
VENDORED := src/deep3dsketch/studio/static/vendor
vendor:
	mkdir -p build && cp -r vendor build
	npm install --silent --no-package-lock --prefix build/vendor
	build/vendor/node_modules/.bin/esbuild build/vendor/*.js --bundle --minify --format=esm --outdir=$(VENDORED)
	for name in three lucide; do cp build/vendor/node_modules/$$name/LICENSE $(VENDORED)/$$name.LICENSE.txt; done

# Slow, and needs npm and prusa-slicer, so it is not part of .ci/run.
check-programs: .venv/studio.stamp build/tools/node_modules build/tools/bpy.stamp
	$(BIN)/python integrations/check/check.py build/tools

build/tools/node_modules:
	npm install --silent --prefix build/tools gltf-validator

# Blender as a Python module has a build for its own Python only.
build/tools/bpy.stamp: | $(UV)
	$(UV) venv --quiet --allow-existing --no-project --python 3.13 build/tools/bpy
	$(UV) pip install --quiet --python build/tools/bpy "bpy>=5.3.1"
	touch $@

.uv/bin/uv:
	python3 -m venv .uv
	.uv/bin/pip install --quiet uv

# With pip in it, so that more can be added where uv is not on the PATH.
.venv/python.stamp: .python-version | $(UV)
	$(UV) venv --quiet --allow-existing --seed .venv
	touch $@

.venv/studio.stamp: EXTRAS := [studio]
.venv/dev.stamp: EXTRAS := [studio,train,dev]
.venv/base.stamp .venv/studio.stamp .venv/dev.stamp: pyproject.toml .venv/python.stamp
	$(UV) pip install --quiet --python .venv --editable ".$(EXTRAS)"
	touch $@
