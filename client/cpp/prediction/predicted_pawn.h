// The player's own pawn for a client that predicts (rules P1 to P4).
#pragma once

#include "client/cpp/prediction/event_ledger.h"
#include "client/cpp/prediction/frame_pacer.h"
#include "client/cpp/prediction/own_motion.h"
#include "client/cpp/prediction/predictor.h"
#include "client/cpp/session/own_pawn.h"
#include "wire/view/own_state.h"

namespace gasworks::client {

class PredictedPawn final : public OwnPawn {
 public:
  // All that it is given must outlive it.
  PredictedPawn(const msg::Welcome& welcome, Connection& connection, Stats& stats,
                std::vector<Event>& events);

  bool confirm(const Event& event, sim::Tick tick) override { return ledger_.confirm(event, tick); }
  wire::Problem receive(const msg::Update& update, Duration now) override;
  bool ready() const override { return ready_; }
  std::optional<sim::Time> oldest_view(Duration now, sim::Time newest) override;
  void play(Duration now, Controls& controls, const Sight& sight) override;
  Duration next_tick_at() const override { return next_tick_at_; }
  void show(Duration now, const Controls& controls, Entity& self, State& state,
            Refill<Entity>& entities) override;
  void describe(AbilityDescription& description) override;

 private:
  // A montage, and when it began.
  struct Playing {
    sim::MontageId montage;
    sim::Time began{};
  };

  wire::Problem read_slice(const std::string& delta);
  void roll_back(sim::Tick tick, sim::Tick received);
  void catch_up(sim::Tick tick, Duration lateness, Controls& controls);
  void run_frame(Controls& controls, bool make_claims);
  void send_frame();
  void note_montage(bool corrected);
  void forecast(float share, float new_share);
  static Playing playing(const sim::Actor& actor);

  Connection& connection_;
  Stats& stats_;
  std::vector<Event>& events_;
  sim::ActorId self_;
  Predictor predictor_;
  FramePacer pacer_;
  EventLedger ledger_;
  OwnMotion motion_;
  std::vector<Duration> rewind_limits_;

  // The server's latest.
  wire::SliceImage image_;
  sim::Actor slice_;

  // Of the latest predicted tick. They are kept for their memory.
  wire::PublicState public_state_;
  wire::OwnState own_state_;

  Frame frame_;
  bool ready_ = false;
  bool has_sent_ = false;
  Duration next_tick_at_{};
  // How far the picture is from the latest tick to the next.
  float share_ = 0;
  Duration shown_at_{};
  bool forecast_is_stale_ = true;

  Playing last_montage_;
  bool last_montage_ended_ = true;
  // It was shown to its end, and a correction has put it later. It is not shown again.
  sim::Handle spent_montage_ = sim::Handle::kNone;
};

}  // namespace gasworks::client
