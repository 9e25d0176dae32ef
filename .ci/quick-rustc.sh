#!/usr/bin/env bash
# Runs rustc for `cargo test`: it optimises the library well, and the examples and most tests not at all.
# Their time goes into the library, and a profile cannot tell them from it.
case " $* " in
  *" --crate-name tilefall "*" opt-level=1 "*) exec "$@" -C opt-level=2 -C codegen-units=4 ;;
  *" --crate-name tilefall "* | *" --crate-name region_limits "*) exec "$@" ;;
  *" --crate-name "*) exec "$@" -C opt-level=0 ;;
  *) exec "$@" ;;
esac
