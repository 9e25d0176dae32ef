#!/usr/bin/env bash
# Builds the arcade as a static page in target/page, beside this script.
# With the path of a wasm file that is built already, it only puts the page together.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
crate=(--locked --manifest-path "$here/Cargo.toml")
target=wasm32-unknown-unknown

wasm="${1:-$here/target/$target/release/arcade.wasm}"
[ $# -gt 0 ] || cargo build "${crate[@]}" --release --target $target --target-dir "$here/target"

# The folder of a dependency's source.
source_of() {
  cargo metadata "${crate[@]}" --format-version 1 --filter-platform $target |
    grep -o "\"manifest_path\":\"[^\"]*[/\\]$1-[0-9][^\"/\\]*" | cut -d'"' -f4
}

page="$here/target/page"
mkdir -p "$page"
cp "$wasm" "$page/arcade.wasm"
cp "$here"/web/* "$(source_of miniquad)/js/gl.js" "$page"
cp "$(find "$(source_of notosans)" -name LICENSE_OFL.txt)" "$page/font-licence.txt"
echo "The page is in $page"
