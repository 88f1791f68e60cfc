#include "client/cpp/session/content_cache.h"

#include "client/cpp/view/convert.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/pack/game.h"

namespace gasworks::client {
namespace {

constexpr std::size_t kCachedContents = 4;

// Nothing if it is malformed.
std::optional<LevelShape> shape_in(const msg::Level& level) {
  sim::LevelShape checked = wire::decode_shape(level);
  if (sim::check_shape(checked)) return std::nullopt;
  LevelShape shape{.floor = checked.floor, .indices = std::move(checked.indices)};
  for (const sim::Box& box : checked.boxes)
    shape.boxes.push_back({shown(box.center), shown(box.half_extent)});
  for (const sim::Vec3 vertex : checked.vertices) shape.vertices.push_back(shown(vertex));
  return shape;
}

Content names_in(const msg::Content& message) {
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
  for (const msg::MontageInfo& montage : message.montages()) {
    content.montages.push_back(montage.name());
  }
  for (const msg::PawnInfo& pawn : message.pawns()) {
    content.pawns.push_back(pawn.name());
    content.pawn_shapes.push_back({pawn.radius(), pawn.half_height(), pawn.eye_height(),
                                   pawn.crouched_half_height(), pawn.crouched_eye_height()});
    if (const msg::Vector& half = pawn.box_half_extent(); pawn.has_box_half_extent()) {
      content.pawn_shapes.back().box = Vector{half.x(), half.y(), half.z()};
    }
  }
  if (message.has_level()) content.level_shape = shape_in(message.level());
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

LoadedContent build_content(const msg::Content& message, const sim::Registry* registry) {
  // A cleared message would keep its memory, and a copy of one does not.
  msg::Content tables = message;
  tables.clear_rules();
  tables.clear_level();
  LoadedContent loaded{.names = names_in(message), .tables = tables};
  if (message.rules().empty()) return loaded;

  const wire::Problem problem =
      registry ? wire::decode_content(message, *registry, loaded.rules)
               : wire::decode_content(message, sim::builtin_registry(), loaded.rules);
  if (problem || !tables_agree(loaded.names, loaded.rules.game->pack())) loaded.rules = {};
  return loaded;
}

}  // namespace

std::vector<ContentCache::Entry> ContentCache::entries() const {
  const Lock lock(mutex_);
  return entries_;
}

ContentCache::Entry ContentCache::load(const msg::Content& message, const sim::Registry* registry) {
  const Lock lock(mutex_);
  const auto same = [&](const Entry& entry) { return entry->names.hash == message.hash(); };
  for (const Entry& entry : entries_) {
    const bool has_all = (entry->rules.game || message.rules().empty()) &&
                         (entry->names.level_shape || !message.has_level());
    if (same(entry) && has_all) return entry;
  }
  std::erase_if(entries_, same);
  if (entries_.size() == kCachedContents) entries_.erase(entries_.begin());
  return entries_.emplace_back(std::make_shared<LoadedContent>(build_content(message, registry)));
}

}  // namespace gasworks::client
