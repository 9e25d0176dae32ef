#!/usr/bin/env bash
# Packages the crate, and uses it as a stranger would. With --test, also runs the package's own tests.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

[[ "$*" =~ ^(--test)?$ ]] || fail "usage: .ci/package.sh [--test]"
has git || fail "this check needs \`git\` on the path."

max_file_kib=64
max_package_kib=1280

scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
# Not the checkout's own folder: cargo would take the package's builds for the checkout's.
export CARGO_TARGET_DIR="$PWD/target/packaged"

echo "-- cargo package"
# The checks below build it.
cargo package --locked --no-verify --allow-dirty --color never 2>&1 | tee "$scratch/log"
# The crate has no address to give.
if grep '^warning' "$scratch/log" | grep -v 'manifest has no documentation, homepage or repository'; then
  fail "cargo package gave the warnings above"
fi

echo "-- its files"
name="tilefall-$(cargo pkgid | sed 's/.*[#@]//')"
archive="$CARGO_TARGET_DIR/package/$name.crate"
package="$scratch/$name"
# Fresh times, or cargo would reuse the build of an earlier package.
tar -xzmf "$archive" -C "$scratch"

for file in README.md CHANGELOG.md LICENSE-MIT LICENSE-APACHE $(find src -type f) docs/*.md; do
  [ -f "$package/$file" ] || fail "the package lacks $file"
done
# Any other file may be data or a picture. Add it here only if it is the project's own.
expected=(
  'Cargo\.(toml|toml\.orig|lock)' '\.cargo_vcs_info\.json' '(README|CHANGELOG)\.md' 'LICENSE-(MIT|APACHE)'
  '(src|tests|examples|benches)/.*\.rs' 'docs/.*\.md' 'docs/charts/[^/]*\.svg' 'benches/report\.py'
  'examples/levels/(bubble\.txt|(collapse|link|match3)(-campaign)?\.toml|sokoban\.sok)' 'src/samegame/solver/weights\.bin'
  'tests/(digests|feature_pins|match3_pins)/pinned\.txt' 'tests/feature_pins/setups\.toml'
  'tests/play/format-[0-9]+(-[0-9.]+)?/[^/]*\.(json|postcard)' 'tests/play/release-[0-9.]+/[^/]*\.(json|txt)'
)
files="$(cd "$package" && find . -type f | cut -c3-)"
strays="$(grep -vxEf <(printf '%s\n' "${expected[@]}") <<<"$files" || true)"
[ -z "$strays" ] || fail "the package holds files that .ci/package.sh does not expect:" "$strays"
large="$(cd "$package" && find . -type f -size +${max_file_kib}k ! -name weights.bin)"
[ -z "$large" ] || fail "the package holds files of over $max_file_kib KiB:" "$large"
kib=$(($(wc -c <"$archive") / 1024))
[ $kib -le $max_package_kib ] || fail "the package takes $kib KiB, and may take $max_package_kib"
echo "$(wc -l <<<"$files") files, $kib KiB"

echo "-- its examples, tests and benchmarks"
# In the checkout's folder the dependencies are checked already. A wrapper gives the package's own builds other names.
checked="$PWD/target"
(cd "$package" && CARGO_TARGET_DIR="$checked" RUSTC_WORKSPACE_WRAPPER=env cargo check --locked --all-targets)
[ $# = 0 ] || (cd "$package" && cargo test --locked --no-fail-fast)

# run_readme_example NAME CARGO ADD ARGUMENT...
run_readme_example() (
  cargo new -q --vcs none "$scratch/$1"
  cd "$scratch/$1"
  awk '/^```rust/ { inside = 1; next } inside && /^```/ { exit } inside' "$package/README.md" >src/main.rs
  [ -s src/main.rs ] || fail "README.md has no Rust example"
  cargo add -q tilefall "${@:2}"
  cargo run -q >"../$1.txt"
)

echo "-- the README's example, from the package"
run_readme_example from-package --path "$package"
[ -s "$scratch/from-package.txt" ] || fail "the README's example printed nothing"
head -n 3 "$scratch/from-package.txt"

echo "-- the README's example, from a git URL"
# A repository of the files as they are now, committed or not.
repository="$scratch/tilefall.git"
git init -q --bare "$repository"
snapshot=(git --git-dir "$repository" --work-tree . -c user.name=check -c user.email= -c commit.gpgsign=false)
"${snapshot[@]}" add --all
"${snapshot[@]}" commit -q --no-verify -m Snapshot
run_readme_example from-git --git "file://$repository"
diff "$scratch/from-package.txt" "$scratch/from-git.txt" || fail "the two runs printed different things"
echo "the same output"
