#!/usr/bin/env bash
# Builds the Python wheel into target/packages, and tests it as installed outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/bindings.sh

apt_program python3 python3 python3-venv
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
source="$PWD/bindings/python"
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1 PYTHONDONTWRITEBYTECODE=1 MPLBACKEND=agg

write_samples
code_blocks python "$scratch/blocks" .py bindings/python/README.md docs/python.md
snapshot "$scratch/repository"
# It shares no build with the other bindings, so it need not wait for theirs.
export CARGO_TARGET_DIR="$PWD/target/python"
cd "$scratch"
for name in tools wheel git; do python3 -m venv $name; done

echo "-- the wheel"
tools/bin/pip install 'pip>=25.1'
tools/bin/pip install --no-compile --group "$source/pyproject.toml:dev"
rm -f "$packages"/tilefall-*.whl
tools/bin/maturin build --locked --release --manifest-path "$source/Cargo.toml" --out "$packages"
wheel="$(ls "$packages"/tilefall-*-abi3-*.whl)"
wheel/bin/pip install --no-compile "$wheel"
wheel/bin/python blocks/1.py | grep 'a bot wins'

echo "-- from git"
# The build is not optimised, since only the packaging differs from the wheel's.
MATURIN_PEP517_ARGS="--profile dev --config profile.dev.package.tilefall.opt-level=0" \
  git/bin/pip install --no-compile "git+file://$scratch/repository#subdirectory=bindings/python"
git/bin/python blocks/1.py | grep 'a bot wins'

echo "-- formats, lints and types"
tools/bin/pip install --no-compile "${wheel}[gym,ray]"
export PATH="$scratch/tools/bin:$PATH"
(cd "$source" && ruff format --no-cache --check && ruff check --no-cache && mypy --cache-dir "$scratch/mypy")
python -m mypy.stubtest tilefall._native
for block in blocks/*.py; do mypy --strict --cache-dir mypy "$block"; done

echo "-- tests and examples"
pytest -q -p no:cacheprovider "$source"/tests
for block in blocks/*.py; do python "$block" | tail -n 1 | grep .; done
python "$source/examples/race_fills.py" fills.png && [ -s fills.png ]
python "$source/examples/learn.py" 15 | awk '/times as much/ { print; wins = $(NF - 3) > 1.2 } END { exit !wins }'
