#!/usr/bin/env bash
# Fails on each break of the last release's API that the newest section of CHANGELOG.md does not name.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

release=ba63ac9
# Rustdoc's JSON is unstable, and the tool reads that of only a few releases. Raise these two together.
rust=1.95.0
tool=0.51.0

installed="$tools/semver-checks-$tool"
# Its own debug profile optimises every dependency, which costs far more than one run saves.
[ -x "$installed/bin/cargo-semver-checks" ] ||
  with_rust $rust cargo install cargo-semver-checks --version $tool --locked --root "$installed" \
    --debug --config 'profile.dev.package."*".opt-level=0' --config profile.dev.debug=false

# Before 1.0 a new minor version may break anything, so the tool is told to allow only additions.
report="$PWD/target/semver-checks.txt"
mkdir -p target
status=0
with_rust $rust "$installed/bin/cargo-semver-checks" semver-checks --baseline-rev $release \
  --release-type minor --all-features --color never >"$report" || status=$?
[ $status = 0 ] || [ $status = 100 ] || fail "cargo-semver-checks could not compare the two versions"

# Prints what each finding is about, as `Type::member` or as an item's own name.
broken_names() {
  sed -n '/^Failed in:/,/^$/s/^  //p' "$report" | sed -E '
    s/[<>]//g
    s/^[a-z ]+ (\w+) (of|in) (struct|variant|trait) ([A-Za-z0-9_:]+).*/\4::\1/
    s/^((associated|constant|[Ee]num|feature|field|function|method|mod|static|[Ss]truct|trait|type|variant) )+//
    s/[ ,].*//
    s/[.:]+/::/g
    s/^([a-z0-9_]+::)+//' | sort -u
}

# A name counts if one line has each of its parts in code spans, as in `Rules::{jelly, covers}`.
spans="$(awk '/^## / { section++ } section == 1' CHANGELOG.md | sed -E 's/[^`]*(`[^`]*`)?/\1/g')"
names="$(broken_names)"
[ $status = 0 ] || [ -n "$names" ] || fail "the breaks in $report could not be read"
missing=()
for name in $names; do
  lines="$spans"
  for part in ${name//::/ }; do lines="$(grep -wF -- "$part" <<<"$lines" || true)"; done
  [ -n "$lines" ] || missing+=("$name")
done
[ ${#missing[@]} = 0 ] || fail "CHANGELOG.md does not name these breaks, which $report explains:" "${missing[@]}"
echo "CHANGELOG.md names all $(wc -w <<<"$names") breaks"
