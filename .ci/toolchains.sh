# Finds or installs what the checks need. Rust comes through rustup where it can, and else through conda-forge.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/tilefall"

# fail LINE...: says why, and stops.
fail() {
  printf '%s\n' "error: $1" "${@:2}" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# Prints the library's features but `default`, one a line.
features() {
  cargo metadata --no-deps --format-version 1 | grep -o '"features":{[^}]*}' |
    grep -oE '"[^"]+":\[' | cut -d'"' -f2 | grep -vx default
}

# snapshot FOLDER: makes a bare repository of the project's files as they are now, committed or not.
snapshot() {
  has git || fail "this check needs \`git\` on the path."
  git init -q --bare "$1"
  local git=(git --git-dir "$1" --work-tree . -c user.name=check -c user.email= -c commit.gpgsign=false)
  "${git[@]}" add --all
  "${git[@]}" commit -q --no-verify -m Snapshot
}

# first_example PAGE: prints the first block of Rust on a Markdown page.
first_example() {
  awk '/^```rust/ { inside = 1; next } inside && /^```/ { exit } inside' "$1" | grep "" || fail "$1 has no Rust example"
}

# conda_env NAME ADVICE PACKAGE...: installs a Rust toolchain in $tools/NAME, unless it is there.
# ADVICE is the rustup command that would have made this needless.
conda_env() {
  local folder="$tools/$1" advice="$2"
  shift 2
  [ ! -x "$folder/bin/cargo" ] || return 0
  has micromamba || fail "this check needs \`$advice\`, but rustup is missing or could not do it." \
    "Make that command work, or install micromamba, which can fetch the same from conda-forge."
  micromamba create -q -y -p "$folder" -c conda-forge "$@"
}

# conda_program NAME FILE PACKAGE: installs a package in $tools/NAME, and puts the folder of its FILE on the path.
conda_program() {
  local program="$tools/$1/$2"
  if [ ! -x "$program" ]; then
    has micromamba || fail "the checks need $3 on the path, or micromamba to fetch it from conda-forge."
    micromamba create -q -y -p "$tools/$1" -c conda-forge "$3"
  fi
  export PATH="${program%/*}:$PATH"
}

# apt_program PROGRAM PACKAGE...: installs the packages, unless PROGRAM is on the path.
apt_program() {
  local program="$1"
  shift
  ! has "$program" || return 0
  has apt-get && [ "$(id -u)" = 0 ] || fail "the checks need \`$program\` on the path." \
    "Install it and run them again. On Debian: sudo apt-get install $*"
  apt-get update -qq && apt-get install -qq -y "$@"
}

# with_rust VERSION COMMAND...: runs the command with that release of Rust, such as 1.85 or 1.95.0.
with_rust() {
  local version="$1"
  shift
  if [[ "$(rustc --version)" =~ ^"rustc $version"(\.[0-9]+)?" " ]]; then
    "$@"
  elif has rustup && { RUSTUP_AUTO_INSTALL=0 rustup run "$version" true 2>/dev/null ||
    { [ ! -d "$tools/rust-$version" ] && rustup_add toolchain install "$version" --profile minimal --no-self-update; }; }; then
    rustup run "$version" "$@"
  else
    conda_env "rust-$version" "rustup toolchain install $version" "rust=$version"
    PATH="$tools/rust-$version/bin:$PATH" "$@"
  fi
}

# rustup_add ARGUMENT...: gives up where rustup's server cannot be reached.
rustup_add() {
  if has timeout; then timeout 120 rustup "$@"; else rustup "$@"; fi
}

# cross_build TARGET [CARGO ARGUMENT...]: the result is under target/cross.
cross_build() { cross build "$@"; }

# use_target TARGET: from now on, cargo can build for it. Only thumb targets may need $build_std too.
use_target() {
  build_std=()
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] ||
    { has rustup && [ ! -d "$tools/rust-cross" ] && rustup_add target add "$1"; }; then
    return
  fi
  conda_env rust-cross "rustup target add $1" \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 rust-std-x86_64-pc-windows-msvc=1.96.0 rust-src=1.96.0
  export PATH="$tools/rust-cross/bin:$PATH"
  if [[ "$1" = thumb* ]]; then
    export RUSTC_BOOTSTRAP=1
    build_std=(-Zbuild-std=core,alloc)
  fi
}

# cross SUBCOMMAND TARGET [CARGO ARGUMENT...]
cross() (
  use_target "$2"
  CARGO_TARGET_DIR="$PWD/target/cross" cargo "$1" "${build_std[@]}" --target "$2" "${@:3}"
)

has cargo || fail "the checks need Rust: see https://rustup.rs"
