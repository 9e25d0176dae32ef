// The C interface as C uses and misuses it. .ci/csharp.sh runs this under Valgrind.
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tilefall.h"

#define EXPECT(holds) expect((holds), __LINE__)
#define OK(call) EXPECT((call) == TILEFALL_CODE_OK)
#define SAYS(text) EXPECT(strstr(tilefall_reply(), (text)) != NULL)
#define REFUSED(code, text, call) (EXPECT((call) == TILEFALL_CODE_##code), SAYS(text))

static const char LEVEL[] = "board = [\"?????\", \"?????\", \"?????\", \"?????\", \"?????\"]";
static const char GOALS[] = "board = [\"?????\", \"?????\", \"?????\", \"?????\"]\n"
                            "goals = [{ score = 500 }]\nmoves = 3";
static const char ROOM[] = "######\n#@ $.#\n######";

static void expect(bool holds, int line) {
  if (!holds) {
    fprintf(stderr, "line %d has failed, and the last reply is: %s\n", line, tilefall_reply());
    abort();
  }
}

static TilefallGame started(const char *kind, const char *level) {
  TilefallGame game = 0;
  if (level == NULL) {
    OK(tilefall_standard_level(kind));
  }
  OK(tilefall_start(kind, level ? level : tilefall_reply(), "{\"seed\": 7}", &game));
  return game;
}

static void is_untouched(TilefallGame game) {
  OK(tilefall_played(game));
  EXPECT(strcmp(tilefall_reply(), "") == 0);
}

static void every_game_is_played_saved_and_undone(void) {
  const char *kinds[] = {"match3",   "collapse",     "link",   "bubble",
                         "samegame", "diamond_dash", "sokoban"};
  for (int index = 0; index < 7; index++) {
    TilefallGame game = started(kinds[index], index == 6 ? ROOM : NULL), loaded, copy;
    int64_t score, other;
    bool has_changed;
    char move[512];
    OK(tilefall_kind(game));
    SAYS(kinds[index]);
    OK(tilefall_legal_moves(game));
    EXPECT(sscanf(tilefall_reply(), "%511s", move) == 1);
    OK(tilefall_preview(game, move));
    SAYS("\"cells\":[");
    OK(tilefall_play(game, move));
    SAYS("\"id\":");
    OK(tilefall_clone(game, &copy));
    OK(tilefall_save(copy));
    OK(tilefall_load(tilefall_reply(), false, &loaded));
    OK(tilefall_score(game, &score));
    OK(tilefall_score(loaded, &other));
    EXPECT(score == other);
    OK(tilefall_undo(game, &has_changed));
    EXPECT(has_changed);
    is_untouched(game);
    OK(tilefall_redo(game));
    OK(tilefall_state(game));
    SAYS("\"played\":1,");
    OK(tilefall_view(game));
    OK(tilefall_tile(game, 0));
    SAYS("\"name\":");
    OK(tilefall_free(game) | tilefall_free(loaded) | tilefall_free(copy));
  }
}

static void null_is_an_error_that_changes_nothing(void) {
  TilefallGame game = started("match3", LEVEL), other = 0;
  uint32_t count;
  REFUSED(ARGUMENT, "game is null", tilefall_start(NULL, LEVEL, NULL, &other));
  REFUSED(ARGUMENT, "level is null", tilefall_start("match3", NULL, NULL, &other));
  REFUSED(ARGUMENT, "is null", tilefall_start("match3", LEVEL, NULL, NULL));
  REFUSED(ARGUMENT, "save is null", tilefall_load(NULL, true, &other));
  REFUSED(ARGUMENT, "save is null", tilefall_verify("match3", LEVEL, NULL, NULL, false));
  REFUSED(ARGUMENT, "level is null", tilefall_check("match3", NULL, NULL));
  REFUSED(ARGUMENT, "job is null", tilefall_rate("match3", LEVEL, NULL, NULL));
  REFUSED(ARGUMENT, "move is null", tilefall_play(game, NULL));
  REFUSED(ARGUMENT, "is null", tilefall_clone(game, NULL));
  REFUSED(ARGUMENT, "is null", tilefall_score(game, NULL));
  OK(tilefall_animate(game, NULL));
  REFUSED(ARGUMENT, "is null", tilefall_advance(game, 16, NULL));
  REFUSED(ARGUMENT, "sprites is null", tilefall_sprites(game, NULL, 100, &count));
  EXPECT(other == 0 && tilefall_reply_bytes(NULL) != NULL);
  OK(tilefall_hint(game));
  OK(tilefall_apply(game, tilefall_reply()));
  REFUSED(ARGUMENT, "is null", tilefall_undo(game, NULL));
  REFUSED(ARGUMENT, "is null", tilefall_seek(game, 0, NULL));
  OK(tilefall_state(game));
  SAYS("\"played\":1,");
  OK(tilefall_free(game));
}

