# What the checks of the bindings share. They use one toolchain and one folder, so that they share their builds.
source .ci/toolchains.sh

export CARGO_TARGET_DIR="$PWD/target/bindings"
packages="$PWD/target/packages"
use_target wasm32-unknown-unknown

# Writes the games that each binding must play as Rust does.
write_samples() {
  export TILEFALL_SAMPLES="$CARGO_TARGET_DIR/samples.jsonl"
  local build=(--locked --manifest-path bindings/host/Cargo.toml --example sample_games)
  local program="$CARGO_TARGET_DIR/debug/examples/sample_games"
  cargo build "${build[@]}"
  [ "$TILEFALL_SAMPLES" -nt "$program" ] || { "$program" 1000 >"$program.$$" && mv "$program.$$" "$TILEFALL_SAMPLES"; }
}

# code_blocks LANGUAGE FOLDER ENDING PAGE...: writes each such block of the pages to a numbered file.
code_blocks() {
  mkdir -p "$2"
  awk -v fence="\`\`\`$1" -v folder="$2" -v ending="$3" '
    /^```/ { inside = $0 == fence; count += inside; next }
    inside { print > (folder "/" count ending) }' "${@:4}"
  [ -e "$2/1$3" ] || fail "${*:4} have no block of $1"
}
