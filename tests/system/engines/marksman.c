/* One of the four clients of four_clients_test.py, which says what each must do.
 *
 *   marksman ADDRESS MATCH_ID PLAYERS
 */
#include <gasworks.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "frame.h"

static void next_frame(gasworks_client* client) {
  wait_for_next_frame();
  if (gasworks_update(client) != GASWORKS_STATUS_CLOSED) return;
  const gasworks_closure* closure = gasworks_get_closure(client);
  fprintf(stderr, "%s: %s\n", closure->reason, closure->message);
  exit(1);
}

static void play_for(gasworks_client* client, double seconds) {
  for (const double end = seconds_now() + seconds; seconds_now() < end;) next_frame(client);
}

static int has_gathered(gasworks_client* client, uint32_t players) {
  const gasworks_match* match = gasworks_get_match(client);
  uint32_t present = 0;
  gasworks_get_players(client, &present);
  return match != NULL && present == players && strcmp(match->transport, "datagram") == 0;
}

static uint64_t corrections_in_a_walk(gasworks_client* client) {
  const uint64_t before = gasworks_get_match(client)->corrections;
  for (int leg = 0; leg < 4; ++leg) {
    gasworks_set_move(client, leg % 2 == 0 ? 1.0F : -1.0F, 0);
    play_for(client, 0.75);
  }
  gasworks_set_move(client, 0, 0);
  return gasworks_get_match(client)->corrections - before;
}

/* Gives the Target's id, or 0 if it is not to be seen. */
static gasworks_entity_id aim_at_target(gasworks_client* client) {
  const gasworks_id pawn = gasworks_find_id(client, GASWORKS_NAMES_PAWNS, "Target");
  uint32_t count = 0;
  const gasworks_entity* const* entities = gasworks_get_entities(client, &count);
  for (uint32_t i = 0; i < count; ++i) {
    const gasworks_entity* each = entities[i];
    if (each->kind != GASWORKS_ENTITY_ACTOR || each->pawn != pawn) continue;
    gasworks_aim_at(client, each->position.x, each->position.y, each->position.z);
    return each->id;
  }
  return 0;
}

/* Fires until the server has judged a claim on the Target, and says whether it was valid. */
static int shoot(gasworks_client* client) {
  for (uint64_t claim = 0;; next_frame(client)) {
    const gasworks_entity_id target = aim_at_target(client);
    uint32_t count = 0;
    const gasworks_event* const* events = gasworks_get_events(client, &count);
    for (uint32_t i = 0; i < count; ++i) {
      const gasworks_event* event = events[i];
      if (event->kind == GASWORKS_EVENT_TARGET_DATA_SENT) {
        if (claim == 0 && target != 0 && event->other == target) claim = event->key;
      } else if (event->kind == GASWORKS_EVENT_TARGET_DATA_JUDGED && event->key == claim) {
        return strcmp(event->result, "valid") == 0;
      } else if (event->kind == GASWORKS_EVENT_ABILITY_UNDONE && event->key == claim) {
        claim = 0;
      }
    }
  }
}

int main(int argc, char** argv) {
  if (argc != 4) {
    fprintf(stderr, "usage: marksman ADDRESS MATCH_ID PLAYERS\n");
    return 2;
  }
  const gasworks_options options = {.size = sizeof options,
                                    .address = argv[1],
                                    .match_id = argv[2],
                                    .display_name = "C",
                                    .simulated_latency = 0.15F};
  gasworks_client* client = gasworks_connect(&options);
  while (!has_gathered(client, (uint32_t)atoi(argv[3]))) next_frame(client);
  play_for(client, 1);
  const uint64_t corrections = corrections_in_a_walk(client);

  gasworks_press(client, "Input.Fire");
  int hit = 0;
  for (; !hit; next_frame(client)) hit = shoot(client);
  gasworks_release(client, "Input.Fire");

  const gasworks_match* match = gasworks_get_match(client);
  printf("{\"predicting\": %s, \"transport\": \"%s\", \"corrections\": %u, \"hit\": %s}\n",
         match->predicting ? "true" : "false", match->transport, (unsigned)corrections,
         hit ? "true" : "false");
  fflush(stdout);
  while (gasworks_update(client) != GASWORKS_STATUS_CLOSED) wait_for_next_frame();
  gasworks_destroy(client);
  return 0;
}
