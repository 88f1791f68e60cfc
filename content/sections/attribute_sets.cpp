// The key `attribute_sets` (rules A1 to A6, and A10).
#include "content/sections/attribute_sets.h"

#include "content/diagnostics/spelling.h"
#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

// Or is meant as one, as .inf is.
bool is_number_node(const Node& node) {
  return node.text.starts_with('.') || parse_number(node.text).has_value();
}

// The name is tried with `prefix` first, and then as it stands.
Slot as_bound(sim::Bound& bound, std::string_view prefix) {
  const auto resolve = [&bound, prefix](std::string_view name, const Node& node, Draft& draft) {
    std::optional<std::size_t> index = draft.attributes.find(std::string(prefix) + node.text);
    if (!index) index = draft.attributes.resolve(name, node.location, draft.diagnostics);
    bound.attribute = id_from<sim::AttributeId>(index);
  };
  return then(as_either(is_number_node, as_number(bound.number),
                        as_text("a number or an attribute", resolve)),
              [&bound](const Node&, Draft&) { bound.given = true; });
}

void check_persist_agrees(const Node& node, Diagnostics& diagnostics) {
  const Node* persist = node.find("persist");
  const Node* keep = node.find("keep");
  if (persist == nullptr || keep == nullptr ||
      same_name(persist->text, "true") == same_name(keep->text, "profile")) {
    return;
  }
  diagnostics.error(persist->location,
                    "persist and keep disagree, as persist: true means keep: "
                    "profile; leave \"persist\" out");
}

void check_rules(const sim::AttributeRules& rules, const Node& node, Diagnostics& diagnostics) {
  // One that is not written here may come from an imported table.
  const auto is_plain = [&node](std::string_view key, const sim::Bound& bound) {
    return node.find(key) != nullptr ? is_number_node(*node.find(key)) : bound.given;
  };
  if (is_plain("min", rules.min) && is_plain("max", rules.max) &&
      rules.min.number > rules.max.number) {
    const bool imported = node.find("min") == nullptr || node.find("max") == nullptr;
    diagnostics.error(node.location,
                      std::string("min is greater than max") +
                          (imported ? "; the other is from attribute_defaults" : ""));
  }
  if (rules.scale_with_max && !rules.max.given) {
    diagnostics.warning(node.location, "scale_with_max does nothing without a max");
  }
  if (rules.scale_with_max && rules.is_kept()) {
    diagnostics.warning(node.location,
                        "scale_with_max does nothing on an attribute that outlasts "
                        "a respawn, as no bound moves its base");
  }
  if ((rules.tag_at_min || rules.event_at_min) && !rules.min.given) {
    diagnostics.warning(node.location, "tag_at_min and event_at_min do nothing without a min");
  }
}

Slot as_persist(sim::Lifetime& keep) {
  return as_new<bool>(as_flag, [&keep](bool persist, const Node&, Draft&) {
    if (persist) keep = sim::Lifetime::kProfile;
  });
}

Slot as_rules(sim::AttributeRules& rules, std::string_view prefix) {
  std::vector<Key> keys{
      {"default", as_number(rules.initial), "Its starting value. Default: 0.",
       Need::kOptionalShorthand},
      {"min", as_bound(rules.min, prefix), "A number or an attribute that it never goes below."},
      {"max", as_bound(rules.max, prefix), "A number or an attribute that it never goes above."},
      {"scale_with_max", as_flag(rules.scale_with_max), "It keeps its share as the maximum moves."},
      {"tag_at_min", as_tag(rules.tag_at_min, Purpose::kGrantsTag),
       "A tag that is held while it is at its minimum."},
      {"event_at_min", as_tag(rules.event_at_min), "An event sent when it reaches its minimum."},
      {"replicate", as_choice(rules.replicate, {"all", "owner", "none"}),
       "Which players are told its value. Default: all, or owner if it outlasts a respawn."},
      {"keep", as_lifetime(rules.keep),
       "Until a respawn, until the match ends, or for good in the profile. Default: life."},
      {"persist", as_persist(rules.keep), "true is the same as keep: profile."},
  };
  if (!prefix.empty()) {
    keys.push_back({"roll", as_formula(rules.roll),
                    "What each new item starts with. It is kept for as long as the item."});
  }
  return then(as_record(std::move(keys)), [&rules](const Node& node, Draft& draft) {
    if (rules.roll.given && rules.keep != sim::Lifetime::kProfile) {
      if (node.find("keep") != nullptr)
        draft.diagnostics.error(node.location,
                                "a rolled value lasts as long as its item; leave \"keep\" out");
      rules.keep = sim::Lifetime::kProfile;
    }
    // What a player owns is nobody else's business.
    if (rules.is_kept() && node.find("replicate") == nullptr)
      rules.replicate = sim::Replication::kOwner;
    check_persist_agrees(node, draft.diagnostics);
    check_rules(rules, node, draft.diagnostics);
  });
}

