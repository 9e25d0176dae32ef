#!/usr/bin/env bash
# Checks that CHANGELOG.md names each break of the last release's API, and that tests/api/public-api.txt lists today's.
# With --write, brings that listing up to date.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

[[ "$*" =~ ^(--write)?$ ]] || fail "usage: .ci/api.sh [--write]"

# Rustdoc's JSON is unstable. Raise this together with `public-api` in tests/api/Cargo.toml.
rust=1.95.0
listing=tests/api/public-api.txt

# The id that git gives to the listing of the last release.
released=tests/api/released-0.2.txt
[ "$(git hash-object $released)" = b217426240631be18b4ab99da2f493ad06132cae ] ||
  fail "$released has been edited. It records a release, and never changes."

export CARGO_TARGET_DIR="$PWD/target/api"
found="$CARGO_TARGET_DIR/found"
rm -rf "$found"
mkdir -p "$found/features"

# describe FILE CARGO ARGUMENT...
describe() {
  RUSTC_BOOTSTRAP=1 with_rust $rust cargo rustdoc -q --locked --lib "${@:2}" -- \
    -Zunstable-options --output-format json --cap-lints allow
  mv "$CARGO_TARGET_DIR/doc/tilefall.json" "$found/$1"
}

cargo metadata --no-deps --format-version 1 >"$found/metadata.json"
describe none.json --no-default-features
describe all.json --all-features
for feature in $(features); do
  describe "features/$feature.json" --no-default-features --features "$feature"
done
RUSTC_BOOTSTRAP=1 with_rust $rust cargo test -q --locked --manifest-path tests/api/Cargo.toml
RUSTC_BOOTSTRAP=1 with_rust $rust cargo run -q --locked --manifest-path tests/api/Cargo.toml -- "$found" >"$found/listing.txt"

if [ $# -gt 0 ]; then
  cp "$found/listing.txt" $listing
elif ! diff -u -F '^[^ ]' $listing "$found/listing.txt"; then
  fail "the public API has changed, with no break that the changelog lacks." \
    "If the change is meant, run .ci/api.sh --write and commit $listing."
fi
echo "$listing is up to date"
