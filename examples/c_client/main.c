/* Joins the arena through the C ABI, shoots the nearest enemy, and waits for the server's verdict.
 *
 *   cc main.c -I ../../client/c -L ../../build -lgasworks_client -o c_client
 *   LD_LIBRARY_PATH=../../build ./c_client [ADDRESS]
 */
#include <gasworks.h>
#include <stdio.h>
#include <string.h>
#include <threads.h>

static float distance_squared(gasworks_vector a, gasworks_vector b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static void aim_at_nearest_enemy(gasworks_client* client) {
  uint32_t count = 0;
  const gasworks_entity* const* entities = gasworks_get_entities(client, &count);
  const gasworks_entity* self = entities[0];
  const gasworks_entity* nearest = NULL;
  for (uint32_t i = 1; i < count; ++i) {
    const gasworks_entity* other = entities[i];
    if (other->kind != GASWORKS_ENTITY_ACTOR || (other->team != 0 && other->team == self->team))
      continue;
    if (nearest == NULL || distance_squared(other->position, self->position) <
                               distance_squared(nearest->position, self->position)) {
      nearest = other;
    }
  }
  if (nearest != NULL) {
    gasworks_aim_at(client, nearest->position.x, nearest->position.y, nearest->position.z);
  }
}

int main(int argc, char** argv) {
  gasworks_options options = {.size = sizeof options, .display_name = "C"};
  options.address = argc > 1 ? argv[1] : "127.0.0.1:7777";
  gasworks_client* client = gasworks_connect(&options);

  int firing = 0;
  int confirmed = 0;
  uint64_t hit_key = 0;
  for (int32_t status; (status = gasworks_update(client)) != GASWORKS_STATUS_CLOSED;) {
    if (status == GASWORKS_STATUS_PLAYING) {
      aim_at_nearest_enemy(client);
      if (!firing) firing = gasworks_press(client, "Input.Attack");
    }

    uint32_t count = 0;
    const gasworks_event* const* events = gasworks_get_events(client, &count);
    for (uint32_t i = 0; i < count && !confirmed; ++i) {
      const gasworks_event* event = events[i];
      const char* ability = gasworks_get_name(client, GASWORKS_NAMES_ABILITIES, event->id);
      if (event->kind == GASWORKS_EVENT_TARGET_DATA_SENT && event->other != 0 && hit_key == 0) {
        printf("predicted: %s hits entity %u\n", ability, event->other);
        hit_key = event->key;
      } else if (event->kind == GASWORKS_EVENT_TARGET_DATA_JUDGED && event->key == hit_key) {
        printf("server: %s is %s\n", ability, event->result);
        confirmed = strcmp(event->result, "valid") == 0;
        hit_key = 0;
        if (confirmed) gasworks_leave(client);
      }
    }
    thrd_sleep(&(struct timespec){.tv_nsec = 16000000}, NULL);
  }

  if (!confirmed) fprintf(stderr, "%s\n", gasworks_get_closure(client)->message);
  gasworks_destroy(client);
  return confirmed ? 0 : 1;
}