Slot as_incoming(sim::MetaRules& meta) {
  Slot formula = within(Scope::Kind::kIncoming, as_formula(meta.incoming, kNotNegative));
  return {std::move(formula.form),
          [&meta, read = std::move(formula.read)](const Node& node, Draft& draft) {
            meta.amount = draft.word("amount", node.location, Purpose::kOther);
            draft.scope.let_values = {meta.amount};
            read(node, draft);
            draft.scope.let_values.clear();
          }};
}

Slot as_meta_attribute(sim::Attribute& attribute) {
  sim::MetaRules& meta = attribute.meta;
  Slot record = as_record({
      {"meta", as_flag(attribute.is_meta), "It holds no value, and passes on what is added to it.",
       Need::kRequired},
      {"drains", as_attributes(meta.drains), "The attributes that it takes from, in order."},
      {"fills", as_attributes(meta.fills), "The attributes that it gives to, in order."},
      {"event", as_tag(meta.event), "An event sent to the target, with the amount moved."},
      {"source_event", as_tag(meta.source_event), "An event sent to the source likewise."},
      {"incoming", as_incoming(meta),
       "What really moves: a formula of amount, the source, the target and the effect."},
  });
  return then(std::move(record), [&attribute](const Node& node, Draft& draft) {
    if (const Node* flag = node.find("meta"); flag != nullptr && same_name(flag->text, "false")) {
      draft.diagnostics.error(flag->location, "leave \"meta\" out of an ordinary attribute");
    }
    if (!attribute.meta.drains.empty() && !attribute.meta.fills.empty()) {
      draft.diagnostics.error(node.location, "a meta attribute drains or fills, not both");
    }
  });
}

bool is_meta_node(const Node& node) {
  return node.find("meta") != nullptr || node.find("drains") != nullptr ||
         node.find("fills") != nullptr;
}

Slot as_attribute_definition(sim::Attribute& attribute) {
  return as_either(is_meta_node, as_meta_attribute(attribute), as_rules(attribute.rules, ""));
}

Slot as_attribute_set(std::vector<sim::AttributeId>& members) {
  const auto read = [&members](const Entry& entry, Draft& draft) {
    const std::optional<std::size_t> index = index_of_entry(entry, draft.attributes);
    if (!index) return;
    const Diagnostics::OwnerScope owner(draft.diagnostics, entry.key.text);
    members.push_back(sim::AttributeId::at(*index));
    as_attribute_definition(draft.pack.attributes[*index]).read(entry.value, draft);
  };
  return as_each_entry(form_of<sim::Attribute>(as_attribute_definition), read);
}

void declare_attribute(const Entry& entry, Draft& draft) {
  if (sim::fold_case(entry.key.text).starts_with(kItemPrefix)) {
    draft.diagnostics.error(entry.key.location, "only an item's attributes start with \"item.\"");
  } else if (check_identifier(entry.key.text, entry.key.location, draft.diagnostics) &&
             declare_entry(entry, draft.attributes, draft.diagnostics)) {
    draft.pack.attributes.push_back({entry.key.text});
  }
}

}  // namespace

Slot as_item_attribute_rules(sim::AttributeRules& rules) { return as_rules(rules, kItemPrefix); }

Section attribute_sets_section() {
  Section section = definitions<std::vector<sim::AttributeId>>(
      "attribute_sets", "Groups of attributes. An attribute's name is unique in the whole pack.",
      &Draft::attribute_sets, [](Draft & draft) -> auto& { return draft.attribute_set_members; },
      as_attribute_set);
  section.declare = [declare_sets = section.declare](const Node& sets, Draft& draft) {
    declare_sets(sets, draft);
    for (const Entry& set : sets.entries) {
      if (!index_of_entry(set, draft.attribute_sets)) continue;
      for (const Entry& attribute : set.value.entries) declare_attribute(attribute, draft);
    }
  };
  section.finish = [](Draft& draft) {
    draft.pack.move_speed = id_from<sim::AttributeId>(draft.attributes.find("MoveSpeed"));
  };
  return section;
}

}  // namespace gasworks::content
