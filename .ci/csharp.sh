#!/usr/bin/env bash
# Tests the C interface, packs the C# packages into target/packages, and uses them outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/bindings.sh

apt_program cc gcc
apt_program c++ g++
apt_program valgrind valgrind
apt_program clang-format clang-format
apt_program shellcheck shellcheck
# Later SDKs must download what a build for .NET Standard needs.
if ! dotnet --version 2>/dev/null | grep -q '^8\.'; then
  conda_program dotnet-8 lib/dotnet/dotnet dotnet-sdk=8
  export DOTNET_ROOT="$tools/dotnet-8/lib/dotnet"
fi
has mono || conda_program mono bin/mono mono
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
root="$PWD"

echo "-- formats and lints"
clang-format --dry-run -Werror bindings/c/*/*.c
shellcheck bindings/csharp/*.sh
dotnet format whitespace bindings/csharp --folder --verify-no-changes

echo "-- C"
rm -rf target/csharp/runtimes
bindings/csharp/native.sh
shipped="$CARGO_TARGET_DIR/shipped"
strict=(-g -Wall -Wextra -pedantic -Werror -I bindings/c/include)
cc -std=c99 "${strict[@]}" bindings/c/tests/interface.c -L "$shipped" -ltilefall_c -pthread -o "$scratch/tests"
LD_LIBRARY_PATH="$shipped" "$scratch/tests"
LD_LIBRARY_PATH="$shipped" valgrind -q --error-exitcode=1 --fair-sched=yes --leak-check=full \
  --show-leak-kinds=all --errors-for-leak-kinds=all "$scratch/tests"
c++ "${strict[@]}" -x c++ bindings/c/examples/match3.c -x none "$shipped/libtilefall_c.a" -o "$scratch/match3"
"$scratch/match3" | tail -n 1 | grep '"status":"won"'

echo "-- C#"
write_samples
for project in Tests Bench; do dotnet build "bindings/csharp/$project" --configuration Release --verbosity quiet; done
for runtime in dotnet mono; do $runtime target/csharp/bin/Tests/release/Tests.dll; done

echo "-- the packages"
rm -f "$packages"/Tilefall.*.nupkg "$packages"/com.tilefall.*.tgz
bindings/csharp/pack.sh
code_blocks csharp "$scratch/blocks" .cs bindings/csharp/README.md docs/unity.md
(
  cd "$scratch"
  # Or NuGet would keep the first package that it saw of this version.
  export NUGET_PACKAGES="$scratch/cache"
  echo "<configuration><packageSources><clear/><add key='ours' value='$packages'/></packageSources></configuration>" >nuget.config
  dotnet new console --name Empty >/dev/null
  dotnet add Empty package Tilefall >/dev/null
  for block in blocks/*.cs; do
    cp "$block" Empty/Program.cs
    dotnet run --project Empty -p:TreatWarningsAsErrors=true | tail -n 1 | grep .
  done
  cp "$root/bindings/csharp/Example/Program.cs" Empty
  printf 'nonsense\nr\nundo\nrr\n' | dotnet run --project Empty sokoban <(printf '######\n#@ $.#\n######\n') | grep 'Won with'

  # As Unity does, compile the package's source, here for iOS.
  tar -xzf "$packages"/com.tilefall.*.tgz
  lacking="$(find package -mindepth 1 -name 'Samples~' -prune -o ! -name '*.meta' ! -exec test -e {}.meta \; -print)"
  [ -z "$lacking" ] || fail "these have no meta file: $lacking"
  [ -z "$(grep -rh '^guid: ' --include '*.meta' package | sort | uniq -d)" ] || fail "two assets have one id"
  ls package/Runtime/Plugins/*/*tilefall_c.*
  cp "$root/bindings/csharp/Directory.Build.props" package/Runtime
  echo '<Project Sdk="Microsoft.NET.Sdk"/>' >package/Runtime/Runtime.csproj
  dotnet build package/Runtime --verbosity quiet --output ios -p:Nullable=disable -p:ArtifactsPath="$scratch/built" \
    -p:DefineConstants=UNITY_IOS
  grep -q __Internal ios/Runtime.dll
)
