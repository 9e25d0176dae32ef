#!/usr/bin/env bash
# Checks the library in each way that a user may build it: .ci/builds.sh [features|docs|oldest|targets|windows]...
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

features="$(features)"

# Only `--lib`: the tests turn features on through a dev-dependency.
check_features() {
  for chosen in "" $features "$(echo $features)"; do
    echo "-- features: ${chosen:-none}"
    cargo clippy --locked --lib --no-default-features --features "$chosen" -- -D warnings
  done
}

check_docs() {
  for chosen in --no-default-features --all-features; do
    echo "-- rustdoc $chosen"
    RUSTDOCFLAGS="-D warnings" cargo doc --locked --lib --no-deps "$chosen"
  done
}

check_oldest() {
  local version
  version="$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
  local -x CARGO_TARGET_DIR="$PWD/target/oldest"
  with_rust "$version" cargo --version
  with_rust "$version" cargo check --locked --lib --no-default-features
  with_rust "$version" cargo check --locked --lib --examples --all-features
}

check_targets() {
  local without_std
  without_std="$(grep -vxE 'arbitrary|proptest' <<<"$features" | xargs)"
  for target in wasm32-unknown-unknown thumbv6m-none-eabi; do
    for chosen in "" "$without_std"; do
      echo "-- $target, features: ${chosen:-none}"
      cross check "$target" --locked --lib --no-default-features --features "$chosen"
    done
  done
}

check_windows() {
  cross check x86_64-pc-windows-msvc --locked --lib --examples --all-features
}

[ $# -gt 0 ] || set -- features docs oldest targets windows
for name in "$@"; do
  declare -F "check_$name" >/dev/null || fail "no check is called $name: choose features, docs, oldest, targets or windows"
  "check_$name"
done
