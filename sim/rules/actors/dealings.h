// Between whom something that is kept has passed, so that it is stored on both sides or on neither.
// Only the server takes note. A blow that changes nothing kept links nobody.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

class AbilityContext;
class Simulation;
struct Actor;

struct Dealings {
  // Either may have gone.
  struct Link {
    ActorId one;
    ActorId other;
  };

  void clear() {
    links.clear();
    spenders.clear();
    buyers.clear();
  }

  std::vector<Link> links;
  // Those who have given up something stored, and those who have had an item or what they paid for.
  std::vector<ActorId> spenders;
  std::vector<ActorId> buyers;
  // Running counts, over all that is kept.
  std::uint32_t changes = 0;
  std::uint32_t gains = 0;
};

// Of an attribute's base, an item or a won grant.
void note_gain(Simulation& sim);
void note_loss(Simulation& sim, const Actor& actor, bool is_stored);

// Links two actors if anything kept changes while it lives.
class Exchange {
 public:
  Exchange(Simulation& sim, ActorId one, ActorId other);
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

 private:
  Dealings& dealings_;
  Dealings::Link link_;
  std::uint32_t changes_;
};

// The same for one step of an ability, between its owner and all whom it names. Once the ability
// has paid, each of its steps links them.
class StepExchange {
 public:
  explicit StepExchange(const AbilityContext& ability);
  StepExchange(const StepExchange&) = delete;
  StepExchange& operator=(const StepExchange&) = delete;
  ~StepExchange();

 private:
  const AbilityContext& ability_;
  std::uint32_t changes_;
  std::uint32_t gains_;
  std::size_t spenders_;
};

// Whether a running ability of its has paid after that time, and delivered nothing yet.
bool is_owed_since(const Actor& actor, Time time);

}  // namespace gasworks::sim
