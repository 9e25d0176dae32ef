#!/usr/bin/env bash
# Runs rustc for `cargo test`, without optimising the examples and most of the tests.
# Their time goes into the library, and a profile cannot tell them from it.
case " $* " in
  *" --crate-name tilefall "* | *" --crate-name region_"*) exec "$@" ;;
  *" --crate-name "*) exec "$@" -C opt-level=0 ;;
  *) exec "$@" ;;
esac
