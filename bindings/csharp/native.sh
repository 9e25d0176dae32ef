#!/usr/bin/env bash
# Builds the native library for each platform that is named, or else for this machine's, into
# target/csharp/runtimes. To join the builds of several machines, merge those folders.
set -euo pipefail
cd "$(dirname "$0")/../.."

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

host="$(rustc -vV | sed -n 's/^host: //p')"
built="${CARGO_TARGET_DIR:-$PWD/target/bindings}"

# build TRIPLE FILE: leaves the path of the result in $result. A static library alone needs no linker.
build() {
  local command=(build) target=()
  [[ "$2" != *.a ]] || command=(rustc --crate-type staticlib)
  [ "$1" = "$host" ] || target=(--target "$1")
  [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ] || fail "Rust lacks a target. Run: rustup target add $1"
  cargo "${command[@]}" --locked --manifest-path bindings/c/Cargo.toml --target-dir "$built" \
    --profile shipped ${target[@]+"${target[@]}"}
  result="$built/${target[1]:-.}/shipped/$2"
}

# android TRIPLE CLANG-PREFIX
android() {
  local ndk="${ANDROID_NDK_HOME:?name an NDK of r23 or later in it}"
  local clang=("$ndk"/toolchains/llvm/prebuilt/*/bin/"$2"22-clang) name
  [ -e "${clang[0]}" ] || fail "ANDROID_NDK_HOME has no ${2}22-clang: $ndk"
  [ ! -e "${clang[0]}.cmd" ] || clang[0]+=.cmd
  name="$(tr a-z- A-Z_ <<<"$1")"
  export "CARGO_TARGET_${name}_LINKER=${clang[0]}"
  # Google Play asks for pages of 16 KB.
  RUSTFLAGS="${RUSTFLAGS:-} -Clink-arg=-Wl,-z,max-page-size=16384" build "$1" libtilefall_c.so
}

macos() {
  build x86_64-apple-darwin libtilefall_c.dylib
  local intel="$result"
  build aarch64-apple-darwin libtilefall_c.dylib
  lipo -create "$intel" "$result" -output "$built/libtilefall_c.dylib"
  result="$built/libtilefall_c.dylib"
}

if [ $# = 0 ]; then
  case "$host" in
  *-apple-*) set -- osx ;;
  *-windows-*) set -- win-x64 ;;
  aarch64-*) set -- linux-arm64 ;;
  *) set -- linux-x64 ;;
  esac
fi

for platform in "$@"; do
  case "$platform" in
  # With the C runtime inside, a player needs no redistributable.
  win-x64) RUSTFLAGS="${RUSTFLAGS:-} -Ctarget-feature=+crt-static" build x86_64-pc-windows-msvc tilefall_c.dll ;;
  osx) macos ;;
  linux-x64) build x86_64-unknown-linux-gnu libtilefall_c.so ;;
  linux-arm64) build aarch64-unknown-linux-gnu libtilefall_c.so ;;
  android-arm64) android aarch64-linux-android aarch64-linux-android ;;
  android-arm) android armv7-linux-androideabi armv7a-linux-androideabi ;;
  android-x64) android x86_64-linux-android x86_64-linux-android ;;
  ios-arm64) build aarch64-apple-ios libtilefall_c.a ;;
  # Rust's way to unwind would have to match that of Unity's own Emscripten.
  browser-wasm) CARGO_PROFILE_SHIPPED_PANIC=abort build wasm32-unknown-emscripten libtilefall_c.a ;;
  *) fail "There is no platform $platform. The platforms are:" \
    "win-x64 osx linux-x64 linux-arm64 android-arm64 android-arm android-x64 ios-arm64 browser-wasm" ;;
  esac
  mkdir -p "target/csharp/runtimes/$platform/native"
  cp "$result" "target/csharp/runtimes/$platform/native/"
  echo "$platform: $(($(wc -c <"$result") / 1024)) KiB"
done
