// Reads a scenario's steps: a function for each, and the table that names them.
#include <algorithm>
#include <array>
#include <limits>

#include "content/diagnostics/spelling.h"
#include "sim/rules/effects/removal.h"
#include "tools/scenario/reader.h"

namespace gasworks::scenario {
namespace {

using content::Fields;
using CommandKind = sim::Command::Kind;

Action read_apply_effect(Fields& fields, ActorIndex target, Reader& reader) {
  ApplyEffect step = {.effect = reader.effect(fields.require("effect")),
                      .from = reader.actor(fields.find("from"), target),
                      .level = reader.number(fields.find("level"), 1)};
  if (const Node* caller = fields.find("caller")) {
    for (const auto& [tag, value] : content::read_entries(*caller, reader.diagnostics)) {
      step.callers.push_back({reader.tag(&tag), reader.number(&value, 0)});
    }
  }
  return step;
}

Action read_remove_effect(Fields& fields, ActorIndex /*target*/, Reader& reader) {
  const Node* stacks = fields.find("stacks");
  if (stacks != nullptr && content::same_name(stacks->text, "all")) stacks = nullptr;
  return RemoveEffect{reader.effect(fields.require("effect")),
                      reader.integer(stacks, sim::kAllStacks, {1, sim::kMaxStacks})};
}

template <bool Add>
Action read_loose_tag(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  return ChangeLooseTag{reader.tag(fields.require("tag")), Add};
}

Action read_set_attribute(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  return SetAttribute{reader.attribute(fields.require("attribute")),
                      reader.number(fields.require("value"), 0)};
}

sim::AbilityGrant read_stored_grant(Fields& fields, Reader& reader) {
  return {.ability = reader.ability(fields.require("ability")),
          .level = reader.integer(fields.find("level"), 1, {0, sim::kMaxAbilityLevel}),
          .input = reader.tag(fields.find("input"))};
}

Action read_grant(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  return Grant{read_stored_grant(fields, reader)};
}

Action read_revoke(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  return Revoke{read_stored_grant(fields, reader).ability};
}

template <CommandKind Kind>
Action read_command(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  IssueCommand step = {.command = {.kind = Kind}};
  if (Kind == CommandKind::kPress || Kind == CommandKind::kRelease) {
    step.command.input = reader.tag(fields.require("input"));
  } else if (Kind == CommandKind::kActivate || Kind == CommandKind::kCancelAbility) {
    step.command.ability = reader.ability(fields.require("ability"));
  }
  return step;
}

// A claim may be false on purpose, so a word that the pack lacks is sent, to be refused.
sim::NameId read_claimed_word(const Node& node, Reader& reader) {
  const auto word = content::read_text(node, "a name", reader.diagnostics);
  const sim::NameId name = reader.game.find_name(word.value_or(""));
  if (word && !name) {
    reader.diagnostics.warning(
        node.location, "the pack has no " + content::in_quotes(*word) + ", so this claim is false");
  }
  return name;
}

void read_claim(sim::TargetDataKind kind, const Node& node, IssueCommand& step, Reader& reader) {
  sim::TargetData& data = step.command.data;
  data.kind = kind;
  if (kind == sim::TargetDataKind::kHits) {
    for (const Node& actor : content::read_list(node, reader.diagnostics)) {
      step.hits.push_back(reader.actor(&actor));
    }
  } else if (kind == sim::TargetDataKind::kLocation && node.is_scalar()) {
    step.location_actor = reader.actor(&node);
  } else if (kind == sim::TargetDataKind::kLocation) {
    data.location = reader.point(&node);
  } else if (kind == sim::TargetDataKind::kEnum) {
    data.value = read_claimed_word(node, reader);
  } else if (kind == sim::TargetDataKind::kItemSwitch) {
    Fields slots(node, reader.diagnostics);
    data.from_slot = reader.integer(slots.require("from"), 0, {-1e6, 1e6});
    data.to_slot = reader.integer(slots.require("to"), 0, {-1e6, 1e6});
    slots.finish();
  } else {
    for (const auto& [name, value] : content::read_entries(node, reader.diagnostics)) {
      const bool is_bool = value.text == "true" || value.text == "false";
      data.fields.push_back({read_claimed_word(name, reader),
                             is_bool ? (value.text == "true" ? 1 : 0) : reader.number(&value, 0)});
    }
  }
}

Action read_target_data(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  constexpr std::array<std::pair<std::string_view, sim::TargetDataKind>, 5> kClaims = {{
      {"hits", sim::TargetDataKind::kHits},
      {"location", sim::TargetDataKind::kLocation},
      {"enum", sim::TargetDataKind::kEnum},
      {"item_switch", sim::TargetDataKind::kItemSwitch},
      {"struct", sim::TargetDataKind::kStruct},
  }};
  const Node* ability = fields.require("ability");
  IssueCommand step = {
      .command = {.kind = CommandKind::kTargetData, .ability = reader.ability(ability)}};
  // A negative age is a claim about the future.
  constexpr double kOldest = ScenarioLimits::kSeconds;
  const double age = reader.number(fields.find("view_age"), 0, {-kOldest, kOldest});
  step.view_age = age < 0 ? -sim::from_seconds(-age) : sim::from_seconds(age);

  int given = 0;
  for (const auto& [key, kind] : kClaims) {
    if (const Node* claim = fields.find(key)) {
      read_claim(kind, *claim, step, reader);
      ++given;
    }
  }
  if (given != 1 && ability != nullptr) {
    reader.diagnostics.error(
        ability->location,
        "target_data takes exactly one of hits, location, enum, item_switch and struct");
  }
  return step;
}

Action read_send_event(Fields& fields, ActorIndex target, Reader& reader) {
  return SendEvent{reader.tag(fields.require("tag")), reader.actor(fields.find("from"), target),
                   reader.number(fields.find("magnitude"), 0)};
}

Action read_move(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  const Node* direction = fields.require("direction");
  if (direction == nullptr) return Move{};
  constexpr double kFar = ScenarioLimits::kCoordinateCm;
  return Move{
      content::read_vec2(*direction, reader.diagnostics, {-kFar, kFar}).value_or(sim::Vec2{})};
}

Action read_aim(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  const Node* at = fields.require("at");
  if (at != nullptr && at->is_scalar()) return AimAt{.actor = reader.actor(at)};
  return AimAt{.point = reader.point(at)};
}

Action read_teleport(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  return Teleport{reader.point(fields.require("at"))};
}

Action read_despawn(Fields& /*fields*/, ActorIndex /*actor*/, Reader& /*reader*/) {
  return Despawn{};
}

Action read_give_item(Fields& fields, ActorIndex /*target*/, Reader& reader) {
  return GiveItem{
      {reader.item(fields.require("item")), reader.integer(fields.find("count"), 1, {1, 1e6})},
      reader.number(fields.find("level"), 1)};
}

Action read_spawn(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  return Spawn{read_actor(fields, reader).spawn};
}

Action read_name(Fields& fields, ActorIndex /*actor*/, Reader& reader) {
  Name step{reader.pawn(fields.require("pawn"))};
  if (const Node* summoner = fields.find("of")) step.summoner = reader.actor(summoner);
  return step;
}

struct StepSyntax {
  std::string_view name;
  std::string_view actor_key;
  Action (*read)(Fields& fields, ActorIndex actor, Reader& reader);
};

constexpr std::string_view kNewActorKey = "as";

// All but `wait` and `log`, whose arguments are not maps.
constexpr std::array<StepSyntax, 23> kStepSyntax = {{
    {"apply_effect", "to", read_apply_effect},
    {"remove_effect", "to", read_remove_effect},
    {"add_tag", "actor", read_loose_tag<true>},
    {"remove_tag", "actor", read_loose_tag<false>},
    {"set_attribute", "actor", read_set_attribute},
    {"grant", "actor", read_grant},
    {"revoke", "actor", read_revoke},
    {"activate", "actor", read_command<CommandKind::kActivate>},
    {"cancel_ability", "actor", read_command<CommandKind::kCancelAbility>},
    {"press", "actor", read_command<CommandKind::kPress>},
    {"release", "actor", read_command<CommandKind::kRelease>},
    {"confirm", "actor", read_command<CommandKind::kConfirmTargeting>},
    {"cancel", "actor", read_command<CommandKind::kCancelTargeting>},
    {"target_data", "actor", read_target_data},
    {"send_event", "to", read_send_event},
    {"move", "actor", read_move},
    {"aim", "actor", read_aim},
    {"teleport", "actor", read_teleport},
    {"despawn", "actor", read_despawn},
    {"give_item", "to", read_give_item},
    {"spawn", kNewActorKey, read_spawn},
    {"name", kNewActorKey, read_name},
    {"expect", "actor", read_expect},
}};

std::string flow_text(const Node& node) {
  if (node.is_scalar()) return node.text;
  std::string text;
  for (const Node& item : node.items) text += (text.empty() ? "" : ", ") + flow_text(item);
  for (const auto& [key, value] : node.entries) {
    text += (text.empty() ? "" : ", ") + key.text + ": " + flow_text(value);
  }
  return node.is_list() ? '[' + text + ']' : '{' + text + '}';
}

void report_unknown_step(const Node& name, content::Diagnostics& diagnostics) {
  content::NearestName nearest(name.text);
  nearest.consider("wait");
  nearest.consider("log");
  for (const StepSyntax& syntax : kStepSyntax) nearest.consider(syntax.name);
  diagnostics.error(name.location,
                    "unknown step " + content::in_quotes(name.text) + nearest.hint());
}

}  // namespace

ScenarioActor read_actor(content::Fields& fields, Reader& reader) {
  constexpr std::array<std::string_view, 2> kControls = {"server", "client"};
  sim::SpawnRequest spawn;
  spawn.pawn = reader.game.pack().match.pawn;
  if (const Node* pawn = spawn.pawn ? fields.find("pawn") : fields.require("pawn")) {
    spawn.pawn = reader.pawn(pawn);
  }
  spawn.team = static_cast<sim::Team>(
      reader.integer(fields.find("team"), 0, {0, std::numeric_limits<sim::Team>::max()}));
  if (const Node* at = fields.find("at")) spawn.position = reader.point(at);
  spawn.yaw = static_cast<float>(reader.number(fields.find("yaw"), 0, {-3600, 3600}));
  const Node* control = fields.find("control");
  if (control != nullptr && content::read_choice(*control, kControls, reader.diagnostics) == 1U) {
    spawn.control = sim::Control::kClient;
  }
  const bool belongs_to_server = control != nullptr && spawn.control == sim::Control::kServer;
  spawn.is_player = !belongs_to_server;
  return {.spawn = spawn, .belongs_to_server = belongs_to_server};
}

ScenarioStep read_step(const Node& node, Reader& reader) {
  ScenarioStep step = {.location = node.location};
  if (!node.is_scalar() && node.entries.size() != 1) {
    content::report_expected(node, "one step, such as \"wait: 1\"", reader.diagnostics);
    return step;
  }
  // A step that needs no argument may be a word alone.
  const Node nothing = {.location = node.location};
  const Node& name = node.is_scalar() ? node : node.entries[0].key;
  const Node& arguments = node.is_scalar() ? nothing : node.entries[0].value;
  step.text = name.text + ": " + flow_text(arguments);

  if (name.text == "wait") {
    step.action =
        Wait{sim::from_seconds(reader.number(&arguments, 0, {0, ScenarioLimits::kSeconds}))};
    return step;
  }
  // The timeline shows its text, as it does every step's.
  if (name.text == "log") return step;
  const auto syntax = std::ranges::find(kStepSyntax, name.text, &StepSyntax::name);
  if (syntax == kStepSyntax.end()) {
    report_unknown_step(name, reader.diagnostics);
    return step;
  }
  const std::size_t errors_before = reader.diagnostics.error_count();
  Fields fields(arguments, reader.diagnostics);
  step.actor = syntax->actor_key == kNewActorKey ? reader.new_actor(fields.require(kNewActorKey))
                                                 : reader.actor(fields.find(syntax->actor_key));
  step.action = syntax->read(fields, step.actor, reader);
  fields.finish();

  const auto* expect = std::get_if<Expect>(&step.action);
  if (expect != nullptr && expect->expectations.empty() &&
      reader.diagnostics.error_count() == errors_before) {
    reader.diagnostics.warning(node.location, "this step expects nothing, so it cannot fail");
  }
  return step;
}

}  // namespace gasworks::scenario
