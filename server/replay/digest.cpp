#include "server/replay/digest.h"

#include <bit>
#include <concepts>
#include <string_view>

#include "sim/rules/simulation.h"

namespace gasworks::replay {
namespace {

using Word = std::uint64_t;

// Each step can be undone, so two sequences that differ in one word never fold alike.
class Fold {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }
  Word result() const { return hash_; }

 private:
  static constexpr Word kGoldenRatio = 0x9E3779B97F4A7C15U;

  void add_one(std::integral auto number) {
    hash_ = (hash_ ^ static_cast<Word>(number)) * kGoldenRatio;
    hash_ ^= hash_ >> 32U;
  }
  void add_one(float number) { add_one(std::bit_cast<std::uint32_t>(number + 0.0F)); }  // Not -0.
  void add_one(double number) {
    if (static_cast<float>(number) == number) return add_one(static_cast<float>(number));
    add_one(std::bit_cast<Word>(number));
  }
  void add_one(const sim::Vec3& vector) { add(vector.x, vector.y, vector.z); }
  void add_one(sim::Time time) { add_one(time >= sim::kNever ? -1 : time.count()); }
  void add_one(sim::ActorId actor) { add(actor.slot, actor.generation); }

  Word hash_ = kGoldenRatio;
};

template <class... Values>
Word fold(const Values&... values) {
  Fold folded;
  folded.add(values...);
  return folded.result();
}

template <class Range, class WordOf>
Word list_of(const Range& elements, const WordOf& word_of) {
  Fold folded;
  for (const auto& element : elements) folded.add(word_of(element));
  return folded.result();
}

// For what has no order but that of the pack's integers.
template <class Range, class WordOf>
Word set_of(const Range& elements, const WordOf& word_of) {
  Word sum = 0;
  for (const auto& element : elements) sum += word_of(element);
  return sum;
}

template <class Definition>
std::vector<Word> fold_names(const std::vector<Definition>& definitions) {
  std::vector<Word> words;
  words.reserve(definitions.size());
  for (const Definition& definition : definitions) {
    words.push_back(list_of(sim::fold_case(definition.name),
                            [](char letter) { return static_cast<unsigned char>(letter); }));
  }
  return words;
}

template <class Id>
Word named(const std::vector<Word>& names, Id id) {
  return id ? names[id.value] : 0;
}

Word fold_hazards(const sim::Hazards& hazards) {
  const auto projectile = [](const sim::Projectile& one) {
    return fold(one.position, one.velocity, one.expires);
  };
  const auto area = [](const sim::Area& one) {
    return fold(one.center, one.radius, one.ends, one.hidden);
  };
  return fold(list_of(hazards.projectiles, projectile), list_of(hazards.areas, area));
}

Word fold_inventory(const sim::Actor& actor, const StateDigest::Names& names) {
  const auto attribute = [&](const sim::BaseValue& one) {
    return fold(named(names.attributes, one.attribute), one.base);
  };
  const auto slot = [&](const sim::InventorySlot& one) {
    return fold(named(names.items, one.item), set_of(one.attributes, attribute));
  };
  return fold(actor.equipped, list_of(actor.inventory, slot));
}

Word fold_ability_system(const sim::AbilitySystem& asc, const StateDigest::Names& names) {
  const auto attribute = [&](const sim::AttributeValue& one) {
    return fold(named(names.attributes, one.attribute), one.base, one.current);
  };
  const auto tag = [&](const sim::TagCount& one) {
    return fold(named(names.tags, one.tag), one.count);
  };
  const auto effect = [&](const sim::ActiveEffect& one) {
    return fold(named(names.effects, one.spec.effect), one.spec.context.source, one.spec.level,
                one.stacks, one.expires, one.inhibited);
  };
  const auto ability = [&](const sim::AbilitySpec& one) {
    return fold(named(names.abilities, one.ability), one.level);
  };
  const auto activation = [&](const sim::Activation& one) {
    return fold(named(names.abilities, one.ability), one.started);
  };
  return fold(set_of(asc.attributes, attribute), set_of(asc.tags.entries, tag),
              list_of(asc.effects, effect), set_of(asc.abilities, ability),
              list_of(asc.activations, activation), named(names.montages, asc.montage.montage));
}

Word fold_luck(const sim::Luck& luck) {
  return luck.key + set_of(luck.streams, [](const sim::Luck::Stream& one) { return one.rolls; });
}

Word fold_actor(const sim::Actor& actor, const StateDigest::Names& names) {
  return fold(actor.id, named(names.pawns, actor.pawn), actor.team, actor.world.score,
              actor.body.position, actor.body.velocity, actor.body.grounded, actor.aim.yaw,
              actor.aim.pitch, fold_luck(actor.random), fold_ability_system(actor.asc, names),
              fold_inventory(actor, names), fold_hazards(actor.world.hazards));
}

}  // namespace

StateDigest::StateDigest(const sim::Pack& pack)
    : names_{.tags = fold_names(pack.tags),
             .attributes = fold_names(pack.attributes),
             .effects = fold_names(pack.effects),
             .montages = fold_names(pack.montages),
             .abilities = fold_names(pack.abilities),
             .items = fold_names(pack.items),
             .pawns = fold_names(pack.pawns)} {}

std::uint64_t StateDigest::of(const sim::MatchState& state) const {
  const auto score = [](std::int32_t points) { return points; };
  const auto actor = [this](const sim::Actor& one) {
    return one.exists ? fold_actor(one, names_) : 0;
  };
  return fold(state.tick, state.world.ended, list_of(state.world.team_scores, score),
              fold_hazards(state.world.hazards), set_of(state.actors, actor));
}

}  // namespace gasworks::replay
