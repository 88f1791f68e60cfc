#include "tests/support/match/local_match.h"

#include <algorithm>
#include <utility>

#include "sim/builtins/builtin_registry.h"
#include "sim/core/time.h"
#include "tools/scenario/latency/match_line.h"

namespace gasworks::test {
namespace {

std::shared_ptr<const sim::Game> load_game(const std::string& pack) {
  return content::game_or_throw(content::load_pack(pack, sim::builtin_registry()));
}

int count_reports(const std::deque<MatchRig>& matches, std::vector<std::string> RigReports::*list,
                  const std::string& key) {
  int count = 0;
  for (const MatchRig& rig : matches)
    count += static_cast<int>(std::ranges::count(rig.reports.*list, key));
  return count;
}

}  // namespace

LocalMatch::LocalMatch(const std::string& pack, match::MatchOptions options)
    : LocalMatch(load_game(pack), std::move(options)) {}

LocalMatch::LocalMatch(std::shared_ptr<const sim::Game> game, match::MatchOptions options)
    : game_(std::move(game)), options_(std::move(options)) {
  door_.has_datagrams = true;
  door_.on_request = [guests = 0](msg::PlayRequest& request) mutable {
    if (!request.has_join() || !request.join().player_id().empty()) return;
    request.mutable_join()->set_player_id("guest" + std::to_string(++guests));
  };
  start_match();
}

void LocalMatch::restart_with(const std::string& pack) {
  game_ = load_game(pack);
  start_match();
}

void LocalMatch::start_match() {
  ++options_.seed;
  matches_.emplace_back(options_, game_);
  started_at_ = now_;
}

std::unique_ptr<client::Transport> LocalMatch::connect(Line* line) {
  if (line != nullptr) return over_line(*line, [this] { return connect(); });
  return over_line(door_, [this] { return scenario::line_to(match()); });
}

void LocalMatch::step() {
  now_ += kStep;
  if (now_ - started_at_ >= sim::time_of(match().current_tick() + 1, options_.tick_rate)) {
    match().tick();
  }
  if (match().ended()) start_match();
}

int LocalMatch::activations(const std::string& key) const {
  return count_reports(matches_, &RigReports::activations, key);
}

int LocalMatch::target_data(const std::string& key) const {
  return count_reports(matches_, &RigReports::target_data, key);
}

}  // namespace gasworks::test
