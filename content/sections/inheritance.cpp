#include "content/sections/inheritance.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "content/diagnostics/spelling.h"
#include "content/yaml/read.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

constexpr std::string_view kExtends = "extends";
constexpr std::size_t kLongestLineage = 32;

// These lists are added to, and these maps merged key by key. Any other value is replaced.
constexpr std::array<std::string_view, 14> kAddedTo{
    "abilities", "ability_sets", "attribute_sets", "blocked_tags", "blocks",
    "cancels",   "carried",      "cues",           "effects",      "granted_tags",
    "grants",    "owned_tags",   "required_tags",  "tags"};
constexpr std::array<std::string_view, 11> kMerged{
    "attributes", "body",    "containers", "cooldown", "cost", "crouch",
    "movement",   "respawn", "sockets",    "stacking", "zones"};

std::size_t size_of(const Node& node) {
  std::size_t size = 1 + node.text.size() / 16;
  for (const Node& item : node.items) size += size_of(item);
  for (const auto& [key, value] : node.entries) size += size_of(key) + size_of(value);
  return size;
}

// What two items of a list may not share: a name, or a grant's ability or input.
std::vector<std::string> identities_of(const Node& item) {
  if (item.is_scalar()) return {sim::fold_case(item.text)};
  std::vector<std::string> identities;
  if (const Node* ability = item.find("ability"))
    identities.push_back(sim::fold_case(ability->text));
  if (const Node* input = item.find("input"))
    identities.push_back("\n" + sim::fold_case(input->text));
  return identities;
}

void add_inherited_items(Node& own, const Node& inherited) {
  std::set<std::string> taken;
  for (const Node& item : own.items) {
    for (std::string& identity : identities_of(item)) taken.insert(std::move(identity));
  }
  std::vector<Node> kept;
  for (const Node& item : inherited.items) {
    const auto is_taken = [&](const std::string& identity) { return taken.contains(identity); };
    if (std::ranges::none_of(identities_of(item), is_taken)) kept.push_back(item);
  }
  own.items.insert(own.items.begin(), kept.begin(), kept.end());
}

// An inventory that is a list stands for a map with those items.
Node as_inventory_map(const Node& inventory) {
  if (!inventory.is_list()) return inventory;
  const Node key{.kind = Node::Kind::kScalar, .location = inventory.location, .text = "items"};
  return {.kind = Node::Kind::kMap, .location = inventory.location, .entries = {{key, inventory}}};
}

// A key with no value takes the inherited one away.
void inherit(Node& own, const Node& parent, bool is_definition) {
  std::map<std::string, std::size_t> places;
  for (const Entry& entry : own.entries)
    places.emplace(sim::fold_case(entry.key.text), places.size());
  for (const Entry& inherited : parent.entries) {
    const auto place = places.find(sim::fold_case(inherited.key.text));
    if (place == places.end()) {
      own.entries.push_back(inherited);
      continue;
    }
    Node& value = own.entries[place->second].value;
    if (is_definition && inherited.key.text == "inventory" && (value.is_list() || value.is_map())) {
      value = as_inventory_map(value);
      inherit(value, as_inventory_map(inherited.value), false);
      continue;
    }
    if (!is_definition || value.kind != inherited.value.kind) continue;
    if (value.is_list() && sim::contains(kAddedTo, inherited.key.text))
      add_inherited_items(value, inherited.value);
    if (value.is_map() && sim::contains(kMerged, inherited.key.text))
      inherit(value, inherited.value, false);
  }
  std::erase_if(own.entries, [](const Entry& entry) { return entry.value.is_null(); });
}

// The definitions under one top-level key.
class Family {
 public:
  Family(std::span<Node* const> documents, std::string_view key, std::string_view noun,
         Draft& draft)
      : names_(noun), draft_(draft) {
    Diagnostics reported_later;
    for (Node* root : documents) {
      for (Entry& section : root->entries) {
        if (section.key.text != key) continue;
        for (Entry& entry : section.value.entries) {
          if (names_.define({entry.key.text, entry.key.location}, reported_later))
            members_.push_back({&entry.value});
        }
      }
    }
    if (!draft.pawns.complete()) names_.mark_incomplete();
  }

  void write_out() {
    for (std::size_t member = 0; member < members_.size(); ++member) write_out(member);
  }

 private:
  struct Member {
    Node* body = nullptr;
    bool is_begun = false;
    // How many it stands on, itself included. Zero until it is written out.
    std::size_t lineage = 0;
  };

  void write_out(std::size_t index, std::size_t depth = 0) {
    Member& member = members_[index];
    if (std::exchange(member.is_begun, true)) return;
    std::size_t lineage = 1;
    if (const Node* name = member.body->find(kExtends)) {
      const Diagnostics::OwnerScope owner(draft_.diagnostics, names_[index].name);
      const auto parent = read_text(*name, "a name", draft_.diagnostics)
                              ? names_.resolve(name->text, name->location, draft_.diagnostics)
                              : std::nullopt;
      if (parent && depth < kLongestLineage) write_out(*parent, depth + 1);
      if (parent) lineage += members_[*parent].lineage;
      if (depth >= kLongestLineage || lineage > kLongestLineage) {
        throw PackTooLarge(name->location, "more than " + std::to_string(kLongestLineage) +
                                               " extend one another, the limit");
      }
      if (parent && lineage == 1) {
        draft_.diagnostics.error(name->location,
                                 "it extends itself, through " + in_quotes(name->text));
      } else if (parent) {
        draft_.copies.spend(size_of(*members_[*parent].body), name->location);
        inherit(*member.body, *members_[*parent].body, true);
      }
    }
    member.lineage = lineage;
  }

  NameTable names_;
  std::vector<Member> members_;
  Draft& draft_;
};

}  // namespace

Key extends_key() {
  return {kExtends, as_read_elsewhere({Form::Type::kText}),
          "Another of its kind, whose keys it has unless it says otherwise."};
}

void write_out_inheritance(std::span<Node* const> documents, Draft& draft) {
  for (const auto& [key, noun] : {std::pair{"effects", "effect"},
                                  {"abilities", "ability"},
                                  {"items", "item"},
                                  {"pawns", "pawn"}}) {
    Family(documents, key, noun, draft).write_out();
  }
}

}  // namespace gasworks::content
