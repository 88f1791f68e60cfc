// Attributes as a pack defines them (rules A1 to A10).
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/lifetime.h"
#include "sim/pack/formula.h"

namespace gasworks::sim {

// Another attribute's current value if one is named, or else a number.
struct Bound {
  bool given = false;
  double number = 0;
  AttributeId attribute;
};

enum class Replication : std::uint8_t { kAll, kOwner, kNone };

struct AttributeRules {
  double initial = 0;
  Bound min;
  Bound max;
  bool scale_with_max = false;
  TagId tag_at_min;
  TagId event_at_min;
  Replication replicate = Replication::kAll;
  Lifetime keep = Lifetime::kLife;
  // Of an item's: what each new one starts with, in place of `initial`.
  Formula roll;

  // A respawn does not reset its base, and no bound moves it (rule A10).
  bool is_kept() const { return keep != Lifetime::kLife; }
  bool is_stored() const { return keep == Lifetime::kProfile; }
};

// Rule A5.
struct MetaRules {
  std::vector<AttributeId> drains;
  std::vector<AttributeId> fills;
  TagId event;
  TagId source_event;
  // What it makes of the amount, which it knows by this name.
  Formula incoming;
  NameId amount;
};

struct Attribute {
  std::string name;
  AttributeRules rules;
  bool is_meta = false;
  MetaRules meta;
  // Named "item.X". It belongs to the equipped item, which has its own rules for it.
  bool on_item = false;

  // Set by link_pack.
  struct Linked {
    bool bounds_others = false;
    bool read_live = false;
    // It is kept, if only on one item, or is a conduit to one that is (rule A1).
    bool exact = false;
  } linked;
};

struct BaseValue {
  AttributeId attribute;
  double base = 0;
};

}  // namespace gasworks::sim
