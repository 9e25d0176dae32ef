#!/usr/bin/env bash
# Builds each game for a Cortex-M0, plays it in QEMU, and prints what it took, in bytes.
set -euo pipefail
cd "$(dirname "$0")"
cargo build --release --target-dir target

echo "| Game | Flash | Heap | Stack |"
echo "|---|---:|---:|---:|"
for game in samegame diamond_dash match3 bubble sokoban; do
  program="target/thumbv6m-none-eabi/release/$game"
  flash=$(size "$program" | awk 'NR == 2 { print $1 + $2 }')
  result=$(timeout 120 qemu-system-arm -machine mps2-an385 -display none -semihosting -kernel "$program" 2>&1)
  read -r heap stack _ <<<"$result"
  echo "| $game | $flash | $heap | $stack |"
done