static void bad_text_is_an_error_with_its_place(void) {
  TilefallGame game = started("match3", LEVEL), other;
  REFUSED(ARGUMENT, "not UTF-8", tilefall_start("\xff", LEVEL, NULL, &other));
  REFUSED(LEVEL, "line 2: the level is not UTF-8",
          tilefall_start("link", "\ntitle = '\xe9'", NULL, &other));
  REFUSED(LEVEL, "line 2", tilefall_start("link", "board = [\"???\"]\nmovs = 1", NULL, &other));
  REFUSED(SAVE, "from byte 1", tilefall_load("{\xc3", false, &other));
  REFUSED(MOVE, "not UTF-8", tilefall_play(game, "0,0-\xed\xa0\x80"));
  REFUSED(MOVE, "is no move", tilefall_play(game, ""));
  REFUSED(ARGUMENT, "unknown field `sead`", tilefall_start("link", LEVEL, "{\"sead\": 1}", &other));
  REFUSED(ARGUMENT, "missing field `win_rate`", tilefall_tune("link", GOALS, NULL, &other));
  REFUSED(ARGUMENT, "aim: unknown variant", tilefall_solve(game, "best", &other));
  is_untouched(game);
  OK(tilefall_free(game));
}

static void a_short_buffer_is_an_error_and_is_not_overrun(void) {
  TilefallGame game = started("match3", LEVEL);
  uint32_t needed = 0, count = 0;
  REFUSED(ARGUMENT, "not animated", tilefall_sprites(game, NULL, 0, &count));
  OK(tilefall_animate(game, "{\"swap\": {\"ms\": 100, \"easing\": \"linear\"}}"));
  OK(tilefall_hint(game));
  OK(tilefall_play(game, tilefall_reply()));
  REFUSED(ARGUMENT, "a number", tilefall_advance(game, NAN, &count));
  OK(tilefall_advance(game, 25, &count));
  EXPECT(count == 2);
  REFUSED(SHORT_BUFFER, "room for 0", tilefall_sprites(game, NULL, 0, &needed));
  for (uint32_t room = needed - 1; room <= needed; room++) {
    TilefallSprite *sprites = malloc(room * sizeof *sprites);
    TilefallCode code = tilefall_sprites(game, sprites, room, &count);
    EXPECT(count == needed && code == (room < needed ? TILEFALL_CODE_SHORT_BUFFER : 0));
    int swapping = 0;
    for (uint32_t index = 0; code == TILEFALL_CODE_OK && index < count; index++) {
      TilefallSprite it = sprites[index];
      swapping += it.layer == TILEFALL_LAYER_TILE && it.motion == TILEFALL_MOTION_SWAPPING &&
                  fabsf(it.progress - 0.25f) < 0.001f;
    }
    EXPECT(code != TILEFALL_CODE_OK || swapping == 2);
    free(sprites);
  }
  OK(tilefall_free(game));
}

