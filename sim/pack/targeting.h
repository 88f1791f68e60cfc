// The interface of a targeting kind.
#pragma once

#include <memory>
#include <string>

#include "sim/pack/filter.h"
#include "sim/pack/needs.h"
#include "sim/pack/parameters.h"
#include "sim/pack/target_data_kind.h"

namespace gasworks::sim {

class TargetQuery;
struct Judgement;
struct TargetData;

// What `check` and bots may take for granted about a targeting, with the arguments that it has.
struct TargetingTraits {
  Needs needs;
  // It hits what the aim meets.
  bool traces = false;
  // The player picks one actor, and need not aim at it.
  bool picks = false;
  // The server's luck may spread what it hits.
  bool scatters = false;
  // How far it reaches, in centimetres.
  Formula range;
};

// A kind need only say what it finds. Its claims are then held to exactly that, unless it
// overrides `judge` to allow for the tolerance.
class Targeting : public Configurable {
 public:
  // A kind that finds actors calls this from its own, for `from` and `filter`.
  void describe(Parameters& parameters) override;

  virtual TargetingTraits traits() const { return {}; }

  // What a client must send. Hits and actors stand in for each other; kNone is whatever it finds.
  virtual TargetDataKind gives() const { return TargetDataKind::kActors; }
  virtual TargetData find(const TargetQuery& query) const = 0;
  // The claim is of the right kind and recent enough, and the filter allows every actor in it.
  virtual Judgement judge(const TargetQuery& query, const TargetData& claim) const;

  // Whether the server's luck has a say in what it finds. No client can know the result then, so a
  // claim gives only its aim and view, and `find` takes the place of `judge` (rule T4).
  virtual bool rolls(const TargetQuery& /*query*/) const { return has_rolled_argument; }

  // A socket of the owner, at which the query begins.
  NameId from;
  ActorFilter filter;
  // Set by Game.
  bool has_rolled_argument = false;
};

struct TargetingNode {
  // Its name in the registry.
  std::string kind;
  std::shared_ptr<Targeting> targeting;
};

}  // namespace gasworks::sim
