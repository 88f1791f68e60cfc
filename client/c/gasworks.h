/* The predicting client SDK as a C ABI, for any engine. Link libgasworks_client.
 *
 * It mirrors client/cpp, whose headers explain each value. The ABI is stable: later releases only
 * add functions, constants, and fields at the end of a struct. So every list is an array of
 * pointers. Ignore a kind of event or entity that you do not know.
 *
 * Use a client from one thread at a time. Nothing blocks, calls back or throws. Text is UTF-8, and
 * is copied on the way in. All that is returned by pointer is the client's, and lasts until its
 * next gasworks_update. A null client acts as one that is closed.
 *
 * Lengths are centimetres in Unreal's frame (X forward, Y right, Z up), angles degrees and times
 * seconds. An int32_t that says yes or no is 1 or 0. */
#ifndef GASWORKS_H
#define GASWORKS_H

#include <stdint.h>

#if defined(_WIN32) && defined(GASWORKS_BUILDING_LIBRARY)
#define GASWORKS_API __declspec(dllexport)
#elif defined(_WIN32)
#define GASWORKS_API __declspec(dllimport)
#else
#define GASWORKS_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): this is C. */

typedef struct gasworks_client gasworks_client;

/* A name's place in the pack. Ids differ between packs. */
typedef uint32_t gasworks_id;
#define GASWORKS_NO_ID 0xFFFFFFFFu
/* An actor, a projectile or an area. 0 is none. */
typedef uint32_t gasworks_entity_id;

typedef struct gasworks_vector {
  float x, y, z;
} gasworks_vector;

typedef struct gasworks_aim {
  float yaw, pitch;
} gasworks_aim;

/* ---- Joining and leaving ---- */

/* Zero it and set `size`. Zero and null are always the default. */
typedef struct gasworks_options {
  /* sizeof(gasworks_options) */
  uint32_t size;
  uint32_t team;
  /* HOST:PORT or grpcs://HOST:PORT for gRPC; ws://HOST:PORT or wss://HOST:PORT for WebSocket. */
  const char* address;
  /* PEM text. The default is the system's. */
  const char* root_certificates;
  const char* token;
  const char* player_id;
  const char* match_id;
  const char* pawn;
  const char* display_name;
  int32_t without_prediction;
  float timeout;
  /* A worse network than the real one, for trying a game out. */
  float simulated_latency;
  float simulated_jitter;
} gasworks_options;

enum {
  GASWORKS_STATUS_JOINING = 0,
  GASWORKS_STATUS_PLAYING = 1,
  GASWORKS_STATUS_RECONNECTING = 2,
  GASWORKS_STATUS_CLOSED = 3
};

typedef struct gasworks_closure {
  /* The server's, such as "left" or "match_full"; or the client's own: "unreachable",
   * "connection_lost", "bad_response" or "fault". */
  const char* reason;
  const char* message;
  int32_t retryable;
} gasworks_closure;

/* Such as "0.1.0". */
GASWORKS_API const char* gasworks_version(void);
/* Starts to join. Null only if `options` is null or its size is not set, or memory has run out. */
GASWORKS_API gasworks_client* gasworks_connect(const gasworks_options* options);
/* Gives up the pawn. Keep calling gasworks_update until the status is GASWORKS_STATUS_CLOSED. */
GASWORKS_API void gasworks_leave(gasworks_client* client);
GASWORKS_API void gasworks_destroy(gasworks_client* client);

/* Once a frame. Returns the status. */
GASWORKS_API int32_t gasworks_update(gasworks_client* client);
/* Null unless the status is GASWORKS_STATUS_CLOSED. */
GASWORKS_API const gasworks_closure* gasworks_get_closure(gasworks_client* client);

/* ---- Names ---- */

enum {
  GASWORKS_NAMES_TAGS = 0,
  GASWORKS_NAMES_ATTRIBUTES = 1,
  GASWORKS_NAMES_EFFECTS = 2,
  GASWORKS_NAMES_ABILITIES = 3,
  GASWORKS_NAMES_ITEMS = 4,
  GASWORKS_NAMES_MONTAGES = 5,
  GASWORKS_NAMES_PAWNS = 6
};

/* Ids run from 0 with no gaps. Null past the last one. */
GASWORKS_API const char* gasworks_get_name(gasworks_client* client, int32_t list, gasworks_id id);
/* Without regard to case. GASWORKS_NO_ID if there is no such name. */
GASWORKS_API gasworks_id gasworks_find_id(gasworks_client* client, int32_t list, const char* name);

