// Drawing from loot tables (rule I3).
#pragma once

#include "sim/rules/actors/bag.h"

namespace gasworks::sim {

class Simulation;

// The table's formulas see the finder as their source and target, and `level`.
List<Holding, 8> roll_loot(Simulation& sim, Actor& finder, NameId table, double level);

}  // namespace gasworks::sim
