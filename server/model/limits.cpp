// The limits' public names and the values that each may take.
#include "server/model/limits.h"

#include <algorithm>
#include <boost/pfr/tuple_size.hpp>
#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <variant>

namespace gasworks::ops {
namespace {

// Whether `serve --limit` sets it, and whether a replay's header holds it.
enum class LimitUse : std::uint8_t { kFlag, kReplay, kBoth };

struct NamedLimit {
  std::string_view name;
  LimitUse use;
  std::variant<std::size_t*, Limits::Milliseconds*, float*> field;
  std::size_t least = 1;
  std::size_t most = 1'000'000'000;
};

static_assert(
    boost::pfr::tuple_size_v<match::Limits> == 23,
    "if the new limit can change how a match goes, a replay must hold it; then count it here");

std::vector<NamedLimit> name_limits(Limits& limits, LimitUse use) {
  using enum LimitUse;
  match::Limits& match = limits.match;
  std::vector<NamedLimit> named = {
      {"connections", kFlag, &limits.connections},
      {"joining_connections", kFlag, &limits.joining_connections},
      {"time_to_join_ms", kFlag, &limits.time_to_join},
      {"idle_ms", kFlag, &limits.idle},
      {"linger_ms", kFlag, &limits.linger},
      {"message_bytes", kFlag, &limits.message_bytes, 256, 16'777'216},
      {"messages_per_second", kFlag, &limits.messages_per_second},
      {"message_burst", kFlag, &limits.message_burst},
      {"queued_input_bytes", kFlag, &limits.queued_input_bytes},
      {"queued_output_bytes", kFlag, &limits.queued_output_bytes},
      {"matches", kFlag, &limits.matches},
      {"worker_load_percent", kFlag, &limits.worker_load_percent, 1, 100},
      {"match_work_ms", kFlag, &limits.match_work, 1, 1'000'000},
      {"actor_work_us", kFlag, &limits.actor_work_us, 0, 1'000'000},
      {"tick_work_ms", kBoth, &match.tick_work, 1, 1'000'000},
      {"empty_match_ms", kFlag, &limits.empty_match},
      {"display_name_bytes", kBoth, &match.display_name_bytes, 1, 1024},
      {"commands_per_tick", kBoth, &match.commands_per_tick, 1, 255},
      {"queued_commands", kBoth, &match.queued_commands, 1, 65'536},
      {"input_lead_ms", kBoth, &match.input_lead, 1, 10'000},
      {"input_repeat_ms", kReplay, &match.input_repeat},
      {"interpolation_delay_ms", kReplay, &match.interpolation_delay},
      {"rewind_slack_ms", kReplay, &match.rewind_slack},
      {"datagram_bytes_per_second", kFlag, &match.datagram_bytes_per_second, 4000},
      {"unacknowledged_ms", kBoth, &match.unacknowledged, 1, 60'000},
      {"stall_ms", kBoth, &match.stall},
      {"queued_events", kBoth, &match.queued_events},
      {"reconnect_grace_ms", kBoth, &match.reconnect_grace, 0},
      {"stay_after_return_ms", kBoth, &match.stay_after_return, 0},
      {"interest_radius_cm", kBoth, &match.interest_radius_cm, 0, 10'000'000},
      {"sight_lead_ms", kBoth, &match.sight_lead, 0, 1000},
      {"spectators", kBoth, &match.spectators, 0, 1000},
      {"spectator_delay_ms", kBoth, &match.spectator_delay, 0, 600'000},
      {"send_rate", kReplay, &match.send_rate},
      {"save_interval_ms", kFlag, &match.save_interval, 1, 3'600'000},
      {"long_cooldown_ms", kFlag, &match.long_cooldown},
  };
  std::erase_if(named,
                [use](const NamedLimit& limit) { return limit.use != use && limit.use != kBoth; });
  return named;
}

std::size_t to_number(Limits::Milliseconds time) { return static_cast<std::size_t>(time.count()); }
std::size_t to_number(float number) { return static_cast<std::size_t>(number); }
std::size_t to_number(std::size_t number) { return number; }

std::vector<LimitValue> values_of(Limits limits, LimitUse use) {
  std::vector<LimitValue> values;
  for (const NamedLimit& limit : name_limits(limits, use)) {
    values.push_back(
        {limit.name, std::visit([](auto* field) { return to_number(*field); }, limit.field)});
  }
  return values;
}

void assign(const NamedLimit& limit, std::size_t value) {
  std::visit([&](auto* field) { *field = static_cast<std::decay_t<decltype(*field)>>(value); },
             limit.field);
}

}  // namespace

std::vector<LimitValue> list_limits(const Limits& limits) {
  return values_of(limits, LimitUse::kFlag);
}

std::vector<LimitValue> list_recorded_limits(const match::Limits& limits) {
  return values_of({.match = limits}, LimitUse::kReplay);
}

void restore_limit(match::Limits& limits, LimitValue recorded) {
  Limits all{.match = limits};
  for (const NamedLimit& limit : name_limits(all, LimitUse::kReplay)) {
    if (limit.name == recorded.name) assign(limit, recorded.value);
  }
  limits = all.match;
}

void set_limit(Limits& limits, std::string_view assignment) {
  const std::string name(assignment.substr(0, assignment.find('=')));
  const std::vector<NamedLimit> named = name_limits(limits, LimitUse::kFlag);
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
  assign(*limit, value);
}

}  // namespace gasworks::ops

namespace gasworks::match {

void set_send_rate(Limits& limits, int send_rate, int tick_rate) {
  const int unsent_ticks = (tick_rate - 1) / send_rate;
  const Limits::Milliseconds unsent{(1000 * unsent_ticks + tick_rate - 1) / tick_rate};
  limits.send_rate = send_rate;
  limits.interpolation_delay += unsent;
  limits.rewind_slack += unsent;
}

}  // namespace gasworks::match
