#include "loadtest/bots/cheats/canceller.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "loadtest/bots/abilities.h"
#include "loadtest/bots/cheats/wiretap.h"

namespace gasworks::loadtest {
namespace {

// Whether anything but a command can have ended an ability in the tick between these two.
bool was_disturbed(const sim::Actor& before, const sim::Actor& after, sim::Time time) {
  const auto was_put_on_by_another = [&](const sim::ActiveEffect& effect) {
    return effect.spec.context.source != after.id && !sim::find_effect(before, effect.handle);
  };
  const auto fell = [&](const sim::AttributeValue& value) {
    const sim::AttributeValue* earlier = sim::find_attribute(before, value.attribute);
    return earlier != nullptr && value.base < earlier->base;
  };
  return has_timer_due(before, time) || !before.world.hazards.projectiles.empty() ||
         before.body.grounded != after.body.grounded ||
         std::ranges::any_of(after.asc.effects, was_put_on_by_another) ||
         std::ranges::any_of(after.asc.attributes, fell);
}

}  // namespace

void Canceller::act(client::Client& client, const Senses& senses, Duration now) {
  fighter_.act(client, senses, now);
  if (doomed_) return;

  std::vector<const sim::Activation*> forbidden;
  for (const sim::Activation& activation : latest_.pawn.asc.activations) {
    if (!may_be_cancelled(*senses.game(), activation.ability.value))
      forbidden.push_back(&activation);
  }
  if (forbidden.empty()) return;
  // Each is tried as soon as it is seen, as most are over in a moment.
  const bool is_new =
      std::exchange(newest_seen_, forbidden.back()->handle) < forbidden.back()->handle;
  if (!is_new && now < next_cancel_) return;
  const sim::Activation& activation =
      *(is_new ? forbidden.back() : forbidden[dice_.index(forbidden.size())]);
  Forgery forgery;
  forgery.command.mutable_cancel_ability()->set_ability(activation.ability.value);
  forgery.command.mutable_cancel_ability()->set_prediction_key(activation.key);
  tampering_.forge(std::move(forgery));
  doomed_ = activation.handle;
  next_cancel_ = now + dice_.seconds(0.1F, 0.4F);
}

void Canceller::hear(const Heard& heard, const Senses& /*senses*/, Tally& tally) {
  if (heard.starts_stream) doomed_.reset();
  const sim::Tick tick = heard.update.tick();
  const sim::Tick newest_frame = tick + static_cast<sim::Tick>(heard.update.input_lead_ticks());
  const std::optional<sim::Tick> frame = tampering_.forged_frame();
  if (doomed_ && frame && *frame <= std::min(tick, newest_frame)) {
    judge(heard, *frame, tally);
    doomed_.reset();
  }
  latest_.tick = tick;
  latest_.newest_frame = newest_frame;
  latest_.pawn = heard.pawn;
}

void Canceller::judge(const Heard& heard, sim::Tick frame, Tally& tally) const {
  if (sim::find_activation(heard.pawn, *doomed_) != nullptr) {
    return tally.count_claim(false, "still_running");
  }
  // A late frame shares its tick with others, and so with the bot's honest commands.
  const bool ran_alone = heard.update.tick() == frame && latest_.tick + 1 == frame &&
                         latest_.newest_frame + 1 >= frame;
  if (ran_alone && sim::find_activation(latest_.pawn, *doomed_) != nullptr &&
      !was_disturbed(latest_.pawn, heard.pawn, heard.time())) {
    tally.count_claim(true, "");
  }
}

}  // namespace gasworks::loadtest
