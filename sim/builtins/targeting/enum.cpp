// `enum`: one of a list of words, such as the direction of a dodge (rule D8).

#include <array>

#include "sim/pack/registry.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"

namespace gasworks::sim {
namespace {

// Only the level part of `toward` counts.
std::string_view side_facing(Aim facing, Vec2 toward) {
  const float length = glm::length(toward);
  if (length == 0) return "Forward";
  const float forward = glm::dot(Vec2(forward_of(facing)), toward / length);
  const float right = glm::dot(Vec2(right_of(facing)), toward / length);
  if (forward > 0.5F) return "Forward";
  if (forward < -0.5F) return "Backward";
  if (right > 0.5F) return "Right";
  return right < -0.5F ? "Left" : "Forward";
}

class EnumTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    static constexpr std::array<std::string_view, 3> kRules{"first", "input_direction",
                                                            "instigator_direction"};
    parameters.add("values", &values_, "The words to choose from.")
        .required()
        .used_as(Use::kEnumValue);
    parameters
        .add_choice("server", &server_, kRules,
                    "How the server chooses; the first value, where it has no other.")
        .needing({server_ == Server::kInstigatorDirection ? supply::kEvent : Supplies{}});
    parameters.add("strict", &strict_, "Whether a client must choose as the server would.");
  }

  std::string check(const Pack& /*pack*/) const override {
    return values_.empty() ? "values cannot be empty" : "";
  }

  TargetDataKind gives() const override { return TargetDataKind::kEnum; }

  TargetData find(const TargetQuery& query) const override {
    return {.kind = gives(), .value = choose(query)};
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    const bool allowed = strict_ ? claim.value == choose(query) : contains(values_, claim.value);
    if (!allowed) return {TargetDataResult::kMismatch};
    return {TargetDataResult::kValid, {.kind = gives(), .value = claim.value}};
  }

 private:
  enum class Server : std::uint8_t { kFirst, kInputDirection, kInstigatorDirection };

  NameId choose(const TargetQuery& query) const {
    if (server_ != Server::kFirst) {
      const NameId side = query.sim().game().find_name(side_facing(query.aim(), toward(query)));
      if (contains(values_, side)) return side;
    }
    return values_.empty() ? NameId{} : values_.front();
  }

  Vec2 toward(const TargetQuery& query) const {
    if (server_ == Server::kInputDirection) return query.owner().move;
    const std::optional<Sighting> instigator = query.scene().sight(query.event().instigator);
    return instigator ? Vec2(instigator->position - query.owner().body.position) : Vec2{};
  }

  std::vector<NameId> values_;
  Server server_ = Server::kFirst;
  bool strict_ = false;
};

}  // namespace

void register_enum_targeting(Registry& registry) {
  registry.add_targeting<EnumTargeting>("enum", "One of a list of words.");
}

}  // namespace gasworks::sim
