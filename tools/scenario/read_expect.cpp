// Reads an `expect` step into a flat list of expectations.
#include <algorithm>
#include <span>

#include "sim/core/limits.h"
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
    count("team", Kind::kTeam);
    numbers("levels", Kind::kLevel);
    numbers("items", Kind::kItems);
    numbers("drops", Kind::kDrops);
    numbers("summons", Kind::kSummons);
    numbers("pawns", Kind::kPawns);
    numbers("distance", Kind::kDistance);
    truths("gone", "present", Kind::kGone);
    truths("sees", "does_not_see", Kind::kSees);
    if (const Node* pawn = fields_.find("pawn")) add_about(Kind::kPawn, *pawn);
    slots();
    team_scores();
    winner();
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
    } else if (kind == Kind::kItems || kind == Kind::kDrops) {
      expectation.item = reader_.item(&name);
    } else if (kind == Kind::kSummons || kind == Kind::kPawns || kind == Kind::kPawn) {
      expectation.pawn = reader_.pawn(&name);
    } else if (kind == Kind::kDistance || kind == Kind::kGone || kind == Kind::kSees) {
      expectation.other = reader_.actor(&name);
    } else {
      expectation.ability = reader_.ability(&name);
    }
    return expectation;
  }

  Amount amount(const Node& node) {
    if (node.is_scalar() && node.text.find_first_of("<>") == 0) {
      content::report_expected(
          node, "a number, or limits such as {above: 5} or {at_least: 1, at_most: 3}",
          reader_.diagnostics);
      return {};
    }
    if (!node.is_map() || node.entries.empty()) return {reader_.number(&node, 0)};
    content::Fields limits(node, reader_.diagnostics);
    const auto limit = [&](std::string_view key) {
      const Node* value = limits.find(key);
      return value != nullptr ? std::optional(reader_.number(value, 0)) : std::nullopt;
    };
    const Amount amount{std::nullopt, limit("above"), limit("at_least"), limit("at_most"),
                        limit("below")};
    limits.finish();
    return amount;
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
      add_about(kind, name).amount = amount(value);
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
    if (const Node* node = fields_.find(key))
      add(kind, *node).amount = node->is_map() ? amount(*node) : Amount{reader_.integer(node, 0)};
  }

  void slots() {
    const Node* node = fields_.find("slots");
    if (node == nullptr) return;
    for (const auto& [key, value] : content::read_entries(*node, reader_.diagnostics)) {
      const std::size_t first = expect_.expectations.size();
      slot_content(value);
      const int slot = reader_.integer(&key, 0, {0, sim::kMaxInventorySlots - 1});
      for (Expectation& each : std::span(expect_.expectations).subspan(first)) each.index = slot;
    }
  }

  void slot_content(const Node& node) {
    if (!node.is_map()) {
      const bool is_empty =
          content::same_name(node.text, "empty") && !reader_.game.find_item(node.text);
      add(Kind::kSlotItem, node).item = is_empty ? sim::ItemId{} : reader_.item(&node);
      return;
    }
    content::Fields keys(node, reader_.diagnostics);
    if (const Node* item = keys.find("item")) add(Kind::kSlotItem, *item).item = reader_.item(item);
    if (const Node* count = keys.find("count"))
      add(Kind::kSlotCount, *count).amount = amount(*count);
    if (const Node* attributes = keys.find("attributes")) {
      for (const auto& [name, value] : content::read_entries(*attributes, reader_.diagnostics)) {
        Expectation& expectation = add(Kind::kSlotAttribute, name);
        expectation.attribute = reader_.attribute(&name);
        expectation.amount = amount(value);
      }
    }
    keys.finish();
  }

  void team_scores() {
    const Node* node = fields_.find("team_scores");
    if (node == nullptr) return;
    int team = 0;
    for (const Node& score : content::read_list(*node, reader_.diagnostics)) {
      Expectation& expectation = add(Kind::kTeamScore, score);
      expectation.index = ++team;
      expectation.amount = amount(score);
    }
    if (const int teams = reader_.game.pack().match.teams; team != teams) {
      reader_.diagnostics.error(node->location, "the match has " + std::to_string(teams) +
                                                    " teams, and each needs a score");
    }
  }

  void winner() {
    const Node* node = fields_.find("winner");
    if (node == nullptr) return;
    Expectation& expectation = add(Kind::kWinner, *node);
    const int teams = reader_.game.pack().match.teams;
    if (node->text == "draw" || node->text == "undecided") {
      expectation.word = node->text;
    } else if (teams > 0) {
      expectation.word =
          "team " + std::to_string(reader_.integer(node, 1, {1, static_cast<double>(teams)}));
    } else {
      const ActorIndex winner = reader_.actor(node);
      if (winner < reader_.actors.size()) expectation.word = reader_.actors[winner].name;
    }
  }

  void position() {
    const Node* point = fields_.find("position");
    const Node* within = fields_.find("within");
    if (point != nullptr) {
      Expectation& expectation = add(Kind::kPosition, *point);
      if (std::ranges::any_of(point->items, &Node::is_map) && point->items.size() == 3) {
        std::ranges::transform(point->items, expectation.point.begin(),
                               [&](const Node& axis) { return amount(axis); });
      } else {
        const sim::Vec3 at = reader_.point(point);
        expectation.point = {Amount{at.x}, Amount{at.y}, Amount{at.z}};
      }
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
