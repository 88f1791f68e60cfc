// Reads an `expect` step into a flat list of expectations.
#include "sim/state/events.h"
#include "tools/scenario/reader.h"

namespace gasworks::scenario {
namespace {

class ExpectReader {
 public:
  using Kind = Expectation::Kind;

  ExpectReader(content::Fields& fields, Reader& reader) : fields_(fields), reader_(reader) {}

  Expect read() && {
    word("activation", Kind::kActivation, names_up_to(sim::ActivationResult::kLimitReached));
    std::vector<std::string_view> verdicts = names_up_to(sim::TargetDataResult::kTimeout);
    verdicts.emplace_back("replaced");
    word("target_data", Kind::kTargetData, verdicts);
    numbers("attributes", Kind::kAttribute);
    numbers("base", Kind::kBase);
    numbers("stacks", Kind::kStacks);
    numbers("cooldown", Kind::kCooldown);
    numbers("charges", Kind::kCharges);
    numbers("cues", Kind::kCues);
    numbers("active_cues", Kind::kActiveCues);
    truths("tags", "no_tags", Kind::kTag);
    truths("active", "inactive", Kind::kActive);
    truths("granted", "not_granted", Kind::kGranted);
    count("equipped", Kind::kEquipped);
    count("score", Kind::kScore);
    count("faults", Kind::kFaults);
    position();
    return std::move(expect_);
  }

 private:
  template <class Result>
  static std::vector<std::string_view> names_up_to(Result last) {
    std::vector<std::string_view> names;
    for (int i = 0; i <= static_cast<int>(last); ++i) {
      names.push_back(sim::name_of(static_cast<Result>(i)));
    }
    return names;
  }

  Expectation& add(Kind kind, const Node& node) {
    return expect_.expectations.emplace_back(Expectation{.kind = kind, .location = node.location});
  }

  Expectation& add_about(Kind kind, const Node& name) {
    Expectation& expectation = add(kind, name);
    if (kind == Kind::kAttribute || kind == Kind::kBase) {
      expectation.attribute = reader_.attribute(&name);
    } else if (kind == Kind::kTag || kind == Kind::kCues || kind == Kind::kActiveCues) {
      expectation.tag = reader_.tag(&name);
    } else if (kind == Kind::kStacks) {
      expectation.effect = reader_.effect(&name);
    } else {
      expectation.ability = reader_.ability(&name);
    }
    return expectation;
  }

  void word(std::string_view key, Kind kind, const std::vector<std::string_view>& choices) {
    if (const Node* node = fields_.find(key)) {
      add(kind, *node).word =
          choices[content::read_choice(*node, choices, reader_.diagnostics).value_or(0)];
    }
  }

  void numbers(std::string_view key, Kind kind) {
    const Node* node = fields_.find(key);
    if (node == nullptr) return;
    for (const auto& [name, value] : content::read_entries(*node, reader_.diagnostics)) {
      add_about(kind, name).number = reader_.number(&value, 0);
    }
  }

  void truths(std::string_view true_key, std::string_view false_key, Kind kind) {
    for (const bool truth : {true, false}) {
      const Node* node = fields_.find(truth ? true_key : false_key);
      if (node == nullptr) continue;
      for (const Node& name : content::read_list(*node, reader_.diagnostics)) {
        add_about(kind, name).truth = truth;
      }
    }
  }

  void count(std::string_view key, Kind kind) {
    if (const Node* node = fields_.find(key)) add(kind, *node).number = reader_.integer(node, 0);
  }

  void position() {
    const Node* point = fields_.find("position");
    const Node* within = fields_.find("within");
    if (point != nullptr) {
      Expectation& expectation = add(Kind::kPosition, *point);
      expectation.point = reader_.point(point);
      expectation.within = reader_.number(within, 5, {0, ScenarioLimits::kCoordinateCm});
    } else if (within != nullptr) {
      reader_.diagnostics.error(within->location, "\"within\" goes with \"position\"");
    }
  }

  content::Fields& fields_;
  Reader& reader_;
  Expect expect_;
};

}  // namespace

Action read_expect(content::Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  return ExpectReader(fields, reader).read();
}

}  // namespace gasworks::scenario
