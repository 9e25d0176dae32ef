#!/usr/bin/env bash
# Checks the bindings' Rust, builds the npm package into target/packages, and tests it.
# With `installed`, uses that package from projects outside the checkout, in Node and in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

[[ "$*" =~ ^(installed)?$ ]] || fail "usage: .ci/js.sh [installed]"

apt_program npm nodejs npm
export CARGO_TARGET_DIR="$PWD/target/bindings"
packages="$PWD/target/packages"
use_target wasm32-unknown-unknown
cd bindings/js

if [ $# = 1 ]; then
  apt_program chromium chromium
  exec npm run test:installed
fi

cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
cargo clippy --locked -p tilefall-wasm-games -- -D warnings
cargo test --locked -p tilefall-host -p tilefall-typegen

npm ci --no-audit --no-fund
npm run build
npm run lint
npm test
mkdir -p "$packages"
cp "$(npm pack --silent)" "$packages"
