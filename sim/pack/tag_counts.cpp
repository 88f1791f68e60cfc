#include "sim/pack/tag_counts.h"

namespace gasworks::sim {
namespace {

auto place_of(std::vector<TagCount>& entries, TagId tag) {
  auto place = entries.begin();
  while (place != entries.end() && place->tag < tag) ++place;
  return place;
}

}  // namespace

bool TagCounts::has_any(std::span<const TagId> tags) const {
  for (const TagId tag : tags) {
    if (has(tag)) return true;
  }
  return false;
}

bool TagCounts::has_all(std::span<const TagId> tags) const {
  for (const TagId tag : tags) {
    if (!has(tag)) return false;
  }
  return true;
}

bool TagCounts::add(TagId tag) {
  const auto place = place_of(entries, tag);
  if (place != entries.end() && place->tag == tag) {
    ++place->count;
    return false;
  }
  entries.insert(place, {tag, 1});
  return true;
}

bool TagCounts::remove(TagId tag) {
  const auto place = place_of(entries, tag);
  if (place == entries.end() || place->tag != tag || --place->count > 0) return false;
  entries.erase(place);
  return true;
}

}  // namespace gasworks::sim
