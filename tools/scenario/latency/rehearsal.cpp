#include "tools/scenario/latency/rehearsal.h"

#include <algorithm>
#include <optional>
#include <set>

#include "sim/rules/simulation.h"
#include "sim/rules/targeting/waiting.h"
#include "tools/scenario/perform.h"
#include "tools/scenario/run.h"
#include "tools/scenario/stage.h"

namespace gasworks::scenario {
namespace {

// Whether only a client that the SDK does not drive can earn this verdict.
bool takes_forgery(sim::TargetDataResult result) {
  using enum sim::TargetDataResult;
  return result == kWrongKind || result == kTooOld || result == kMismatch || result == kHidden ||
         result == kNoLineOfSight || result == kTimeout;
}

class Rehearser {
 public:
  Rehearser(const ScenarioFile& file, const Scenario& scenario, int tick_rate)
      : scenario_(scenario),
        sim_(file.game, {.level = scenario.level, .tick_rate = tick_rate, .seed = scenario.seed}),
        stage_(sim_, file, scenario, {.tick_rate = tick_rate}),
        result_{.steps = std::vector<RehearsedStep>(scenario.steps.size())} {}

  Rehearsal run() && {
    if (stage_.failed()) return std::move(result_);
    for (std::size_t i = 0; i < scenario_.steps.size(); ++i) {
      const ScenarioStep& step = scenario_.steps[i];
      if (const auto* wait = std::get_if<Wait>(&step.action)) {
        pass_time(step, wait->ticks(sim_.options().tick_rate));
      } else if (!std::holds_alternative<Expect>(step.action) && stage_.begin(step)) {
        take_step(i);
      }
    }
    result_.scripted_claims |= owes_claim(false);
    return std::move(result_);
  }

 private:
  const sim::Actor* pawn() const { return sim_.find(stage_.cast()[kPlayer]); }

  bool owes_claim(bool with_confirmation) const {
    return pawn() != nullptr &&
           std::ranges::any_of(sim::target_data_waits(sim_, *pawn()), [&](const auto& wait) {
             return wait.client_aims && wait.needs_confirmation == with_confirmation;
           });
  }

  // Whether it had the player's target data judged.
  bool perform_and_listen(const ScenarioStep& step) {
    sim_.clear_reports();
    perform(sim_, stage_.cast(), step);
    bool judged = false;
    for (const sim::Event& event : sim_.events) {
      if (const auto* attempt = std::get_if<sim::ActivationVerdict>(&event.what)) note(*attempt);
      const auto* verdict = std::get_if<sim::TargetDataVerdict>(&event.what);
      if (verdict == nullptr || verdict->actor != stage_.cast()[kPlayer] ||
          !started_by_player_.contains(verdict->ability) ||
          verdict->result == sim::TargetDataResult::kCancelled) {
        continue;
      }
      judged = true;
      result_.scripted_claims |= pawn_is_clients() && takes_forgery(verdict->result);
    }
    return judged;
  }

  // No client aims for a triggered activation (rule D3).
  void note(const sim::ActivationVerdict& attempt) {
    if (attempt.actor != stage_.cast()[kPlayer] || attempt.result != sim::ActivationResult::kOk)
      return;
    if (attempt.cause == sim::ActivationCause::kTrigger) {
      started_by_player_.erase(attempt.ability);
    } else {
      started_by_player_.insert(attempt.ability);
    }
  }

  bool pawn_is_clients() const {
    return scenario_.actors[kPlayer].spawn.control == sim::Control::kClient;
  }

  void pass_time(const ScenarioStep& wait, sim::Tick ticks) {
    for (sim::Tick tick = 0; tick < ticks; ++tick) {
      result_.scripted_claims |= owes_claim(false);
      if (perform_and_listen(wait)) mark_what_led_to_claim();
      has_chosen_ = false;
    }
    if (ticks > 0) unused_aim_.reset();
  }

  void take_step(std::size_t index) {
    const ScenarioStep& step = scenario_.steps[index];
    RehearsedStep& seen = result_.steps[index];
    const IssueCommand* issued = players_command(step);
    const bool is_claim = is_players_claim(step);
    const bool lets_go = issued != nullptr && issued->command.kind == sim::Command::Kind::kRelease;
    result_.scripted_claims |= !is_claim && !lets_go && owes_claim(false);
    seen.confirms = is_claim && !owes_claim(false) && owes_claim(true);
    if (issued != nullptr && (!is_claim || seen.confirms)) {
      latest_command_ = index;
      its_aim_ = unused_aim_;
      has_chosen_ = false;
    } else if (step.actor == kPlayer && std::holds_alternative<AimAt>(step.action)) {
      unused_aim_ = index;
    }

    seen.claims = perform_and_listen(step);
    if (seen.claims) mark_what_led_to_claim();
    if (pawn() != nullptr) seen.aim = pawn()->aim;
    if (issued == nullptr || !pawn_is_clients()) return;
    if (is_claim) {
      // The SDK claims from its own view, when a task waits, and takes one choice a frame.
      result_.scripted_claims |= !seen.claims || has_chosen_ || issued->location_actor ||
                                 issued->view_age != sim::Duration{};
      has_chosen_ = true;
    } else if (issued->command.kind == sim::Command::Kind::kConfirmTargeting) {
      result_.scripted_claims |= owes_claim(true);
    }
  }

  void mark_what_led_to_claim() {
    for (const std::optional<std::size_t>& index : {latest_command_, its_aim_}) {
      if (index) result_.steps[*index].needs_sight = true;
    }
  }

  const Scenario& scenario_;
  sim::Simulation sim_;
  Stage stage_;
  Rehearsal result_;
  std::set<sim::AbilityId> started_by_player_;
  std::optional<std::size_t> latest_command_;
  // The latest `aim` of this moment, and the one before the latest command.
  std::optional<std::size_t> unused_aim_;
  std::optional<std::size_t> its_aim_;
  bool has_chosen_ = false;
};

}  // namespace

Rehearsal rehearse(const ScenarioFile& file, const Scenario& scenario, int tick_rate) {
  Scenario rehearsed = scenario;
  sim::Control& control = rehearsed.actors[kPlayer].spawn.control;
  // A client with no `target_data` step either tests its silence, or leaves the aiming to the SDK.
  if (control == sim::Control::kClient && std::ranges::none_of(scenario.steps, is_players_claim) &&
      !run_scenario(file, scenario, {.tick_rate = tick_rate}).empty()) {
    control = sim::Control::kServer;
  }
  return Rehearser(file, rehearsed, tick_rate).run();
}

const IssueCommand* players_command(const ScenarioStep& step) {
  return step.actor == kPlayer ? std::get_if<IssueCommand>(&step.action) : nullptr;
}

bool is_players_claim(const ScenarioStep& step) {
  const IssueCommand* issued = players_command(step);
  return issued != nullptr && issued->command.kind == sim::Command::Kind::kTargetData;
}

}  // namespace gasworks::scenario
