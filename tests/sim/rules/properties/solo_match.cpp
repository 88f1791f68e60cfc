#include "tests/sim/rules/properties/solo_match.h"

#include "server/match/match_content.h"
#include "wire/entity_id.h"
#include "wire/messages/game.h"

namespace gasworks::test {
namespace {

class DeafLink final : public match::Link {
 public:
  void send(std::string_view /*response*/) override {}
  void close(msg::CloseReason /*reason*/, std::string_view /*message*/) override {}
};

template <class Entry>
void keep_by_name(std::vector<Entry>& kept, const Entry& entry, std::string Entry::*name) {
  std::erase_if(kept, [&](const Entry& old) { return old.*name == entry.*name; });
  kept.push_back(entry);
}

}  // namespace

SoloMatch::SoloMatch(const std::shared_ptr<const sim::Game>& game,
                     const match::MatchOptions& options)
    : match_(match::prepare_content(game), options, *this) {}

void SoloMatch::join(const msg::Join& wishes) {
  msg::Join join = wishes;
  join.set_player_id("solo");
  connection_ = match_.join(join, store::Profile(profile_), std::make_shared<DeafLink>())
                    .value_or(match::ConnectionId{});
}

void SoloMatch::leave() {
  msg::PlayRequest request;
  request.mutable_leave();
  match_.receive(connection_, request);
}

void SoloMatch::drop() { match_.disconnect(connection_); }

void SoloMatch::send(msg::PlayRequest request) {
  request.set_ack_tick(now());
  match_.receive(connection_, request);
}

const sim::Actor& SoloMatch::pawn() const {
  return match_.state().actors.at(wire::actor_of(match_.players().at(0).entity).slot);
}

void SoloMatch::on_cut(store::Cut&& cut, const match::MatchResult* /*result*/) {
  for (const std::vector<store::Share>& group : cut.groups) {
    for (const store::Share& share : group) keep(share);
  }
}

void SoloMatch::keep(const store::Share& share) {
  const store::PlayerState& state = share.changes;
  store::PlayerState& kept = profile_.state;
  for (const auto& value : state.attributes)
    keep_by_name(kept.attributes, value, &store::AttributeValue::name);
  for (const auto& cooldown : state.cooldowns)
    keep_by_name(kept.cooldowns, cooldown, &store::Cooldown::effect);
  if (state.inventory) kept.inventory = state.inventory;
  for (const store::PlayedGrant& played : share.grants) {
    keep_by_name(profile_.grants.grants, played.change.grant, &store::Grant::ability);
  }
}

}  // namespace gasworks::test
