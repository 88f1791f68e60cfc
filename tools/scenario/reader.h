// Reads the names and values of one scenario.
#pragma once

#include <vector>

#include "content/yaml/read.h"
#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

using content::Node;

// Each function takes null for a key that is absent. It gives a default for that, and for a mistake
// that it has reported, so one pass finds every error.
struct Reader {
  const sim::Game& game;
  content::Diagnostics& diagnostics;
  // Steps add to them.
  std::vector<ScenarioActor>& actors;

  sim::AbilityId ability(const Node* node);
  sim::AttributeId attribute(const Node* node);
  sim::EffectId effect(const Node* node);
  sim::ItemId item(const Node* node);
  sim::LevelId level(const Node* node);
  sim::PawnId pawn(const Node* node);
  sim::TagId tag(const Node* node);
  ActorIndex actor(const Node* node, ActorIndex otherwise = 0);
  ActorIndex new_actor(const Node* name);

  double number(const Node* node, double otherwise, content::Bounds bounds = {});
  int integer(const Node* node, int otherwise, content::Bounds bounds = {});
  sim::Vec3 point(const Node* node);
};

// The keys that say what an actor is and where it starts.
ScenarioActor read_actor(content::Fields& fields, Reader& reader);
ScenarioStep read_step(const Node& node, Reader& reader);

// The keys of an `expect` step, but for `actor`.
Action read_expect(content::Fields& fields, ActorIndex actor, Reader& reader);

}  // namespace gasworks::scenario