static void a_freed_or_made_up_handle_is_an_error(void) {
  TilefallGame game = started("sokoban", ROOM);
  TilefallJob job;
  bool is_finished = false;
  OK(tilefall_solve(game, "fewest_pushes", &job));
  REFUSED(HANDLE, "is no game", tilefall_hint(job));
  REFUSED(HANDLE, "is no job", tilefall_job_outcome(game));
  OK(tilefall_free(game));
  SAYS("is no job");
  TilefallGame next = started("sokoban", ROOM);
  REFUSED(HANDLE, "freed", tilefall_play(game, "r"));
  REFUSED(HANDLE, "freed", tilefall_free(game));
  REFUSED(HANDLE, "handle 0", tilefall_free(0));
  REFUSED(HANDLE, "is no game", tilefall_save(SIZE_MAX));
  is_untouched(next);
  while (!is_finished) {
    OK(tilefall_job_advance(job, &is_finished));
  }
  OK(tilefall_job_outcome(job));
  SAYS("{\"moves\":[\"r\",\"r\"],\"answer\":\"solved\"}");
  OK(tilefall_free(job) | tilefall_free(next));
}

static void a_job_can_be_left_unfinished(void) {
  TilefallJob job;
  bool is_finished;
  double progress;
  OK(tilefall_rate("match3", GOALS, "{\"games\": 4, \"attempt\": {\"seed\": 2}}", &job));
  OK(tilefall_job_advance(job, &is_finished) | tilefall_job_progress(job, &progress));
  EXPECT(!is_finished && progress == 0.25);
  OK(tilefall_job_outcome(job));
  SAYS("\"games\":1,");
  OK(tilefall_free(job));
}

typedef struct {
  TilefallGame game;
  int played;
} Fighter;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int clashes;

static int clashes_after(int more) {
  pthread_mutex_lock(&lock);
  int sum = clashes += more;
  pthread_mutex_unlock(&lock);
  return sum;
}

// It walks to and fro until the threads have met often enough, or the game is gone.
static void *fight(void *argument) {
  Fighter *self = argument;
  while (clashes_after(0) < 20) {
    TilefallCode code = tilefall_play(self->game, "rl");
    if (code == TILEFALL_CODE_HANDLE) {
      break;
    } else if (code == TILEFALL_CODE_OK) {
      self->played += 2;
      SAYS("\"move\"");
    } else {
      REFUSED(BUSY, "another thread", code);
      clashes_after(1);
    }
  }
  return NULL;
}

static void two_threads_on_one_game_get_errors_and_leave_it_sound(void) {
  for (int is_freed_midway = 0; is_freed_midway < 2; is_freed_midway++) {
    TilefallGame game = started("sokoban", ROOM);
    Fighter first = {.game = game}, second = first;
    pthread_t threads[2];
    clashes = is_freed_midway ? -1000000 : 0;
    EXPECT(pthread_create(&threads[0], NULL, fight, &first) == 0);
    EXPECT(pthread_create(&threads[1], NULL, fight, &second) == 0);
    if (is_freed_midway) {
      while (clashes_after(0) == -1000000) {
      }
      OK(tilefall_free(game));
    }
    EXPECT(pthread_join(threads[0], NULL) == 0 && pthread_join(threads[1], NULL) == 0);
    if (!is_freed_midway) {
      char played[40];
      snprintf(played, sizeof played, "\"played\":%d,", first.played + second.played);
      OK(tilefall_state(game));
      SAYS(played);
      OK(tilefall_free(game));
    }
  }
}

// As the destructor of a global in C++ does.
static TilefallGame lasting;

static void free_at_exit(void) {
  OK(tilefall_hint(lasting) | tilefall_free(lasting));
  EXPECT(tilefall_free(lasting) == TILEFALL_CODE_HANDLE && tilefall_reply() != NULL);
}

int main(void) {
  every_game_is_played_saved_and_undone();
  null_is_an_error_that_changes_nothing();
  bad_text_is_an_error_with_its_place();
  a_short_buffer_is_an_error_and_is_not_overrun();
  a_freed_or_made_up_handle_is_an_error();
  a_job_can_be_left_unfinished();
  two_threads_on_one_game_get_errors_and_leave_it_sound();
  lasting = started("match3", LEVEL);
  EXPECT(atexit(free_at_exit) == 0);
  puts("the C tests have passed");
  return EXIT_SUCCESS;
}