/* ---- Input ---- */

/* In world space. Each stands until it is set again. */
GASWORKS_API void gasworks_set_move(gasworks_client* client, float x, float y);
GASWORKS_API void gasworks_set_aim(gasworks_client* client, float yaw, float pitch);
/* From the player's eyes to a point. */
GASWORKS_API void gasworks_aim_at(gasworks_client* client, float x, float y, float z);

/* Each returns 0, and does nothing, if the client is not playing or the pack has no such name.
 * While it reconnects, gasworks_press and gasworks_release still count. */
GASWORKS_API int32_t gasworks_press(gasworks_client* client, const char* input_tag);
GASWORKS_API int32_t gasworks_release(gasworks_client* client, const char* input_tag);
GASWORKS_API int32_t gasworks_activate(gasworks_client* client, const char* ability);
GASWORKS_API int32_t gasworks_cancel_ability(gasworks_client* client, const char* ability);
GASWORKS_API int32_t gasworks_confirm_targeting(gasworks_client* client);
GASWORKS_API int32_t gasworks_cancel_targeting(gasworks_client* client);

/* The client makes target data from the aim. Each of these puts the player's own choice in place of
 * the next that it makes for the ability. A list may hold up to 256. */
GASWORKS_API int32_t gasworks_choose_actors(gasworks_client* client, const char* ability,
                                            const gasworks_entity_id* actors, uint32_t count);
GASWORKS_API int32_t gasworks_choose_location(gasworks_client* client, const char* ability, float x,
                                              float y, float z);
GASWORKS_API int32_t gasworks_choose_enum(gasworks_client* client, const char* ability,
                                          const char* value);
GASWORKS_API int32_t gasworks_choose_slot(gasworks_client* client, const char* ability,
                                          uint32_t slot);
GASWORKS_API int32_t gasworks_choose_struct(gasworks_client* client, const char* ability,
                                            const char* const* names, const double* values,
                                            uint32_t count);

/* ---- What happened in the last update ---- */

/* client/cpp/event.h says which fields each kind sets, and which list its `id` is in. */
enum {
  GASWORKS_EVENT_ENTITY_ADDED = 0,
  GASWORKS_EVENT_ENTITY_REMOVED = 1,
  GASWORKS_EVENT_ATTRIBUTE_CHANGED = 2,
  GASWORKS_EVENT_TAG_ADDED = 3,
  GASWORKS_EVENT_TAG_REMOVED = 4,
  GASWORKS_EVENT_CUE_ADDED = 5,
  GASWORKS_EVENT_CUE_REMOVED = 6,
  GASWORKS_EVENT_CUE_EXECUTED = 7,
  GASWORKS_EVENT_MONTAGE_STARTED = 8,
  GASWORKS_EVENT_MONTAGE_JUMPED = 9,
  GASWORKS_EVENT_MONTAGE_STOPPED = 10,
  GASWORKS_EVENT_ABILITY_ACTIVATED = 11,
  GASWORKS_EVENT_CUE_UNDONE = 12,
  GASWORKS_EVENT_MONTAGE_UNDONE = 13,
  GASWORKS_EVENT_ABILITY_UNDONE = 14,
  GASWORKS_EVENT_ACTIVATION_JUDGED = 15,
  GASWORKS_EVENT_TARGET_DATA_SENT = 16,
  GASWORKS_EVENT_TARGET_DATA_JUDGED = 17,
  GASWORKS_EVENT_KILL = 18,
  GASWORKS_EVENT_SERVER_DRAINING = 19
};

typedef struct gasworks_event {
  /* Tells one activation from another. */
  uint64_t key;
  /* "ok" or "valid", or else the reason. Never null. */
  const char* result;
  int32_t kind;
  gasworks_entity_id entity;
  gasworks_entity_id other;
  gasworks_id id;
  float value;
  gasworks_vector location;
  /* `value`, before it was rounded to a float. */
  double exact_value;
} gasworks_event;

/* Like every list below, it sets `count` and returns an array of that length. */
GASWORKS_API const gasworks_event* const* gasworks_get_events(gasworks_client* client,
                                                              uint32_t* count);

/* ---- What to draw ---- */

enum { GASWORKS_ENTITY_ACTOR = 0, GASWORKS_ENTITY_PROJECTILE = 1, GASWORKS_ENTITY_AREA = 2 };

