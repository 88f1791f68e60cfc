#include "loadtest/bots/claim_count.h"

#include <algorithm>

namespace gasworks::loadtest {
namespace {

// A claim for an activation that the server refused never gets a verdict.
constexpr Duration kVerdictPatience = std::chrono::seconds(10);

}  // namespace

void ClaimCount::count(std::span<const client::Event> events, const Senses& senses, Duration now,
                       Tally& tally) {
  // An update lists its kills after the verdicts that they explain.
  for (const client::Event& event : events) {
    if (event.kind == client::EventKind::kKill) died_at_[event.entity] = now;
  }
  for (const client::Event& event : events) {
    if (event.kind == client::EventKind::kTargetDataSent) on_sent(event, now);
    if (event.kind == client::EventKind::kTargetDataJudged) on_judged(event, senses, tally);
  }
  while (!waiting_.empty() && now - waiting_.front().sent_at > kVerdictPatience) {
    waiting_.pop_front();
  }
  std::erase_if(died_at_, [&](const auto& death) { return now - death.second > kVerdictPatience; });
}

void ClaimCount::on_sent(const client::Event& event, Duration now) {
  const bool same_claim =
      !waiting_.empty() && waiting_.back().key == event.key && waiting_.back().sent_at == now;
  if (!same_claim) waiting_.push_back({event.id, event.key, now, {}});
  if (event.other != 0) waiting_.back().actors.push_back(event.other);
}

void ClaimCount::on_judged(const client::Event& event, const Senses& senses, Tally& tally) {
  if (event.result == "timeout" || event.result == "cancelled") return;
  const bool valid = event.result == "valid";
  auto claim = std::ranges::find_if(waiting_, [&](const Claim& candidate) {
    return candidate.ability == event.id && candidate.key == event.key;
  });
  // After a misprediction the keys may differ. A refusal still counts; an acceptance may be of the
  // server's own data, and does not.
  if (claim == waiting_.end() && !valid) {
    claim = std::ranges::find_if(waiting_, [&](const Claim& candidate) {
      return candidate.ability == event.id && !candidate.actors.empty();
    });
  }
  if (claim == waiting_.end()) return;

  const auto lost = [&](client::EntityId actor) { return was_lost(actor, *claim, senses); };
  if (event.result == "filtered" && std::ranges::any_of(claim->actors, lost)) {
    ++tally.claims_at_dead;
  } else if (!claim->actors.empty()) {
    tally.count_claim(valid, event.result);
  }
  // Verdicts come in order, so the ability's earlier claims will get none.
  const Duration sent_at = claim->sent_at;
  waiting_.erase(claim);
  std::erase_if(waiting_, [&](const Claim& earlier) {
    return earlier.ability == event.id && earlier.sent_at < sent_at;
  });
}

// It died, or its player left, after the bot last saw it alive.
bool ClaimCount::was_lost(client::EntityId actor, const Claim& claim, const Senses& senses) const {
  const auto death = died_at_.find(actor);
  if (death != died_at_.end() && death->second >= claim.sent_at) return true;
  const client::Entity* entity = find_entity(senses.state(), actor);
  if (entity == nullptr || senses.is_dead(*entity)) return true;
  const bool is_players_pawn = entity->pawn == senses.state().self.pawn;
  return is_players_pawn && !senses.is_player(actor);
}

}  // namespace gasworks::loadtest
