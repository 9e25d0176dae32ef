#!/usr/bin/env bash
# Builds the npm package into target/packages, and tests it.
# With `installed`, uses that package from projects outside the checkout, in Node and in Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/bindings.sh

[[ "$*" =~ ^(installed)?$ ]] || fail "usage: .ci/js.sh [installed]"

apt_program npm nodejs npm
cd bindings/js

if [ $# = 1 ]; then
  apt_program chromium chromium
  exec npm run test:installed
fi

npm ci --no-audit --no-fund
npm run build
npm run lint
npm test
mkdir -p "$packages"
cp "$(npm pack --silent)" "$packages"
