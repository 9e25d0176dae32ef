#!/usr/bin/env bash
# Races this checkout against the first release, or another commit: benches/release/run.sh [COMMIT]
# With CARGO_COMMAND set, runs that in place of the race.
set -euo pipefail
cd "$(dirname "$0")/../.."

rm -rf target/earlier
mkdir -p target/earlier
git archive "${1:-76ce258}" src | tar -xm -C target/earlier
# Cargo will not have two packages of one name and version, and only the library is wanted.
git show "${1:-76ce258}:Cargo.toml" |
  sed -e 's/^version = .*/version = "0.0.0"/' -e '/^\[dev-dependencies\]/,$d' >target/earlier/Cargo.toml
cd benches/release
cargo ${CARGO_COMMAND:-run -q --release}
