// How a backlog is sent, a batch at a time, and how it is copied out and taken up again.
#include <algorithm>
#include <utility>

#include "server/store/backlog/backlog.h"
#include "sim/core/assert.h"

namespace gasworks::store {
namespace {

constexpr std::size_t kRowsPerStatement = 256;

}  // namespace

void Backlog::make_all_due() {
  for (const auto& [match, unsaved] : matches_) make_due(match);
}

void Backlog::make_due(MatchKey match) {
  const auto unsaved = matches_.find(match);
  if (unsaved != matches_.end() && !std::exchange(unsaved->second.is_due, true)) {
    due_.push_back(match);
  }
}

const Batch* Backlog::begin_flight() {
  GASWORKS_ASSERT(!flight_);
  Flight flight;
  while (!due_.empty() && flight.batch.rows() + flight.ended.size() < kRowsPerStatement) {
    board(due_.front(), flight);
    due_.pop_front();
  }
  if (flight.groups.empty() && flight.ended.empty()) return nullptr;
  flight.batch.number = ++batches_sent_;
  return &flight_.emplace(std::move(flight)).batch;
}

void Backlog::board(MatchKey match, Flight& flight) {
  Unsaved& unsaved = matches_.at(match);
  GASWORKS_ASSERT(unsaved.is_due);
  for (Group& group : unsaved.groups.take(false)) {
    const auto is_worth_a_row = [&](const auto& member) {
      return profiles_.at(member.first).needs_writing();
    };
    if (std::ranges::none_of(group.players, is_worth_a_row)) continue;
    std::vector<ProfileWrite>& cut = flight.batch.cuts.emplace_back();
    for (const auto& [player, fallback] : group.players) {
      const LeasedProfile& profile = profiles_.at(player);
      GASWORKS_ASSERT(profile.write.recorded >= profile.stored_recorded);
      cut.emplace_back(profile.write).changed = profile.has_unsaved();
    }
    flight.groups.emplace_back(match, std::move(group));
  }
  if (unsaved.result) {
    flight.batch.results.push_back(*std::exchange(unsaved.result, std::nullopt));
    flight.ended.push_back(match);
  }
  unsaved.is_due = false;
  if (unsaved.groups.all().empty()) matches_.erase(match);
}

Landing Backlog::end_flight(const BatchReceipt& receipt) {
  // A failover has lost the latest commits, so every profile is written again.
  if (std::exchange(last_stored_, receipt.number) > receipt.number) {
    for (auto& [player, profile] : profiles_) {
      profile.stored = {};
      touch(profile);
    }
  }
  if (!flight_) return {};
  Flight flight = *std::exchange(flight_, std::nullopt);
  GASWORKS_ASSERT(flight.groups.size() == flight.batch.cuts.size());
  GASWORKS_ASSERT(flight.ended.size() == flight.batch.results.size());
  const bool arrived = receipt.number == flight.batch.number;
  Landing landing;
  if (arrived) landing.fenced = receipt.fenced;
  for (const std::string& player : landing.fenced) {
    if (profiles_.at(player).has_unsaved()) landing.overtaken.push_back(player);
  }

  for (std::size_t i = 0; i < flight.groups.size(); ++i) {
    auto& [match, group] = flight.groups[i];
    group.refused = arrived && std::ranges::count(receipt.refused, i) > 0;
    if (!arrived || group.refused) {
      put_back(match, std::move(group));
      continue;
    }
    for (ProfileWrite& write : flight.batch.cuts[i]) {
      const std::string& player = write.lease.player;
      if (std::ranges::count(receipt.fenced, player) > 0) continue;
      LeasedProfile& profile = profiles_.at(player);
      if (write.changed) profile.stored = write.saved;
      profile.stored_recorded = write.recorded;
      profile.write.keep = profile.write.keep && !write.keep;
      std::erase_if(profile.write.changes, [&](const RecordedChange& change) {
        return change.grant.number <= write.recorded;
      });
      landing.stored.push_back(std::move(write));
    }
  }
  for (std::size_t i = 0; i < flight.ended.size() && !arrived; ++i) {
    matches_[flight.ended[i]].result = std::move(flight.batch.results[i]);
    make_due(flight.ended[i]);
  }
  for (const ProfileWrite& write : landing.stored) {
    if (write.release) forget(write.lease.player);
  }
  return landing;
}

void Backlog::put_back(MatchKey match, Group group) {
  settle_refusal(match, matches_[match].groups.add(std::move(group)));
  make_due(match);
}

BacklogImage Backlog::image() const {
  BacklogImage image{.batches_sent = batches_sent_, .flight = flight_};
  std::set<std::string> players;
  const auto note_players = [&](const Group& group) {
    for (const auto& [player, fallback] : group.players) players.insert(player);
  };
  for (const auto& [match, unsaved] : matches_) {
    for (const Group& group : unsaved.groups.all()) {
      note_players(image.groups.emplace_back(match, group).second);
    }
    if (unsaved.result) image.results.emplace_back(match, *unsaved.result);
  }
  if (flight_) {
    for (const auto& [match, group] : flight_->groups) note_players(group);
  }
  for (const std::string& player : players) image.profiles.push_back(profiles_.at(player));
  return image;
}

Backlog::Backlog(BacklogImage image)
    : flight_(std::move(image.flight)), batches_sent_(image.batches_sent) {
  for (LeasedProfile& profile : image.profiles) add(std::move(profile));
  for (auto& [match, group] : image.groups) matches_[match].groups.add(std::move(group));
  for (auto& [match, result] : image.results) matches_[match].result = std::move(result);
  close_all();
}

}  // namespace gasworks::store
