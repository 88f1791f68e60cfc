// An actor's whole state by name, for operators.
#pragma once

#include "server/model/reports.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

ActorReport inspect_actor(const sim::Simulation& sim, const sim::Actor& actor);

}  // namespace gasworks::match
