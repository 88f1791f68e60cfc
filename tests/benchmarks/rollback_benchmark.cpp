// What a misprediction costs a client in the arena. Run it from the source root.
#include <benchmark/benchmark.h>

#include "client/cpp/prediction/claims.h"
#include "client/cpp/prediction/predictor.h"
#include "client/cpp/prediction/proxies.h"
#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/slice.h"
#include "wire/entity_id.h"

namespace gasworks::client {
namespace {

// The server's slice differs from the prediction. The client reads it, compares, restores it, runs
// the ticks since then again, and looks one further ahead for display. All the while it sprints
// and fires among nine others, with a shield up and a grenade and a fireball in the air.
void rollback(benchmark::State& bench) {
  const auto game =
      content::game_or_throw(content::load_pack("examples/arena", sim::builtin_registry()));
  const sim::Pack& pack = game->pack();
  sim::Simulation server(game, {.level = pack.match.level});
  sim::Actor slice =
      *sim::spawn_actor(server, {pack.match.pawn, 1, sim::Control::kClient, {-1300, 0, 88}});
  sim::redact_for_owner(pack, slice);

  Predictor predictor({game, pack.match.level}, 30, server.options().long_cooldown, slice.id);
  predictor.restore(1, slice, 1, {});
  std::vector<Entity> others;
  for (std::uint16_t slot = 1; slot < 10; ++slot) {
    others.push_back({.id = wire::entity_of({slot, 1}),
                      .team = slot % 2U + 1,
                      .position = {1300, 150.0F * (slot - 5), 88},
                      .pawn = pack.match.pawn.value});
  }
  place_proxies(predictor.sim(), slice.id, others);

  std::map<sim::AbilityId, TargetChoice> no_choices;
  std::vector<Event> events;
  const auto play = [&](std::initializer_list<const char*> presses) {
    Frame frame{.tick = predictor.tick() + 1, .move = {0.6F, 0.8F}};
    for (const char* input : presses) frame.commands.push_back({.input = game->find_tag(input)});
    predictor.advance(frame);
    add_claims(predictor, frame, no_choices, events);
  };
  play({"Input.Attack", "Input.Sprint", "Input.Shield", "Input.Grenade", "Input.Fireball"});
  const sim::Tick disputed = predictor.tick();
  slice = predictor.actor();
  sim::redact_for_owner(pack, slice);
  for (int tick = 0; tick < bench.range(0); ++tick) play({});

  // Two slices by turns, so that each is news.
  std::array<wire::SliceImage, 2> images;
  for (wire::SliceImage& image : images) {
    sim::find_attribute(slice, game->find_attribute("Health"))->current -= 10;
    wire::encode_slice(slice, image);
  }
  std::size_t replayed = 0;
  for (std::size_t round = 0; bench.KeepRunning(); ++round) {
    if (wire::decode_slice(images[round % 2], pack, slice) || predictor.confirm(disputed, slice)) {
      return bench.SkipWithError("the slice was unreadable, or no news");
    }
    predictor.restore(disputed, slice, disputed, [&](sim::Tick) { ++replayed; });
    benchmark::DoNotOptimize(predictor.look_ahead());
  }
  bench.counters["ticks"] = {static_cast<double>(replayed), benchmark::Counter::kAvgIterations};
}
BENCHMARK(rollback)->Arg(8)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace gasworks::client
