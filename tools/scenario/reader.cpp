#include "tools/scenario/reader.h"

#include <algorithm>

#include "content/diagnostics/spelling.h"
#include "sim/core/limits.h"

namespace gasworks::scenario {
namespace {

template <class Named>
void report_unknown(const Node& node, const std::string& what, const std::vector<Named>& known,
                    content::Diagnostics& diagnostics) {
  if (!node.is_scalar()) return content::report_expected(node, "a name", diagnostics);
  content::NearestName nearest(node.text);
  if (!diagnostics.full()) {
    for (const Named& candidate : known) nearest.consider(candidate.name);
  }
  diagnostics.error(node.location,
                    "unknown " + what + ' ' + content::in_quotes(node.text) + nearest.hint());
}

template <class Id, class Named>
Id resolve(Reader& reader, const Node* node, const std::string& what,
           Id (sim::Game::*find)(std::string_view) const, const std::vector<Named>& known) {
  if (node == nullptr) return {};
  const Id id = node->is_scalar() ? (reader.game.*find)(node->text) : Id{};
  if (!id) report_unknown(*node, what, known, reader.diagnostics);
  return id;
}

}  // namespace

sim::AbilityId Reader::ability(const Node* node) {
  return resolve(*this, node, "ability", &sim::Game::find_ability, game.pack().abilities);
}

sim::AttributeId Reader::attribute(const Node* node) {
  return resolve(*this, node, "attribute", &sim::Game::find_attribute, game.pack().attributes);
}

sim::EffectId Reader::effect(const Node* node) {
  return resolve(*this, node, "effect", &sim::Game::find_effect, game.pack().effects);
}

sim::ItemId Reader::item(const Node* node) {
  return resolve(*this, node, "item", &sim::Game::find_item, game.pack().items);
}

sim::LevelId Reader::level(const Node* node) {
  return resolve(*this, node, "level", &sim::Game::find_level, game.pack().levels);
}

sim::PawnId Reader::pawn(const Node* node) {
  return resolve(*this, node, "pawn", &sim::Game::find_pawn, game.pack().pawns);
}

sim::TagId Reader::tag(const Node* node) {
  return resolve(*this, node, "tag", &sim::Game::find_tag, game.pack().tags);
}

ActorIndex Reader::actor(const Node* node, ActorIndex otherwise) {
  if (node == nullptr) return otherwise;
  for (ActorIndex index = 0; index < actors.size(); ++index) {
    if (node->is_scalar() && content::same_name(actors[index].name, node->text)) return index;
  }
  if (!node->is_scalar() || !content::same_name(node->text, "match")) {
    report_unknown(*node, "actor", actors, diagnostics);
    return otherwise;
  }
  if (!game.pack().match.actor)
    diagnostics.error(node->location,
                      "the pack gives the match no attributes, tags, effects or abilities");
  actors.push_back({"match", ScenarioActor::Origin::kMatch});
  return actors.size() - 1;
}

ActorIndex Reader::new_actor(const Node* name) {
  if (name == nullptr) return 0;
  const std::string text(content::read_text(*name, "a name", diagnostics).value_or(""));
  if (std::ranges::any_of(
          actors, [&](const ScenarioActor& each) { return content::same_name(each.name, text); })) {
    diagnostics.error(name->location,
                      "there is already an actor named " + content::in_quotes(text));
  } else if (actors.size() >= sim::kMaxActors) {
    diagnostics.error(name->location,
                      "a scenario names up to " + std::to_string(sim::kMaxActors) + " actors");
    return 0;
  }
  actors.push_back({text, ScenarioActor::Origin::kStep});
  return actors.size() - 1;
}

double Reader::number(const Node* node, double otherwise, content::Bounds bounds) {
  if (node == nullptr) return otherwise;
  return content::read_number(*node, diagnostics, bounds).value_or(otherwise);
}

int Reader::integer(const Node* node, int otherwise, content::Bounds bounds) {
  if (node == nullptr) return otherwise;
  return content::read_integer(*node, diagnostics, bounds).value_or(otherwise);
}

sim::Vec3 Reader::point(const Node* node) {
  if (node == nullptr) return {};
  constexpr double kFar = ScenarioLimits::kCoordinateCm;
  return content::read_vec3(*node, diagnostics, {-kFar, kFar}).value_or(sim::Vec3{});
}

}  // namespace gasworks::scenario
