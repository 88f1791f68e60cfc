// How many of each thing a pack has, which is what bounds its ids.
#pragma once

#include <cstdint>

#include "sim/pack/pack.h"

namespace gasworks::wire {

struct TableSizes {
  std::uint32_t tags = 0;
  std::uint32_t names = 0;
  std::uint32_t curves = 0;
  std::uint32_t attributes = 0;
  std::uint32_t effects = 0;
  std::uint32_t montages = 0;
  std::uint32_t abilities = 0;
  std::uint32_t items = 0;
  std::uint32_t pawns = 0;
  std::uint32_t levels = 0;
  std::uint32_t functions = 0;
  std::uint32_t programs = 0;
  std::uint32_t steps = 0;
  std::uint32_t targetings = 0;

  std::uint32_t of(sim::TagId /*id*/) const { return tags; }
  std::uint32_t of(sim::NameId /*id*/) const { return names; }
  std::uint32_t of(sim::CurveId /*id*/) const { return curves; }
  std::uint32_t of(sim::AttributeId /*id*/) const { return attributes; }
  std::uint32_t of(sim::EffectId /*id*/) const { return effects; }
  std::uint32_t of(sim::MontageId /*id*/) const { return montages; }
  std::uint32_t of(sim::AbilityId /*id*/) const { return abilities; }
  std::uint32_t of(sim::ItemId /*id*/) const { return items; }
  std::uint32_t of(sim::PawnId /*id*/) const { return pawns; }
  std::uint32_t of(sim::LevelId /*id*/) const { return levels; }
  std::uint32_t of(sim::FunctionId /*id*/) const { return functions; }
  std::uint32_t of(sim::ProgramId /*id*/) const { return programs; }
  std::uint32_t of(sim::StepId /*id*/) const { return steps; }
  std::uint32_t of(sim::TargetingId /*id*/) const { return targetings; }

  friend bool operator==(const TableSizes&, const TableSizes&) = default;
};

inline TableSizes table_sizes(const sim::Pack& pack) {
  const auto size = [](const auto& table) { return static_cast<std::uint32_t>(table.size()); };
  return {size(pack.tags),    size(pack.names),     size(pack.curves),    size(pack.attributes),
          size(pack.effects), size(pack.montages),  size(pack.abilities), size(pack.items),
          size(pack.pawns),   size(pack.levels),    size(pack.functions), size(pack.programs),
          size(pack.steps),   size(pack.targetings)};
}

}  // namespace gasworks::wire
