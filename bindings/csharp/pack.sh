#!/usr/bin/env bash
# Packs the C# source, this machine's native library and those that native.sh has built for others,
# into target/packages: pack.sh [nuget] [unity]
set -euo pipefail
cd "$(dirname "$0")"

root="$(cd ../.. && pwd)"
runtimes="$root/target/csharp/runtimes"
packages="$root/target/packages"
version="$(sed -n 's/^version = "\(.*\)"/\1/p' ../Cargo.toml)"

nuget() { dotnet pack Tilefall --configuration Release -p:Version="$version" --output "$packages"; }

# platform_entry NAME IS-ENABLED [SETTING...]
platform_entry() {
  printf '  - first:\n      %s\n    second:\n      enabled: %s\n      settings:\n' "$1" "$2"
  printf '        %s\n' "${@:3}"
}

# plug_in PLATFORM UNITY-PLATFORM CPU [EDITOR-OS]: copies a library, and tells Unity where it is of use.
plug_in() {
  [ -d "$runtimes/$1" ] || return 0
  local library=("$runtimes/$1/native"/*) is_in_editor=$(($# > 3))
  local copy="Runtime/Plugins/$1/${library[0]##*/}"
  mkdir -p "${copy%/*}"
  cp "${library[0]}" "$copy"
  {
    meta "$copy"
    printf 'PluginImporter:\n  serializedVersion: 2\n  platformData:\n'
    platform_entry "Any: " 0 "{}"
    platform_entry "Editor: Editor" $is_in_editor "CPU: $3" "DefaultValueInitialized: true" "OS: ${4:-AnyOS}"
    platform_entry "$2" 1 "CPU: $3"
  } >"$copy.meta"
}

# An id comes from the path, so that an update keeps what refers to it.
meta() { printf 'fileFormatVersion: 2\nguid: %s\n' "$(git hash-object --stdin <<<"com.tilefall.rules/$1" | cut -c1-32)"; }

unity() (
  local package="$root/target/csharp/unity/package"
  rm -rf "$package"
  mkdir -p "$package"
  cp -R Unity/. README.md ../c/LICENSE-* "$package"
  sed "s/VERSION/$version/" Unity/package.json >"$package/package.json"
  tar -C Tilefall -cf - --exclude '*.csproj' --exclude bin --exclude obj . | tar -C "$package/Runtime" -xf -
  cd "$package"
  plug_in win-x64 "Standalone: Win64" x86_64 Windows
  plug_in osx "Standalone: OSXUniversal" AnyCPU OSX
  plug_in linux-x64 "Standalone: Linux64" x86_64 Linux
  plug_in android-arm64 "Android: Android" ARM64
  plug_in android-arm "Android: Android" ARMv7
  plug_in android-x64 "Android: Android" X86_64
  plug_in ios-arm64 "iPhone: iOS" AnyCPU
  plug_in browser-wasm "WebGL: WebGL" AnyCPU
  # In a package that it cannot write to, Unity ignores whatever has no meta file.
  find . -mindepth 1 -name 'Samples~' -prune -o ! -name '*.meta' -print | sort | while read -r path; do
    if [ -d "$path" ]; then
      { meta "${path#./}" && echo "folderAsset: yes"; } >"$path.meta"
    elif [ ! -e "$path.meta" ]; then
      meta "${path#./}" >"$path.meta"
    fi
  done
  tar -C .. -czf "$packages/com.tilefall.rules-$version.tgz" package
  echo "$packages/com.tilefall.rules-$version.tgz"
)

[ $# -gt 0 ] || set -- nuget unity
[[ "$*" =~ ^((nuget|unity) ?)+$ ]] || { echo "usage: pack.sh [nuget] [unity]" >&2 && exit 1; }
./native.sh
mkdir -p "$packages"
for kind in "$@"; do "$kind"; done
