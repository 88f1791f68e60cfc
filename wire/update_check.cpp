#include "wire/update_check.h"

#include <algorithm>
#include <vector>

#include "wire/checker.h"

namespace gasworks::wire {
namespace {

class UpdateChecker : public Checker {
 public:
  explicit UpdateChecker(const msg::Content& content) : content_(content) {}

  void entity(const msg::Entity& entity) {
    check_fields(*this, entity);
    if (entity.has_appearance()) appearance(entity.appearance());
    for (const auto& value : entity.attributes()) attribute("entities.attributes", value);
    tags("entities.tags_added", entity.tags_added());
    tags("entities.cues_added", entity.cues_added());
    if (entity.has_montage()) montage(entity.montage());
    if (entity.equipped().has_item()) item("entities.equipped", entity.equipped().item());
  }

  void own(const msg::OwnState& own) {
    check_fields(*this, own);
    for (const auto& value : own.attributes()) {
      attribute("own.attributes", value);
      finite("own.attributes.base", value.base());
      finite("own.attributes.base", value.exact_base());
    }
    tags("own.tags_added", own.tags_added());
    for (const auto& spec : own.abilities()) {
      check_fields(*this, spec);
      ability("own.abilities", spec.ability());
      tags("own.abilities.inputs", spec.inputs());
    }
    for (const auto& effect : own.effects()) {
      check_fields(*this, effect);
      known("own.effects", "effect", effect.effect(), content_.effects_size());
    }
    for (const auto& slot : own.inventory().slots()) {
      check_fields(*this, slot);
      item("own.inventory", slot.item());
      for (const auto& value : slot.attributes()) attribute("own.inventory", value);
    }
    for (const auto& request : own.target_requests().requests()) {
      check_fields(*this, request);
      ability("own.target_requests", request.ability());
    }
  }

  void events(const msg::Update& update) {
    for (const auto& verdict : update.verdicts()) ability("verdicts", verdict.ability());
    for (const auto& verdict : update.target_verdicts()) {
      ability("target_verdicts", verdict.ability());
    }
    for (const auto& cue : update.cues()) {
      known("cues", "tag", cue.tag(), content_.tags_size());
      finite("cues.magnitude", cue.magnitude());
      const msg::Vector& at = cue.location();
      for (const float value : {at.x(), at.y(), at.z()}) finite("cues.location", value);
    }
  }

 private:
  void appearance(const msg::Appearance& appearance) {
    if (appearance.kind() == msg::ENTITY_KIND_ACTOR ||
        appearance.kind() == msg::ENTITY_KIND_MATCH || appearance.kind() == msg::ENTITY_KIND_ITEM) {
      known("entities.appearance", "pawn", appearance.pawn(), content_.pawns_size());
    }
    if (appearance.has_ability()) ability("entities.appearance", appearance.ability());
    check_fields(*this, appearance);
  }

  void montage(const msg::Montage& montage) {
    if (montage.has_montage()) {
      known("entities.montage", "montage", montage.montage(), content_.montages_size());
    }
    finite("entities.montage.position_seconds", montage.position_seconds());
    finite("entities.montage.rate", montage.rate());
  }

  template <typename Value>
  void attribute(std::string_view field, const Value& value) {
    known(field, "attribute", value.attribute(), content_.attributes_size());
    finite(field, value.value());
    finite(field, value.exact_value());
  }

  void tags(std::string_view field, const msg::Repeated<std::uint32_t>& ids) {
    for (const std::uint32_t id : ids) known(field, "tag", id, content_.tags_size());
  }

  void ability(std::string_view field, std::uint32_t id) {
    known(field, "ability", id, content_.abilities_size());
  }

  void item(std::string_view field, std::uint32_t id) {
    known(field, "item", id, content_.items_size());
  }

  const msg::Content& content_;
};

}  // namespace

Problem check_update(const WorldView& view, const msg::Update& update,
                     const msg::Content& content) {
  UpdateChecker check(content);
  if (update.tick() <= view.tick) check.fail("tick", "is not after the previous update's");
  check.at_most("entities", view.entities.size() + update.entities().size(), kMaxViewEntries);
  check.at_most("players", view.players.size() + update.players().size(), kMaxViewEntries);
  check.at_most("own.effects", view.own.effects.size() + update.own().effects().size(),
                kMaxViewEntries);

  std::vector<std::uint32_t> removed(update.removed_entities().begin(),
                                     update.removed_entities().end());
  std::sort(removed.begin(), removed.end());
  const auto must_be_present = [&](std::string_view field, std::uint32_t id) {
    if (view.entities.contains(id) && !std::binary_search(removed.begin(), removed.end(), id))
      return;
    check.fail(field, "entity " + std::to_string(id) + " has not appeared");
  };
  for (const msg::Entity& entity : update.entities()) {
    if (!entity.has_appearance()) must_be_present("entities", entity.id());
    check.entity(entity);
  }
  if (update.moves_size() % kNumbersPerMove != 0) check.fail("moves", "the last is cut short");
  for (int i = 0; i < update.moves_size(); i += kNumbersPerMove) {
    must_be_present("moves", static_cast<std::uint32_t>(update.moves(i)));
  }
  check.own(update.own());
  check.events(update);
  return check.take();
}

}  // namespace gasworks::wire
