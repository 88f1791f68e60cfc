// The key `montages` (rules M1 and M2).
#include <algorithm>

#include "content/diagnostics/spelling.h"
#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

// A time that must lie within the montage, whose length has been read by then.
Slot as_time_in(const sim::Montage& montage, sim::Duration& time) {
  return then(as_seconds(time), [&montage, &time](const Node& node, Draft& draft) {
    if (montage.length <= sim::Duration::zero() || time <= montage.length) return;
    draft.diagnostics.error(node.location, node.text + " s is more than the montage's length of " +
                                               number_text(sim::to_seconds(montage.length)) + " s");
  });
}

Slot as_notifies(sim::Montage& montage) {
  return as_list(montage.notifies, [&montage](sim::MontageNotify& notify) {
    return as_record({
        {"at", as_time_in(montage, notify.at), "Seconds from the start.", Need::kRequired},
        {"event", as_tag(notify.event, Purpose::kNotifies), "The event sent to the owner.",
         Need::kRequired},
    });
  });
}

std::vector<Key> montage_section_keys(const sim::Montage& montage, sim::MontageSection& section) {
  const auto follow = [&section](std::string_view name, const Node& node, Draft& draft) {
    section.ends = same_name(name, "end");
    if (!section.ends) section.next = draft.word(name, node.location, Purpose::kOther);
  };
  return {
      {"at", as_time_in(montage, section.start), "Where it starts, in seconds.",
       Need::kRequiredShorthand},
      {"next", as_text("a section's name", follow),
       "The section that follows it, or end. Default: the next in time."},
  };
}

Slot as_montage_sections(sim::Montage& montage) {
  Slot by_name = as_map<sim::MontageSection>(
      [&montage](sim::MontageSection& section) {
        return as_record(montage_section_keys(montage, section));
      },
      [&montage](sim::MontageSection& section, const Node& key, Draft& draft) {
        section.name = draft.word(key.text, key.location, Purpose::kDefinesSection);
        montage.sections.push_back(section);
      });
  Slot listed = as_list(montage.sections, [&montage](sim::MontageSection& section) {
    std::vector<Key> keys = montage_section_keys(montage, section);
    keys.push_back(
        {"name", as_word(section.name, Purpose::kDefinesSection), "Its name.", Need::kRequired});
    return as_record(std::move(keys));
  });
  return as_either(is_list_node, std::move(listed), std::move(by_name));
}

void check_montage_sections(const sim::Montage& montage, const Node& node, Draft& draft) {
  draft.work.spend(montage.sections.size() * montage.sections.size(), node.location);
  std::vector<std::string_view> names;
  for (const sim::MontageSection& section : montage.sections) {
    if (!section.name) continue;
    const std::string& name = draft.pack[section.name].name;
    if (sim::contains(names, name)) {
      draft.diagnostics.error(node.location, "section " + in_quotes(name) + " is defined twice");
    }
    names.emplace_back(name);
  }
  for (const sim::MontageSection& section : montage.sections) {
    if (!section.next || sim::contains(names, draft.pack[section.next].name)) continue;
    const std::string& next = draft.pack[section.next].name;
    const bool suggests = draft.diagnostics.may_search(next, names.size());
    draft.diagnostics.error(node.location, "unknown section " + in_quotes(next) +
                                               (suggests ? did_you_mean(next, names) : ""));
  }
}

Slot as_montage_definition(sim::Montage& montage) {
  Slot sections = then(as_montage_sections(montage), [&montage](const Node& node, Draft& draft) {
    check_montage_sections(montage, node, draft);
  });
  Slot record = as_record({
      {"length", as_seconds(montage.length, kPositive.min), "In seconds.", Need::kRequired},
      {"blend_out", as_time_in(montage, montage.blend_out),
       "How long before the end on_blend_out runs. Default: 0."},
      {"sections", std::move(sections), "Named parts, from which it can be played."},
      {"notifies", as_notifies(montage), "Events that it sends as it plays."},
  });
  return then(std::move(record), [&montage](const Node&, Draft&) {
    std::stable_sort(montage.notifies.begin(), montage.notifies.end(),
                     [](const auto& a, const auto& b) { return a.at < b.at; });
    std::stable_sort(montage.sections.begin(), montage.sections.end(),
                     [](const auto& a, const auto& b) { return a.start < b.start; });
  });
}

}  // namespace

Section montages_section() {
  return definitions<sim::Montage>(
      "montages", "The timelines of animations.", &Draft::montages,
      [](Draft & draft) -> auto& { return draft.pack.montages; }, as_montage_definition);
}

}  // namespace gasworks::content
