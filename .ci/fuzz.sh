#!/usr/bin/env bash
# Runs fuzz targets one after another, on stable Rust: .ci/fuzz.sh [SECONDS [TARGET...]]
# FUZZ_SEED sets the seed, which is 1 by default. With 0, each run takes a fresh one.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds="${1:-10}"
targets=("${@:2}")

cargo fuzz --version >/dev/null 2>&1 || cargo install cargo-fuzz --locked --debug
[ "${#targets[@]}" -gt 0 ] || targets=($(cargo fuzz list))

# The library has no unsafe code, so a sanitizer would only slow it down, and need nightly.
build=(--sanitizer none --debug-assertions --codegen-units 16)
cargo fuzz build "${build[@]}"

for target in "${targets[@]}"; do
  echo "-- $target, for ${seconds}s"
  # New inputs go to the first folder, which git ignores.
  folders=("fuzz/corpus/$target")
  mkdir -p "${folders[0]}"
  [ ! -d "fuzz/seeds/$target" ] || folders+=("fuzz/seeds/$target")
  # libFuzzer would take minutes to try long inputs, and only those make deep games.
  options=(-seed="${FUZZ_SEED:-1}" -max_total_time="$seconds" -rss_limit_mb=1024 -timeout=10 -len_control=0 -print_final_stats=1)
  # The targets with a dictionary read whole files.
  # A level has the same words in a file as in a save.
  dictionary="fuzz/dictionaries/${target/level_files/stored}.dict"
  if [ -f "$dictionary" ]; then
    options+=(-max_len=2048 -dict="$dictionary")
  else
    options+=(-max_len=1024)
  fi

  log="fuzz/target/$target.log"
  if ! cargo fuzz run "${build[@]}" "$target" "${folders[@]}" -- "${options[@]}" >"$log" 2>&1; then
    tail -n 80 "$log"
    exit 1
  fi
  grep -E '^#[0-9]+\s+DONE|^stat::' "$log"
done
