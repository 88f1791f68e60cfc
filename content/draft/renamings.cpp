#include "content/draft/renamings.h"

#include "content/content_limits.h"

namespace gasworks::content {

void Renamings::add(const Definition& old_name, const std::string& new_name,
                    const NameTable& present, Diagnostics& diagnostics) {
  const Location& place = old_name.location;
  if (const auto defined = present.find(old_name.name)) {
    return diagnostics.error(place, in_quotes(old_name.name) +
                                        " cannot be an old name, as it is still defined, at " +
                                        to_string(present[*defined].location));
  }
  // Profiles use the oldest name, so it must be clear which that is.
  if (const auto rival = by_new_name_.find(new_name)) {
    return diagnostics.error(
        place, in_quotes(old_names_[*rival].name) + " already leads to " + in_quotes(new_name) +
                   "; write one redirect for each rename, from each name to the next");
  }
  if (const auto index = old_names_.define(old_name, diagnostics)) {
    by_new_name_.add(new_name, static_cast<std::uint32_t>(*index));
    links_.push_back({new_name});
  }
}

void Renamings::imply(const std::string& old_name, const std::string& new_name,
                      const NameTable& present) {
  const std::size_t known = links_.size();
  Diagnostics unheard;
  add({old_name}, new_name, present, unheard);
  if (links_.size() > known) links_.back().implied = true;
}

NameHistories Renamings::follow(const NameTable& present, Diagnostics& diagnostics) const {
  NameHistories histories;
  std::vector<bool> followed(links_.size());
  for (std::size_t last = 0; last < links_.size(); ++last) {
    const Link& link = links_[last];
    if (old_names_.find(link.new_name)) continue;
    const Location& place = old_names_[last].location;
    const auto defined = link.implied ? present.find(link.new_name)
                                      : present.resolve(link.new_name, place, diagnostics);
    std::vector<std::string> names{defined ? present[*defined].name : link.new_name};
    while (const auto earlier = by_new_name_.find(names.back())) {
      followed[*earlier] = true;
      names.push_back(old_names_[*earlier].name);
    }
    if (names.size() > ContentLimits::kRenames + 1 && !link.implied) {
      diagnostics.error(place, in_quotes(link.new_name) + " has more than " +
                                   std::to_string(ContentLimits::kRenames) +
                                   " old names, the limit");
    }
    if (defined) histories.emplace_back(names.rbegin(), names.rend());
  }
  for (std::size_t i = 0; i < links_.size(); ++i) {
    if (followed[i] || links_[i].implied) continue;
    diagnostics.error(
        old_names_[i].location,
        "the redirects from " + in_quotes(old_names_[i].name) + " lead back to it in a loop");
    break;
  }
  return histories;
}

}  // namespace gasworks::content
