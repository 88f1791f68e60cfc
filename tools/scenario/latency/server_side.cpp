#include "tools/scenario/latency/server_side.h"

#include <algorithm>
#include <utility>

#include "sim/rules/abilities/activation.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/rules/targeting/waiting.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/world.h"
#include "tools/scenario/latency/rehearsal.h"
#include "wire/input.h"

namespace gasworks::scenario {
namespace {

// Sets the clock, and nothing else happens.
void hold_still_at(sim::Simulation& sim, sim::Tick tick) {
  sim.state.tick = tick;
  sim.state.now = sim::time_of(tick, sim.options().tick_rate);
  sim::record_positions(sim);
}

}  // namespace

ServerSide::ServerSide(const ScenarioFile& file, const Scenario& scenario,
                       const RunOptions& options, const Schedule& schedule, bool scripted_claims)
    : file_(file),
      scenario_(scenario),
      options_(options),
      schedule_(schedule),
      scripted_claims_(scripted_claims) {}

sim::ActorId ServerSide::players_pawn() const {
  return stage_ ? stage_->cast()[kPlayer] : sim::ActorId{};
}

// The client needs its pawn in order to find its clock. So the match is set up as of the scenario's
// start, and holds still until then.
void ServerSide::set_scene(sim::Simulation& sim) {
  sim.state = {.tick = schedule_.start - 1};
  sim::run_tick(sim);
  sim::begin_match(sim);
  sim::settle(sim);
  stage_.emplace(sim, file_, scenario_, options_);
  sim.state.history = {};
}

void ServerSide::run_tick(sim::Simulation& sim, std::span<const sim::InputFrame> frames) {
  if (finished_) return sim::run_tick(sim, frames);
  const sim::Tick tick = sim.state.tick + 1;
  if (!stage_) set_scene(sim);
  if (tick < schedule_.start) return hold_still_at(sim, tick);

  stage().forget_reports();
  advance(sim, frames);
  const sim::InputFrame* frame = frames.empty() ? nullptr : &frames.back();
  while (!stage().failed()) {
    if (!is_coming(tick, Route::kClaim)) deliver_awaited_claims(sim, false);
    if (next_ == schedule_.steps.size() || schedule_.steps[next_].tick > tick) break;
    const std::size_t index = next_++;
    if (stage().begin(scenario_.steps[index])) {
      take_step(sim, scenario_.steps[index], schedule_.steps[index].route, frame);
    }
  }
  for (const Sent& claim : std::exchange(claims_, {})) deliver(claim);
  note_refusals(sim);
  finished_ = stage().failed() || (schedule_.end && tick >= *schedule_.end);
}

// All of the tick that comes before its steps.
void ServerSide::advance(sim::Simulation& sim, std::span<const sim::InputFrame> frames) {
  const sim::Tick tick = sim.state.tick + 1;
  sim::Actor* pawn = sim.find(players_pawn());
  const std::optional<sim::Vec2> move = std::exchange(next_move_, std::nullopt);
  if (pawn != nullptr && scripted_claims_) {
    // Such a claim has the view that its step gives it, whatever the connection's latency.
    pawn->unreplicated.least_rewind = {};
    pawn->unreplicated.rewind_limit = sim::kLongestDuration;
  }
  const bool holds_back = scripted_claims_ || is_coming(tick, Route::kCommand) ||
                          is_coming(tick, Route::kClaim) || is_coming(tick, Route::kConfirmedClaim);
  std::vector<sim::InputFrame> before_steps(frames.begin(), frames.end());
  for (sim::InputFrame& frame : before_steps) {
    if (pawn != nullptr && holds_back) {
      for (const sim::Command& command : frame.commands) {
        const bool is_claim = command.kind == sim::Command::Kind::kTargetData;
        if (!is_claim || !scripted_claims_)
          (is_claim ? claims_ : commands_).push_back({command, frame});
      }
      frame.commands = {};
    }
    if (pawn != nullptr && is_coming(tick, Route::kMove)) frame.move = move.value_or(pawn->move);
    if (pawn != nullptr && frame.commands.empty() && is_coming(tick, Route::kAim))
      frame.aim = pawn->aim;
  }
  if (tick == schedule_.start) return hold_still_at(sim, tick);
  stage().act(place(), [&](sim::Simulation& each) { sim::run_tick(each, before_steps); });
}

void ServerSide::take_step(sim::Simulation& sim, const ScenarioStep& step, Route route,
                           const sim::InputFrame* frame) {
  sim::Actor* pawn = sim.find(players_pawn());
  switch (route) {
    case Route::kServer:
      if (!std::holds_alternative<Wait>(step.action)) stage().carry_out(step);
      break;
    case Route::kCommand:
    case Route::kConfirmedClaim:
      run_command(sim, step);
      break;
    case Route::kClaim:
      deliver_awaited_claims(sim, false);
      break;
    case Route::kAim:
      if (frame != nullptr) pawn->aim = frame->aim;
      break;
    case Route::kMove:
      if (frame != nullptr) pawn->move = frame->move;
      break;
    case Route::kNextMove:
      next_move_ = wire::canonical_move(std::get<Move>(step.action).direction);
      break;
    case Route::kNowhere:
      break;
  }
}

void ServerSide::run_command(sim::Simulation& sim, const ScenarioStep& step) {
  if (commands_.empty()) {
    return stage().fail(step.location, "the player's command did not reach the server in time");
  }
  const Sent sent = std::move(commands_.front());
  commands_.pop_front();
  const sim::Command& command = sent.command;
  if (command.kind == sim::Command::Kind::kCancelAbility &&
      !sim::client_may_cancel(sim.pack()[command.ability])) {
    stage().note(sim.now(), "a client may not cancel " + sim.pack()[command.ability].name +
                                " (rule B8); if no player is meant to, write control: server");
  }
  deliver(sent);
  if (command.kind == sim::Command::Kind::kConfirmTargeting) deliver_awaited_claims(sim, true);
}

// A frame's claims follow all of its commands, but each belongs just after the one that asked.
void ServerSide::deliver_awaited_claims(sim::Simulation& sim, bool confirmed) {
  while (const sim::Actor* pawn = claims_.empty() ? nullptr : sim.find(players_pawn())) {
    const auto waits = sim::target_data_waits(sim, *pawn);
    const auto awaited = std::ranges::find_if(claims_, [&](const Sent& claim) {
      return std::ranges::any_of(waits, [&](const sim::TargetDataWait& wait) {
        return wait.client_aims && wait.ability == claim.command.ability &&
               (confirmed || !wait.needs_confirmation);
      });
    });
    if (awaited == claims_.end()) return;
    deliver(*awaited);
    claims_.erase(awaited);
  }
}

void ServerSide::deliver(const Sent& sent) {
  stage().act(place(), [&](sim::Simulation& sim) {
    sim::Actor* pawn = sim.find(sent.frame.actor);
    if (pawn == nullptr) return;
    if (sent.command.kind == sim::Command::Kind::kTargetData) {
      sim::deliver_target_data(sim, *pawn, sent.command, sent.frame.aim, sent.frame.view_time);
    } else {
      sim::handle_command(sim, *pawn, sent.command, sent.frame.tick, sent.frame.view_time);
    }
    sim::settle(sim);
  });
}

void ServerSide::note_refusals(const sim::Simulation& sim) {
  for (const sim::Event& event : sim.events) {
    const auto* attempt = std::get_if<sim::ActivationVerdict>(&event.what);
    if (attempt != nullptr && attempt->actor == players_pawn() &&
        attempt->result == sim::ActivationResult::kSecurity) {
      stage().note(event.at, "a client may not start " + sim.pack()[attempt->ability].name +
                                 " on the server (rule B8); if no player is meant to, write "
                                 "control: server");
    }
    const auto* verdict = std::get_if<sim::TargetDataVerdict>(&event.what);
    if (verdict != nullptr && verdict->actor == players_pawn() &&
        verdict->result != sim::TargetDataResult::kValid &&
        verdict->result != sim::TargetDataResult::kCancelled) {
      stage().note(event.at, "the player's target data for " + sim.pack()[verdict->ability].name +
                                 " failed: " + std::string(sim::name_of(verdict->result)));
    }
  }
}

bool ServerSide::is_coming(sim::Tick tick, Route route) const {
  for (const ScheduledStep& step : std::span(schedule_.steps).subspan(next_)) {
    if (step.tick > tick) break;
    if (step.route == route) return true;
  }
  return false;
}

const content::Location& ServerSide::place() const {
  return next_ > 0 ? scenario_.steps[next_ - 1].location : scenario_.location;
}

}  // namespace gasworks::scenario
