#include "content/sections/pawn_body.h"

#include <algorithm>

#include "content/draft/draft.h"
#include "content/slots/references.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

using Shape = sim::BodyRules::Shape;

constexpr Bounds kBodySizes{1, 10'000};
constexpr float kCrouchedShareOfHeight = 0.6F;

Slot as_what_it_blocks(sim::BodyRules& body) {
  const auto word = [](std::uint8_t& index) {
    return as_choice_index(index, {"shots", "sight", "movement"}, 1);
  };
  return as_each(as_new<std::uint8_t>(word, [&body](std::uint8_t index, const Node&, Draft&) {
    body.blocks_shots |= index == 1;
    body.blocks_sight |= index == 2;
    body.blocks_movement |= index == 3;
  }));
}

Slot as_blocking_body(sim::BodyRules& body) {
  Slot record = as_record({
      {"box", as_vector(body.half_extent, kBodySizes),
       "Half its size forward, right and up. It takes the capsule's place, and turns with the "
       "pawn."},
      {"blocks", as_what_it_blocks(body),
       "Any of shots, sight and movement. Default: all three for a box, and movement for a "
       "capsule."},
      {"against", as_choice(body.against, {"everyone", "enemies", "allies"}),
       "Whom it blocks. Default: everyone."},
      {"solid_if", as_query(body.solid_if), "It blocks only while this holds, and while it lives."},
  });
  return then(std::move(record), [&body](const Node& node, Draft&) {
    if (node.find("box") != nullptr) body.shape = Shape::kBox;
    if (node.find("blocks") != nullptr) return;
    body.blocks_shots = body.blocks_sight = body.is_box();
    body.blocks_movement = true;
  });
}

bool has_key(const Node& definition, std::string_view map, std::string_view key) {
  const Node* found = definition.is_map() ? definition.find(map) : nullptr;
  return found != nullptr && found->is_map() && found->find(key) != nullptr;
}

}  // namespace

Slot as_body(sim::Pawn& pawn) {
  return as_either(is_map_node, as_blocking_body(pawn.body),
                   as_choice(pawn.body.shape, {"none"}, Shape::kNone));
}

Slot as_crouch(sim::Pawn& pawn) {
  sim::CrouchRule& crouch = pawn.crouch;
  Slot record = as_record({
      {"when", as_query(crouch.when), "The tags that make it crouch.", Need::kRequired},
      {"half_height", as_number(crouch.movement.capsule.half_height, kBodySizes),
       "Of its capsule. Default: 60% of its own."},
      {"eye_height", as_number(crouch.movement.eye_height, {-kBodySizes.max, kBodySizes.max}),
       "Above the capsule's centre. Default: as far below its top as when it stands."},
      {"speed", as_number(crouch.speed_share, {0, 1}),
       "The share of its speed that it keeps. Default: 0.5."},
  });
  return then(std::move(record), [&pawn](const Node& node, Draft& draft) {
    const Node* given = node.is_map() ? node.find("half_height") : nullptr;
    const float height = pawn.crouch.movement.capsule.half_height;
    const sim::Capsule upright = pawn.movement.capsule;
    if (given == nullptr || (height >= upright.radius && height <= upright.half_height)) return;
    draft.diagnostics.error(given->location,
                            "a crouching half_height is between the pawn's radius, " +
                                number_text(upright.radius) + ", and its half_height, " +
                                number_text(upright.half_height));
  });
}

Slot as_true_sight(sim::TrueSight& sight) {
  Slot record = as_record({
      {"when", as_query(sight.when), "The tags that it needs for it. Default: none."},
      {"radius", as_number(sight.radius, kPositive), "How far it reaches. Default: any distance."},
  });
  return then(std::move(record), [&sight](const Node&, Draft&) { sight.given = true; });
}

void fit_to_body(sim::Pawn& pawn, const Node& definition) {
  sim::MovementSettings& upright = pawn.movement;
  // A box stands on the ground by a capsule within it.
  if (const sim::Vec3 half = pawn.body.half_extent; pawn.body.is_box()) {
    if (!has_key(definition, "movement", "half_height"))
      upright.capsule.half_height = std::max(half.z, 1.0F);
    if (!has_key(definition, "movement", "eye_height"))
      upright.eye_height = upright.capsule.half_height / 2;
    upright.capsule.radius = std::max(
        std::min({upright.capsule.radius, half.x, half.y, upright.capsule.half_height}), 1.0F);
  }

  const sim::MovementSettings given = pawn.crouch.movement;
  sim::MovementSettings& low = pawn.crouch.movement = upright;
  low.capsule.half_height = has_key(definition, "crouch", "half_height")
                                ? given.capsule.half_height
                                : upright.capsule.half_height * kCrouchedShareOfHeight;
  low.capsule.half_height = std::max(low.capsule.half_height, upright.capsule.radius);
  low.eye_height =
      has_key(definition, "crouch", "eye_height")
          ? given.eye_height
          : upright.eye_height - (upright.capsule.half_height - low.capsule.half_height);
}

}  // namespace gasworks::content
