#include "client/cpp/session/content_cache.h"

#include "sim/builtins/builtin_registry.h"
#include "sim/pack/game.h"

namespace gasworks::client {
namespace {

constexpr std::size_t kCachedContents = 4;

Content names_in(const v1::Content& message) {
  const auto listed = [](const auto& names) {
    return std::vector<std::string>(names.begin(), names.end());
  };
  Content content{.hash = message.hash(),
                  .level = message.level_name(),
                  .tags = listed(message.tags()),
                  .attributes = listed(message.attributes()),
                  .effects = listed(message.effects()),
                  .abilities = listed(message.abilities()),
                  .items = listed(message.items())};
  for (const v1::MontageInfo& montage : message.montages()) {
    content.montages.push_back(montage.name());
  }
  for (const v1::PawnInfo& pawn : message.pawns()) {
    content.pawns.push_back(pawn.name());
    content.pawn_shapes.push_back({pawn.radius(), pawn.half_height(), pawn.eye_height(),
                                   pawn.crouched_half_height(), pawn.crouched_eye_height()});
    if (const v1::Vector& half = pawn.box_half_extent(); pawn.has_box_half_extent()) {
      content.pawn_shapes.back().box = Vector{half.x(), half.y(), half.z()};
    }
  }
  return content;
}

// An id that was checked against one is used with the other.
bool tables_agree(const Content& names, const sim::Pack& pack) {
  return names.tags.size() == pack.tags.size() &&
         names.attributes.size() == pack.attributes.size() &&
         names.effects.size() == pack.effects.size() &&
         names.abilities.size() == pack.abilities.size() &&
         names.items.size() == pack.items.size() && names.montages.size() == pack.montages.size() &&
         names.pawns.size() == pack.pawns.size();
}

LoadedContent build_content(const v1::Content& message, const sim::Registry* registry) {
  LoadedContent loaded{.names = names_in(message), .tables = message};
  loaded.tables.clear_rules();
  loaded.tables.clear_level();
  if (message.rules().empty()) return loaded;

  const wire::Problem problem =
      registry ? wire::decode_content(message, *registry, loaded.rules)
               : wire::decode_content(message, sim::builtin_registry(), loaded.rules);
  if (problem || !tables_agree(loaded.names, loaded.rules.game->pack())) loaded.rules = {};
  return loaded;
}

}  // namespace

std::vector<ContentCache::Entry> ContentCache::entries() const {
  const std::lock_guard lock(mutex_);
  return entries_;
}

ContentCache::Entry ContentCache::load(const v1::Content& message, const sim::Registry* registry) {
  const std::lock_guard lock(mutex_);
  const auto same = [&](const Entry& entry) { return entry->names.hash == message.hash(); };
  for (const Entry& entry : entries_) {
    if (same(entry) && (entry->rules.game || message.rules().empty())) return entry;
  }
  std::erase_if(entries_, same);
  if (entries_.size() == kCachedContents) entries_.erase(entries_.begin());
  return entries_.emplace_back(std::make_shared<LoadedContent>(build_content(message, registry)));
}

}  // namespace gasworks::client
