#include "sim/rules/reaction.h"

#include <string>

#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

using ChainMember = ReactionChain::Member;

std::string describe_member(const Pack& pack, ChainMember member) {
  switch (member.kind) {
    case ChainMember::Kind::kEffect:
      return "effect " + pack.effects[member.id].name;
    case ChainMember::Kind::kAbility:
      return "ability " + pack.abilities[member.id].name;
    default:
      return "event " + pack.tags[member.id].name;
  }
}

// A runaway chain goes round in a loop, so each member is named once.
std::string describe_chain(const Pack& pack, const ReactionChain& chain) {
  std::vector<std::string> named;
  std::string text = "a chain of reactions was cut";
  for (std::size_t i = 0; i < chain.depth; ++i) {
    std::string name = describe_member(pack, chain.members[i]);
    if (contains(named, name)) continue;
    text += (named.empty() ? ": " : " -> ") + name;
    named.push_back(std::move(name));
  }
  return text;
}

}  // namespace

Reaction::Reaction(Simulation& sim, ActorId actor, EffectId effect)
    : chain_(sim.chain), payer_(sim.work, effect) {
  link(sim, actor, {ChainMember::Kind::kEffect, effect.value});
}

Reaction::Reaction(Simulation& sim, ActorId actor, AbilityId ability)
    : chain_(sim.chain), payer_(sim.work, ability) {
  link(sim, actor, {ChainMember::Kind::kAbility, ability.value});
}

Reaction::Reaction(Simulation& sim, ActorId actor, TagId event)
    : chain_(sim.chain), payer_(sim.work, event) {
  link(sim, actor, {ChainMember::Kind::kEvent, event.value});
}

void Reaction::link(Simulation& sim, ActorId actor, ReactionChain::Member member) {
  sim.work.spend(price::kReaction);
  if (sim.work.exhausted()) return;
  if (chain_.depth == 0) {
    chain_.length = 0;
    chain_.cut = false;
  }
  allowed_ = chain_.depth < kMaxReactionDepth && ++chain_.length <= kMaxReactionsPerChain;
  if (allowed_) {
    chain_.members[chain_.depth++] = member;
  } else if (!chain_.cut) {
    chain_.cut = true;
    sim.report(Fault{actor, Fault::Kind::kChainCut, describe_chain(sim.pack(), chain_)});
  }
}

Reaction::~Reaction() {
  if (allowed_) --chain_.depth;
}

}  // namespace gasworks::sim
