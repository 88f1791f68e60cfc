// The limits' public names and the values that each may take.
#include "server/ops/limits.h"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <variant>

namespace gasworks::ops {
namespace {

struct NamedLimit {
  std::string_view name;
  std::variant<std::size_t*, Limits::Milliseconds*, float*> field;
  std::size_t least = 1;
  std::size_t most = 1'000'000'000;
};

std::vector<NamedLimit> name_limits(Limits& limits) {
  match::Limits& match = limits.match;
  return {
      {"connections", &limits.connections},
      {"joining_connections", &limits.joining_connections},
      {"time_to_join_ms", &limits.time_to_join},
      {"idle_ms", &limits.idle},
      {"linger_ms", &limits.linger},
      {"message_bytes", &limits.message_bytes, 256, 16'777'216},
      {"messages_per_second", &limits.messages_per_second},
      {"message_burst", &limits.message_burst},
      {"queued_input_bytes", &limits.queued_input_bytes},
      {"queued_output_bytes", &limits.queued_output_bytes},
      {"matches", &limits.matches},
      {"worker_load_percent", &limits.worker_load_percent, 1, 100},
      {"match_work_ms", &limits.match_work, 1, 1'000'000},
      {"actor_work_us", &limits.actor_work_us, 0, 1'000'000},
      {"tick_work_ms", &match.tick_work, 1, 1'000'000},
      {"empty_match_ms", &limits.empty_match},
      {"display_name_bytes", &match.display_name_bytes, 1, 1024},
      {"commands_per_tick", &match.commands_per_tick, 1, 255},
      {"queued_commands", &match.queued_commands, 1, 65'536},
      {"input_lead_ms", &match.input_lead, 1, 10'000},
      {"unacknowledged_ms", &match.unacknowledged, 1, 60'000},
      {"stall_ms", &match.stall},
      {"queued_events", &match.queued_events},
      {"reconnect_grace_ms", &match.reconnect_grace, 0},
      {"stay_after_return_ms", &match.stay_after_return, 0},
      {"interest_radius_cm", &match.interest_radius_cm, 0, 10'000'000},
      {"save_interval_ms", &match.save_interval, 1, 3'600'000},
      {"long_cooldown_ms", &match.long_cooldown},
  };
}

std::size_t to_number(Limits::Milliseconds time) { return static_cast<std::size_t>(time.count()); }
std::size_t to_number(float number) { return static_cast<std::size_t>(number); }
std::size_t to_number(std::size_t number) { return number; }

}  // namespace

std::vector<LimitValue> list_limits(Limits limits) {
  std::vector<LimitValue> values;
  for (const NamedLimit& limit : name_limits(limits)) {
    values.push_back(
        {limit.name, std::visit([](auto* field) { return to_number(*field); }, limit.field)});
  }
  return values;
}

void set_limit(Limits& limits, std::string_view assignment) {
  const std::string name(assignment.substr(0, assignment.find('=')));
  const std::vector<NamedLimit> named = name_limits(limits);
  const auto limit = std::ranges::find(named, name, &NamedLimit::name);
  if (limit == named.end()) {
    throw std::invalid_argument("no limit is called \"" + name + "\"; --print-config lists them");
  }

  const std::string_view text = assignment.substr(std::min(name.size() + 1, assignment.size()));
  std::size_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < limit->least ||
      value > limit->most) {
    throw std::invalid_argument("the limit " + name + " takes a whole number from " +
                                std::to_string(limit->least) + " to " +
                                std::to_string(limit->most));
  }
  std::visit([&](auto* field) { *field = static_cast<std::decay_t<decltype(*field)>>(value); },
             limit->field);
}

}  // namespace gasworks::ops
