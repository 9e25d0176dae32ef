#!/usr/bin/env bash
# Builds the arcade's page, runs its unit tests, and plays it in headless Chromium.
# With --no-play, only installs and builds.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

[[ "$*" =~ ^(--no-play)?$ ]] || fail "usage: .ci/arcade.sh [--no-play]"

apt_program chromium chromium
apt_program npm nodejs npm

cross_build wasm32-unknown-unknown --locked --release --manifest-path apps/arcade/Cargo.toml
apps/arcade/build-page.sh "$PWD/target/cross/wasm32-unknown-unknown/release/arcade.wasm"

cd apps/arcade
npm ci --no-audit --no-fund
[ $# = 0 ] || exit 0
cargo test --locked --target-dir ../../target/side
node --test --test-reporter=spec --test-concurrency=2 scripts/*.test.js
