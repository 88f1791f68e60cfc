#include "server/match/replication/event_queue.h"

#include "wire/messages/game.h"
#include "wire/results.h"

namespace gasworks::match {

void EventQueue::add(sim::Tick tick, const sim::ActivationVerdict& verdict) {
  verdicts_.push_back({tick, verdict});
}

void EventQueue::add(sim::Tick tick, const sim::TargetDataVerdict& verdict) {
  target_verdicts_.push_back({tick, verdict});
}

void EventQueue::add(std::string_view fields, std::size_t count) {
  encoded_ += fields;
  encoded_count_ += count;
}

void EventQueue::drain(wire::ProtoWriter out, sim::Tick now) {
  for (const auto& dated : verdicts_) {
    using Fields = msg::Verdict;
    out.nested(msg::Update::kVerdictsFieldNumber, [&] {
      out.varint(Fields::kPredictionKeyFieldNumber, dated.verdict.key);
      out.varint(Fields::kAbilityFieldNumber, dated.verdict.ability.value);
      out.varint(Fields::kResultFieldNumber, wire::encode_result(dated.verdict.result));
      out.varint(Fields::kAgeTicksFieldNumber, now - dated.tick);
    });
  }
  for (const auto& dated : target_verdicts_) {
    using Fields = msg::TargetVerdict;
    out.nested(msg::Update::kTargetVerdictsFieldNumber, [&] {
      out.varint(Fields::kPredictionKeyFieldNumber, dated.verdict.key);
      out.varint(Fields::kAbilityFieldNumber, dated.verdict.ability.value);
      out.varint(Fields::kResultFieldNumber, wire::encode_result(dated.verdict.result));
      out.varint(Fields::kReplacedFieldNumber, dated.verdict.replaced ? 1 : 0);
      out.varint(Fields::kAgeTicksFieldNumber, now - dated.tick);
    });
  }
  out.encoded(encoded_);

  verdicts_.clear();
  target_verdicts_.clear();
  encoded_.clear();
  encoded_count_ = 0;
}

void write_kill(wire::ProtoWriter out, std::uint32_t victim, std::uint32_t killer) {
  out.nested(msg::Update::kKillsFieldNumber, [&] {
    out.varint(msg::Kill::kVictimFieldNumber, victim);
    out.varint(msg::Kill::kKillerFieldNumber, killer);
  });
}

std::string encode_departure(std::uint32_t entity) {
  std::string fields;
  wire::ProtoWriter out(fields);
  out.nested(msg::Update::kRemovedPlayersFieldNumber, [&] { out.element(entity); });
  return fields;
}

std::string encode_draining(sim::Time deadline) {
  std::string fields;
  wire::ProtoWriter out(fields);
  out.nested(msg::Update::kDrainingFieldNumber,
             [&] { out.varint(msg::Draining::kDeadlineUsFieldNumber, deadline.count()); });
  return fields;
}

std::string encode_match_result(msg::EndReason reason, std::uint32_t winning_team,
                                std::uint32_t winner) {
  std::string fields;
  wire::ProtoWriter out(fields);
  out.nested(msg::Update::kResultFieldNumber, [&] {
    out.varint(msg::MatchResult::kReasonFieldNumber, reason);
    out.varint(msg::MatchResult::kWinningTeamFieldNumber, winning_team);
    out.varint(msg::MatchResult::kWinnerFieldNumber, winner);
  });
  return fields;
}

}  // namespace gasworks::match
