#include "queries.h"

#include <limits>
#include <span>

#include "records.h"

namespace gasworks::godot {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

template <class Element>
std::span<const Element> list(Client client, const Element* (*get)(Client, std::uint32_t*)) {
  std::uint32_t count = 0;
  const Element* elements = get(client, &count);
  return {elements, count};
}

// Appends a new object, of the array's own type, for each element.
template <auto kGet>
void read_list(Client client, const Array& into) {
  const Variant script = into.call("get_typed_script");
  for (const auto* element : list(client, kGet)) {
    const Variant record = script.call("new");
    fill(record, *element, client);
    into.call("append", record);
  }
}

// False, leaving the object, if there is none.
template <auto kGet>
bool read_one(Client client, const Object& into) {
  const auto* record = kGet(client);
  if (record != nullptr) fill(into, *record, client);
  return record != nullptr;
}

// An entity's object lasts from frame to frame, so the script finds it by its id.
void read_entities(Client client, const Callable& object_for) {
  for (const gasworks_entity* entity : list(client, gasworks_get_entities)) {
    fill(object_for.call("call", entity->id), *entity, client);
  }
}

void read_team_scores(Client client, const Array& into) {
  for (const std::int32_t score : list(client, gasworks_get_team_scores)) {
    into.call("append", score);
  }
}

void read_stats(Client client, const Object& into) {
  if (const gasworks_match* match = gasworks_get_match(client)) fill_stats(into, *match);
}

double get_attribute(Client client, gasworks_entity_id entity, const char* attribute) {
  double value = kUnknown;
  gasworks_get_exact_attribute(client, entity, attribute, &value);
  return value;
}

template <bool kUpper>
double get_bound(Client client, gasworks_entity_id entity, const char* attribute) {
  double min = kUnknown;
  double max = kUnknown;
  gasworks_get_attribute_bounds(client, entity, attribute, &min, &max);
  return kUpper ? max : min;
}

bool has_name(Client client, std::int32_t names, const char* name) {
  return gasworks_find_id(client, names, name) != GASWORKS_NO_ID;
}

}  // namespace

std::vector<Method> queries() {
  return {
      method("read_events", read_list<gasworks_get_events>),
      method("read_abilities", read_list<gasworks_get_abilities>),
      method("read_effects", read_list<gasworks_get_effects>),
      method("read_inventory", read_list<gasworks_get_inventory>),
      method("read_targeting", read_list<gasworks_get_targeting>),
      method("read_players", read_list<gasworks_get_players>),
      method("read_closure", read_one<gasworks_get_closure>),
      method("read_level", read_one<gasworks_get_level>),
      method("read_match", read_one<gasworks_get_match>),
      method("read_entities", read_entities),
      method("read_team_scores", read_team_scores),
      method("read_stats", read_stats),
      method("get_attribute", get_attribute),
      method("get_attribute_min", get_bound<false>),
      method("get_attribute_max", get_bound<true>),
      method("has_tag", gasworks_has_tag),
      method("has_name", has_name),
      method("get_name", gasworks_get_name),
  };
}

}  // namespace gasworks::godot
