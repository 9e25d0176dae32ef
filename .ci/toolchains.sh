# Builds for other targets: through rustup where it can add them, and else through conda-forge.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/tilefall"

# conda_env NAME PROGRAM PACKAGE...: installs the packages in $tools/NAME, unless PROGRAM is there.
conda_env() {
  local folder="$tools/$1" program="$2"
  shift 2
  [ -x "$folder/bin/$program" ] || micromamba create -q -y -p "$folder" -c conda-forge "$@"
}

# apt_program PROGRAM PACKAGE...: installs the packages, unless PROGRAM is on the path.
apt_program() {
  local program="$1"
  shift
  command -v "$program" >/dev/null || { apt-get update -qq && apt-get install -qq -y "$@"; }
}

# cross_build TARGET [CARGO ARGUMENT...]: the result is under target/cross.
cross_build() { cross build "$@"; }

# cross SUBCOMMAND TARGET [CARGO ARGUMENT...]
cross() {
  local subcommand="$1" target="$2"
  shift 2
  local -x CARGO_TARGET_DIR="$PWD/target/cross"
  if rustup target list --installed | grep -qx "$target" ||
    { [ ! -d "$tools/rust-cross" ] && timeout 60 rustup target add "$target"; }; then
    cargo "$subcommand" --target "$target" "$@"
    return
  fi
  conda_env rust-cross cargo rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 rust-src=1.96.0
  local build_std=()
  [[ "$target" == wasm32-* ]] || build_std=(-Zbuild-std=core,alloc)
  PATH="$tools/rust-cross/bin:$PATH" RUSTC_BOOTSTRAP=1 \
    cargo "$subcommand" "${build_std[@]}" --target "$target" "$@"
}
