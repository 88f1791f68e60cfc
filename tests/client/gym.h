// Clients in gym.yaml, each updating once a frame, on a clock that the test turns.
#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <random>

#include "client/cpp/client.h"
#include "tests/support/match/local_match.h"
#include "wire/messages/game.h"

namespace gasworks::client {

using namespace std::chrono_literals;

inline constexpr const char* kGymPack = "tests/client/gym.yaml";

// A client, and every event that it has told.
struct Athlete {
  void update() {
    const auto told = client->update();
    events.insert(events.end(), told.begin(), told.end());
  }

  Client* operator->() { return &*client; }
  const Entity& self() const { return client->state().self; }
  bool has(std::string_view tag) const { return client->has_tag(self(), tag); }
  double attribute(std::string_view name) const {
    return find_attribute(self(), find_id(client->content().attributes, name)).value_or(-1);
  }
  AbilitySpec ability(std::string_view name) const {
    const Id id = find_id(client->content().abilities, name);
    return *std::ranges::find(client->state().abilities, id, &AbilitySpec::ability);
  }

  // `name` is a tag's, an ability's or a montage's, as the kind requires.
  int count(EventKind kind, std::string_view name, std::string_view result = {}) const {
    const Content& content = client->content();
    const bool of_montage = kind == EventKind::kMontageStarted ||
                            kind == EventKind::kMontageStopped || kind == EventKind::kMontageUndone;
    const bool of_tag = name.find('.') != std::string_view::npos;
    const Id id = find_id(of_tag       ? content.tags
                          : of_montage ? content.montages
                                       : content.abilities,
                          name);
    EXPECT_NE(id, kNoId) << name;
    return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
      return event.kind == kind && event.id == id && (result.empty() || event.result == result);
    }));
  }

  // One frame of a restless player, who does nothing that another could notice.
  void fidget(std::mt19937& random) {
    constexpr std::array kAbilities{"Rage", "Nod", "Meditate", "Purge", "Hurry", "Jump", "Dash"};
    const auto between = [&](float most) { return (random() % 2001 / 1000.0F - 1) * most; };
    if (random() % 15 == 0) client->set_move(between(1), between(1));
    client->set_aim({between(180), between(60)});
    if (random() % 10 == 0) client->activate(kAbilities[random() % kAbilities.size()]);
  }

  test::Line line;
  std::optional<Client> client;
  std::vector<Event> events;
  Duration frame = 16ms;
  Duration next_frame{};
  std::function<void()> on_frame;
};

// Every frame taps the trigger and asks for a shot outright, with its target data.
inline void mash_trigger(msg::InputFrame& frame, const Content& content) {
  frame.add_commands()->set_press(find_id(content.tags, "Input.Fire"));
  msg::Activate& shot = *frame.add_commands()->mutable_activate();
  shot.set_ability(find_id(content.abilities, "Fire"));
  shot.mutable_target_data()->mutable_hits();
  msg::SendTargetData& miss = *frame.add_commands()->mutable_target_data();
  miss.set_ability(shot.ability());
  miss.mutable_data()->mutable_hits();
}

class Gym {
 public:
  explicit Gym(match::MatchOptions options = {.id = "gym"}, const char* pack = kGymPack)
      : host(pack, std::move(options)) {}

  Athlete& start_joining(Options options = {}, bool has_datagrams = false) {
    Athlete& athlete = athletes_.emplace_back();
    athlete.line.has_datagrams = has_datagrams;
    options.clock = host.clock();
    athlete.client.emplace(host.connect(&athlete.line), options);
    return athlete;
  }
  // Returns when it has been playing for a second.
  Athlete& join(Options options = {}) {
    Athlete& athlete = start_joining(std::move(options));
    EXPECT_TRUE(run_until([&] { return athlete->status() == Status::kPlaying; }))
        << athlete->closure().message;
    run(1s);
    return athlete;
  }

  void run(Duration length) {
    run_until([] { return false; }, length);
  }
  bool run_until(const std::function<bool()>& done, Duration patience = 60s) {
    for (const Duration end = host.now() + patience; host.now() < end && !done();) {
      host.step();
      for (Athlete& athlete : athletes_) {
        if (host.now() < athlete.next_frame) continue;
        athlete.next_frame = host.now() + athlete.frame;
        if (athlete.on_frame) athlete.on_frame();
        athlete.update();
      }
    }
    return done();
  }

  match::ActorReport on_server(Athlete& athlete) {
    return host.match().inspect_player(athlete->state().player_id).value();
  }
  void apply(const std::string& effect, Athlete& athlete) {
    EXPECT_FALSE(host.match().apply_effect(athlete->state().player_id, {effect}));
  }

  test::LocalMatch host;

 private:
  std::deque<Athlete> athletes_;
};

}  // namespace gasworks::client
