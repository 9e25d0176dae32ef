#!/usr/bin/env bash
# Checks each way that a user may build the code: .ci/builds.sh [features|docs|oldest|targets|windows|firmware]...
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

features="$(features)"

# None, all, each alone, and all but each. Only `--lib`: the tests turn features on through a dev-dependency.
check_features() {
  local choices=("" "$(xargs <<<"$features")")
  for feature in $features; do
    choices+=("$feature" "$(grep -vx "$feature" <<<"$features" | xargs)")
  done
  for chosen in "${choices[@]}"; do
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

rust_version() { sed -n 's/^rust-version = "\(.*\)"/\1/p' "$1/Cargo.toml"; }

# Each package on the Rust that it states, with the dependencies that a user would get today.
check_oldest() (
  export CARGO_TARGET_DIR="$PWD/target/oldest"
  with_rust "$(rust_version .)" cargo check --locked --lib --examples --all-features

  scratch="$(mktemp -d)"
  trap 'rm -rf "$scratch"' EXIT
  snapshot "$scratch/tilefall.git"
  cd "$scratch"
  git clone -q tilefall.git
  # The program brings bindings/host along.
  for package in tilefall tilefall/{apps/cli,apps/arcade,bindings/bevy}; do
    echo "-- $package, on Rust $(rust_version "$package")"
    rm "$package/Cargo.lock"
    with_rust "$(rust_version "$package")" cargo check --manifest-path "$package/Cargo.toml"
  done

  # Before edition 2024, Cargo takes the newest dependencies whatever Rust they need.
  # Whoever turns `proptest` on depends on that crate too, and so chooses its version.
  echo "-- the library, with every other feature, in a project of edition 2021"
  cargo new -q --vcs none --edition 2021 user
  first_example tilefall/README.md >user/src/main.rs
  echo 'tilefall = { path = "../tilefall" }' >>user/Cargo.toml
  with_rust "$(rust_version tilefall)" cargo check --manifest-path user/Cargo.toml \
    --features "$(printf 'tilefall/%s ' $(grep -vx proptest <<<"$features"))"

  echo "-- the newest versions of the crates in its API, beside it"
  cargo new -q --vcs none tester
  echo 'tilefall = { path = "../tilefall", features = ["arbitrary", "proptest"] }' >>tester/Cargo.toml
  cargo add -q --manifest-path tester/Cargo.toml arbitrary proptest serde
  cargo generate-lockfile -q --manifest-path tester/Cargo.toml
)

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
  cross check x86_64-pc-windows-msvc --locked --manifest-path apps/cli/Cargo.toml
}

check_firmware() {
  local max_flash=120000 target=thumbv6m-none-eabi
  local firmware=(--locked --manifest-path examples/embedded/Cargo.toml)
  local programs="target/cross/$target/release" used flash
  apt_program nm binutils
  cross clippy $target "${firmware[@]}" -- -D warnings
  cross_build $target "${firmware[@]}" --release --config examples/embedded/.cargo/config.toml

  used="$(cargo tree "${firmware[@]}" --target $target --edges normal --prefix none --format '{p} [{f}]')"
  ! grep -E '^(encoding_rs|chardetng) |^tilefall .*\[.*(encodings|generators|solvers)' <<<"$used" ||
    fail "the firmware is built with the above"
  for source in examples/embedded/src/bin/*.rs; do
    used="$(nm --demangle "$programs/$(basename "$source" .rs)")"
    grep -q tilefall:: <<<"$used" || fail "the program of $source has no symbols to check"
    ! grep -E 'encoding_rs|chardetng|tilefall::.*(solver|generator)' <<<"$used" || fail "$source links the above"
  done

  flash="$(size $programs/match3 | awk 'NR == 2 { print $1 + $2 }')"
  [ "$flash" -le $max_flash ] || fail "match-3 takes $flash bytes of flash, and may take $max_flash"
  echo "match-3 takes $flash bytes of flash"
}

[ $# -gt 0 ] || set -- features docs oldest targets windows firmware
for name in "$@"; do
  declare -F "check_$name" >/dev/null || fail "no check is called $name: choose features, docs, oldest, targets, windows or firmware"
  "check_$name"
done
