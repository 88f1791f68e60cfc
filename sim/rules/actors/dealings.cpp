#include "sim/rules/actors/dealings.h"

#include <algorithm>

#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

void add_link(Dealings& dealings, Dealings::Link link) {
  if (link.one && link.other && link.one != link.other) dealings.links.push_back(link);
}

Payment& payment_of(Actor& owner, Handle activation) {
  auto& payments = owner.unreplicated.payments;
  if (Payment* known = find_by(payments, &Payment::activation, activation)) return *known;
  std::erase_if(payments, [&](const Payment& payment) {
    return find_activation(owner, payment.activation) == nullptr;
  });
  return payments.emplace_back(Payment{activation});
}

}  // namespace

void note_gain(Simulation& sim) {
  if (!sim.is_authority()) return;
  ++sim.dealings.changes;
  ++sim.dealings.gains;
}

void note_loss(Simulation& sim, const Actor& actor, bool is_stored) {
  if (!sim.is_authority()) return;
  ++sim.dealings.changes;
  if (is_stored) sim.dealings.spenders.push_back(actor.id);
}

Exchange::Exchange(Simulation& sim, ActorId one, ActorId other)
    : dealings_(sim.dealings), link_{one, other}, changes_(dealings_.changes) {}

Exchange::~Exchange() {
  if (dealings_.changes != changes_) add_link(dealings_, link_);
}

StepExchange::StepExchange(const AbilityContext& ability)
    : ability_(ability),
      changes_(ability.sim().dealings.changes),
      gains_(ability.sim().dealings.gains),
      spenders_(ability.sim().dealings.spenders.size()) {}

StepExchange::~StepExchange() {
  Dealings& dealings = ability_.sim().dealings;
  Actor& owner = ability_.owner();
  Payment* payment = find_by(owner.unreplicated.payments, &Payment::activation, ability_.handle());
  if (dealings.changes == changes_ && payment == nullptr) return;

  const auto spenders = std::span(dealings.spenders).subspan(spenders_);
  // A passive never ends, and so never comes to deliver.
  if (contains(spenders, owner.id) && ability_.ability().activate_on != ActivateOn::kGrant) {
    payment = &payment_of(owner, ability_.handle());
    payment->last_paid = ability_.sim().now();
    payment->owed_since = std::min(payment->owed_since, payment->last_paid);
  }
  if (payment != nullptr && dealings.gains != gains_) {
    payment->owed_since = kNever;
    dealings.buyers.push_back(owner.id);
  }
  for (const Recipient named :
       {Recipient::kTargets, Recipient::kInstigator, Recipient::kEventTarget}) {
    for (const Hit& hit : ability_.named_by(named)) add_link(dealings, {owner.id, hit.actor});
  }
}

bool is_owed_since(const Actor& actor, Time time) {
  return std::ranges::any_of(actor.unreplicated.payments, [&](const Payment& payment) {
    return payment.owed_since != kNever && payment.owed_since > time &&
           find_activation(actor, payment.activation) != nullptr;
  });
}

}  // namespace gasworks::sim
