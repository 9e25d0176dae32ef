// Plays a match-3 level by its hints, and verifies the save as a server would.
#include <stdio.h>
#include <stdlib.h>

#include "tilefall.h"

static const char LEVEL[] = "board = [\"??????\", \"??????\", \"??????\", \"??????\", \"?====?\"]\n"
                            "goals = ['crates']\n"
                            "moves = 15\n";
static const char ATTEMPT[] = "{\"seed\": 7}";

static void check(TilefallCode code) {
  if (code != TILEFALL_CODE_OK) {
    fprintf(stderr, "%s\n", tilefall_reply());
    exit(EXIT_FAILURE);
  }
}

int main(void) {
  TilefallGame game;
  check(tilefall_start("match3", LEVEL, ATTEMPT, &game));

  TilefallStatus status = TILEFALL_STATUS_PLAYING;
  while (status == TILEFALL_STATUS_PLAYING) {
    check(tilefall_hint(game));
    const char *move = tilefall_reply();
    printf("%s: ", move);
    check(tilefall_play(game, move));
    printf("%.60s...\n", tilefall_reply());
    check(tilefall_status(game, &status));
  }

  check(tilefall_save(game));
  check(tilefall_verify("match3", LEVEL, tilefall_reply(), ATTEMPT, false));
  printf("%s\n", tilefall_reply());
  check(tilefall_free(game));
  return EXIT_SUCCESS;
}