typedef struct gasworks_entity {
  gasworks_entity_id id;
  int32_t kind;
  uint32_t team;
  gasworks_vector position;
  gasworks_aim aim;
  /* Of an actor's capsule, a projectile or an area. */
  float radius;
  /* Of an actor. */
  float half_height;
  gasworks_id pawn;
  gasworks_id item;
  gasworks_id montage;
  float montage_position;
  float montage_rate;
  /* Of a projectile or an area. */
  gasworks_entity_id owner;
  gasworks_id ability;
} gasworks_entity;

/* The player's own pawn comes first. */
GASWORKS_API const gasworks_entity* const* gasworks_get_entities(gasworks_client* client,
                                                                 uint32_t* count);
/* 0, leaving `value`, if the entity lacks it or the player may not know it. */
GASWORKS_API int32_t gasworks_get_attribute(gasworks_client* client, gasworks_entity_id entity,
                                            const char* attribute, float* value);
/* The same, not rounded: a float skips whole numbers past 16,777,216. Use it for currencies. */
GASWORKS_API int32_t gasworks_get_exact_attribute(gasworks_client* client,
                                                  gasworks_entity_id entity, const char* attribute,
                                                  double* value);
/* Whether it holds the tag or one of its children. */
GASWORKS_API int32_t gasworks_has_tag(gasworks_client* client, gasworks_entity_id entity,
                                      const char* tag);

typedef struct gasworks_ability {
  gasworks_id ability;
  uint32_t level;
  /* The first input tag that is bound to it. */
  gasworks_id input;
  int32_t active;
  uint32_t charges;
  float cooldown_left;
  float cooldown_duration;
} gasworks_ability;

typedef struct gasworks_effect {
  gasworks_id effect;
  uint32_t stacks;
  /* Negative if it lasts until it is removed. */
  float time_left;
  int32_t inhibited;
  gasworks_entity_id source;
} gasworks_effect;

typedef struct gasworks_item {
  gasworks_id item;
  uint32_t slot;
  int32_t equipped;
} gasworks_item;

/* Targeting that waits to be confirmed, with what confirming now would pick. */
typedef struct gasworks_target_preview {
  const gasworks_entity_id* actors;
  uint32_t actor_count;
  gasworks_id ability;
  int32_t has_location;
  gasworks_vector location;
} gasworks_target_preview;

/* The player's own. */
GASWORKS_API const gasworks_ability* const* gasworks_get_abilities(gasworks_client* client,
                                                                   uint32_t* count);
GASWORKS_API const gasworks_effect* const* gasworks_get_effects(gasworks_client* client,
                                                                uint32_t* count);
GASWORKS_API const gasworks_item* const* gasworks_get_inventory(gasworks_client* client,
                                                                uint32_t* count);
GASWORKS_API const gasworks_target_preview* const* gasworks_get_targeting(gasworks_client* client,
                                                                          uint32_t* count);
/* An attribute such as "item.Clip", of the item in a slot. */
GASWORKS_API int32_t gasworks_get_item_attribute(gasworks_client* client, uint32_t slot,
                                                 const char* attribute, float* value);
GASWORKS_API int32_t gasworks_get_exact_item_attribute(gasworks_client* client, uint32_t slot,
                                                       const char* attribute, double* value);

typedef struct gasworks_player {
  /* Another player typed this: show it as text, never as markup. */
  const char* display_name;
  gasworks_entity_id entity;
  uint32_t team;
  int32_t score;
  int32_t connected;
} gasworks_player;

typedef struct gasworks_match {
  double time;
  /* Negative if there is no limit. */
  double time_left;
  uint64_t corrections;
  /* Together, these two bring the player back to this pawn. */
  const char* player_id;
  const char* match_id;
  /* Empty for a bare floor. */
  const char* level;
  /* Null until the match has ended. With no winner of either kind, it was a draw. */
  const char* end_reason;
  uint32_t winning_team;
  gasworks_entity_id winner;
  int32_t predicting;
  float round_trip;
} gasworks_match;

GASWORKS_API const gasworks_player* const* gasworks_get_players(gasworks_client* client,
                                                                uint32_t* count);
/* Team 1 first. */
GASWORKS_API const int32_t* gasworks_get_team_scores(gasworks_client* client, uint32_t* count);
/* Null until the status has been GASWORKS_STATUS_PLAYING. */
GASWORKS_API const gasworks_match* gasworks_get_match(gasworks_client* client);

/* NOLINTEND(modernize-use-using) */

#ifdef __cplusplus
}
#endif

#endif
