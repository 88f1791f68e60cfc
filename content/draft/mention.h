// Where a pack mentions a tag or a word, and what for. The checks pair these up.
#pragma once

#include <cstdint>
#include <string>

#include "content/diagnostics/diagnostics.h"
#include "sim/core/ids.h"

namespace gasworks::content {

enum class Purpose : std::uint8_t {
  kOther,
  // Of a tag.
  kUsedOutside,
  kGrantsTag,
  kTestsHeldTag,
  kLabelsAbility,
  kTestsAbilityLabel,
  kLabelsEffect,
  kTestsEffectLabel,  // Among the tags that effects have or grant.
  kSetsCaller,
  kNeedsCaller,
  kMayReadCaller,
  kNotifies,
  kDefinesContainer,
  kUsesContainer,
  // Of a word.
  kSetsVariable,
  kReadsVariable,
  kDefinesField,
  kReadsField,
  kDefinesEnumValue,
  kSwitchesOn,
  kKeepsSpec,
  kUsesSpec,
  kDefinesSocket,
  kUsesSocket,
  kDefinesZone,
  kUsesZone,
  kDefinesSection,
  kUsesSection,
  kDefinesPlace,
  kUsesPlace,
  kDefinesRoute,
  kUsesRoute,
  kDefinesLootTable,
  kUsesLootTable,
  kDefinesEquipment,
  kUsesEquipment,
};

struct Mention {
  Purpose purpose = Purpose::kOther;
  std::uint16_t id = 0;    // A TagId's value or a NameId's, as the purpose says.
  sim::AbilityId ability;  // In which it stands, if any.
  Location location;
  std::string owner;
};

}  // namespace gasworks::content
