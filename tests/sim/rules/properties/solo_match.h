// A real match of one player, with a profile that lasts from one stay to the next.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/match/match.h"
#include "sim/rules/simulation.h"

namespace gasworks::test {

class SoloMatch final : private match::Observer {
 public:
  SoloMatch(const std::shared_ptr<const sim::Game>& game, const match::MatchOptions& options);

  // Any pawn and team that it asks for are a newcomer's wishes.
  void join(const msg::Join& wishes);
  void leave();
  // The pawn stays, with its inputs released.
  void drop();
  void send(msg::PlayRequest request);
  void tick() { match_.tick(); }

  sim::Tick now() const { return match_.current_tick(); }
  // The pack has set off a chain of reactions with no end, which only gets dearer from there.
  bool has_run_away() const { return has_run_away_; }
  // The player's, while it is in the match.
  const sim::Actor& pawn() const;
  // The level's own.
  const sim::Actor& dummy() const { return match_.state().actors.front(); }

 private:
  void on_fault(std::string_view kind, std::string_view /*message*/) override {
    has_run_away_ |= kind == sim::name_of(sim::Fault::Kind::kChainCut);
  }
  void on_cut(store::Cut&& cut, const match::MatchResult* result) override;
  void keep(const store::Share& share);

  store::Profile profile_;
  match::Match match_;
  match::ConnectionId connection_{};
  bool has_run_away_ = false;
};

}  // namespace gasworks::test
