#!/usr/bin/env bash
# Checks the studio, and builds its page into target/packages/studio.
# With `used`, does a designer's work on that page in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/toolchains.sh

[[ "$*" =~ ^(used)?$ ]] || fail "usage: .ci/studio.sh [used]"

apt_program npm nodejs npm
if [ $# = 1 ]; then
  apt_program chromium chromium
  # The program's own tests leave this build behind.
  cargo test --no-run --locked --manifest-path apps/cli/Cargo.toml --target-dir target/side
  exec npm run test:browser --prefix apps/studio
fi

[ -d bindings/js/dist ] || .ci/js.sh
cd apps/studio
npm ci --no-audit --no-fund
npm run lint
npm test
npm run build
rm -rf ../../target/packages/studio
mkdir -p ../../target/packages
cp -r dist ../../target/packages/studio
