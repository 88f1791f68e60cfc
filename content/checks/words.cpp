// Finds variables, specs, sockets and other words that are used and never defined.
#include <array>
#include <map>
#include <set>
#include <utility>

#include "content/checks/checks.h"
#include "content/diagnostics/spelling.h"
#include "content/formulas/compile.h"

namespace gasworks::content {
namespace {

struct WordKind {
  Purpose use;
  Purpose definition;
  std::string_view noun;
  std::string_view if_none_defined;
  bool per_ability = false;
  // An event can bring target data from another ability, so one that defines none is not judged.
  bool may_come_from_outside = false;
};

constexpr std::array<WordKind, 11> kWordKinds{{
    {Purpose::kReadsVariable, Purpose::kSetsVariable, "variable", "", true},
    {Purpose::kReadsField, Purpose::kDefinesField, "field", "", true, true},
    {Purpose::kSwitchesOn, Purpose::kDefinesEnumValue, "enum value", "", true, true},
    {Purpose::kUsesSpec, Purpose::kKeepsSpec, "container spec",
     "no make_container_spec of this ability keeps one", true},
    {Purpose::kUsesSocket, Purpose::kDefinesSocket, "socket", "no pawn has sockets"},
    {Purpose::kUsesZone, Purpose::kDefinesZone, "zone", "no pawn has zones"},
    {Purpose::kUsesSection, Purpose::kDefinesSection, "section", "no montage has sections"},
    {Purpose::kUsesPlace, Purpose::kDefinesPlace, "place", "no level has places"},
    {Purpose::kUsesRoute, Purpose::kDefinesRoute, "route", "no level has routes"},
    {Purpose::kUsesLootTable, Purpose::kDefinesLootTable, "loot table",
     "the pack has no loot_tables"},
    {Purpose::kUsesEquipment, Purpose::kDefinesEquipment, "equipment slot",
     "no pawn's inventory has equipment"},
}};

std::string unknown_word_message(const WordKind& kind, const std::string& word,
                                 const std::vector<sim::NameId>& defined, const Draft& draft) {
  if (kind.use == Purpose::kReadsVariable) return unknown_value_message(word, defined, draft);
  NearestName nearest(word);
  if (draft.diagnostics.may_search(word, defined.size())) {
    for (const sim::NameId name : defined) nearest.consider(draft.pack[name].name);
  }
  return "unknown " + std::string(kind.noun) + ' ' + in_quotes(word) +
         (defined.empty() ? ": " + std::string(kind.if_none_defined) : nearest.hint());
}

void check_word_kind(const WordKind& kind, Draft& draft) {
  std::map<sim::AbilityId, std::vector<sim::NameId>> definitions;
  std::set<std::pair<sim::AbilityId, std::uint16_t>> known;
  const auto scope_of = [&](const Mention& mention) {
    return kind.per_ability ? mention.ability : sim::AbilityId{};
  };
  for (const Mention& mention : draft.mentions) {
    if (mention.purpose == kind.definition && known.emplace(scope_of(mention), mention.id).second) {
      definitions[scope_of(mention)].push_back({mention.id});
    }
  }
  for (const Mention& mention : draft.mentions) {
    if (mention.purpose != kind.use || known.contains({scope_of(mention), mention.id})) continue;
    const std::vector<sim::NameId>& defined = definitions[scope_of(mention)];
    const sim::NameId word{mention.id};
    if (defined.empty() && kind.may_come_from_outside) continue;
    draft.diagnostics.add({Severity::kError, mention.location, mention.owner,
                           unknown_word_message(kind, draft.pack[word].name, defined, draft)});
  }
}

}  // namespace

void check_words(Draft& draft) {
  for (const WordKind& kind : kWordKinds) {
    if (kind.per_ability || draft.words.complete()) check_word_kind(kind, draft);
  }
}

}  // namespace gasworks::content
