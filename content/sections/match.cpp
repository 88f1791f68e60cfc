// The key `match`.
#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "content/sections/ability_sets.h"
#include "content/sections/pawn_attributes.h"
#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

// No server makes a larger match.
constexpr int kMostPlayers = 1000;

Slot as_fog(sim::FogRules& fog) {
  return as_record({
      {"vision", as_choice(fog.vision, {"team", "player", "none"}),
       "Whose eyes a player has; with none, walls hide nobody. Default: team.",
       Need::kOptionalShorthand},
      {"radius", as_number(fog.radius, kPositive), "How far anybody sees. Default: any distance."},
  });
}

// Any of these gives the match an actor.
constexpr std::array<std::string_view, 8> kActorKeys{
    "attribute_sets", "attribute_defaults", "attributes", "ability_sets", "abilities", "effects",
    "tags",           "capture_points"};

constexpr std::array<std::pair<std::string_view, sim::AttributeId sim::CapturePoint::*>, 4>
    kPointAttributes{{
        {"Owner", &sim::CapturePoint::owner},
        {"Claimant", &sim::CapturePoint::claimant},
        {"Progress", &sim::CapturePoint::progress},
        {"Contested", &sim::CapturePoint::contested},
    }};

// No pack can name it, or join as it.
sim::PawnId add_built_in_pawn(const std::string& name, const Location& location, Draft& draft) {
  const auto id = id_from<sim::PawnId>(draft.pawns.define({name, location}, draft.diagnostics));
  if (!id) return id;
  sim::Pawn& pawn = draft.pack.pawns.emplace_back();
  pawn.name = name;
  pawn.body.shape = sim::BodyRules::Shape::kNone;
  pawn.keep_inventory = sim::Lifetime::kMatch;
  pawn.bag_size = 0;
  pawn.movement.capsule = {15, 15};
  pawn.movement.eye_height = 0;
  pawn.crouch.movement = pawn.movement;
  return id;
}

void declare_match_actor(const Node& node, Draft& draft) {
  sim::MatchRules& match = draft.pack.match;
  if (!match.actor && std::ranges::any_of(kActorKeys, [&](auto key) { return node.find(key); })) {
    match.actor = add_built_in_pawn("(match)", node.location, draft);
    const auto event = [&](const std::string& name) {
      return draft.tags.declare("Event.Match." + name, node.location, draft.diagnostics);
    };
    match.events = {event("Joined"),   event("Left"),      event("Returned"),  event("Kill"),
                    event("Captured"), event("TimeLimit"), event("ScoreLimit")};
  }
  const Node* points = node.find("capture_points");
  if (points == nullptr || points->entries.size() > sim::kMaxCapturePoints) return;
  for (const auto& [name, value] : points->entries) {
    if (!check_identifier(name.text, name.location, draft.diagnostics)) continue;
    for (const auto& [suffix, member] : kPointAttributes) {
      const std::string attribute = name.text + std::string(suffix);
      if (draft.attributes.define({attribute, name.location}, draft.diagnostics))
        draft.pack.attributes.push_back({attribute});
    }
  }
}

Slot as_capture_point(sim::CapturePoint& point) {
  return as_record({
      {"radius", as_number(point.radius, kPositive), "Around the level's place of its name.",
       Need::kRequired},
      {"seconds", as_seconds(point.takes, 0.1), "How long a team must stand there alone.",
       Need::kRequired},
      {"open_if", as_query(point.open_if),
       "A query over the match's tags, without which nobody counts."},
  });
}

Slot as_capture_points(sim::MatchRules& match, sim::Pawn& actor) {
  return as_map<sim::CapturePoint>(
      as_capture_point, [&](sim::CapturePoint& point, const Node& key, Draft& draft) {
        if (match.capture_points.size() == sim::kMaxCapturePoints) {
          throw PackTooLarge(key.location, "there are more than " +
                                               std::to_string(sim::kMaxCapturePoints) +
                                               " capture points, the limit");
        }
        point.name = draft.word(key.text, key.location, Purpose::kUsesPlace);
        for (const auto& [suffix, member] : kPointAttributes) {
          point.*member =
              id_from<sim::AttributeId>(draft.attributes.find(key.text + std::string(suffix)));
          if (point.*member) actor.attributes.push_back({point.*member});
        }
        match.capture_points.push_back(std::move(point));
      });
}

Slot as_match_rules(sim::MatchRules& match, sim::Pawn& actor) {
  std::vector<Key> keys{
      {"pawn", as_pawn(match.pawn), "What a player controls. Default: the first pawn."},
      {"level", as_level(match.level), "Default: the first level, or else a bare floor."},
      {"max_players", as_whole_number(match.max_players, {1, kMostPlayers}), "Default: 10."},
      {"teams", as_team(match.teams), "How many teams there are. Default: 0, which is none."},
      {"time_limit", as_seconds(match.time_limit), "In seconds. Default: 0, which is none."},
      {"score_limit", as_whole_number(match.score_limit, kNotNegative),
       "The score that wins. Default: 0, which is none."},
      {"fog", as_fog(match.fog),
       "Which enemies a player is told of. Default: those that its team could see."},
      {"kill_if", as_formula(match.kill_if),
       "Whether the target's death counts as a kill, by the source. Default: true."},
      {"tags", as_tags(actor.tags, Purpose::kGrantsTag), "Tags that the match always holds."},
  };
  std::ranges::move(pawn_attribute_keys(actor), std::back_inserter(keys));
  std::ranges::move(loadout_keys(actor.abilities, actor.effects), std::back_inserter(keys));
  keys.push_back({"capture_points", as_capture_points(match, actor),
                  "Places that a team takes by standing there."});
  return as_record(std::move(keys));
}

Form match_form() {
  sim::MatchRules match;
  sim::Pawn actor;
  return as_match_rules(match, actor).form();
}

void read_match_rules(const Node& node, Draft& draft) {
  const Diagnostics::OwnerScope owner(draft.diagnostics, "match");
  for (const Entry& entry : node.entries) {
    draft.match_keys.define({entry.key.text, entry.key.location}, draft.diagnostics);
  }
  sim::MatchRules& match = draft.pack.match;
  sim::Pawn none;
  as_match_rules(match, match.actor ? draft.pack.pawns[match.actor.value] : none).read(node, draft);
}

void finish_match(Draft& draft) {
  sim::Pack& pack = draft.pack;
  sim::MatchRules& match = pack.match;
  if (!match.pawn && !pack.pawns.empty() && match.actor != sim::PawnId::at(0))
    match.pawn = sim::PawnId::at(0);
  if (!match.level && !pack.levels.empty()) match.level = sim::LevelId::at(0);
  if (!match.capture_points.empty() && match.teams == 0) {
    draft.diagnostics.error(draft.match_keys[*draft.match_keys.find("capture_points")].location,
                            "match: only teams capture, so it needs \"teams\"");
  }
  const auto drops = std::ranges::find_if(
      pack.steps, [](const sim::StepNode& node) { return node.step->traits().drops; });
  if (drops != pack.steps.end())
    pack.drop =
        add_built_in_pawn("(item)", draft.step_origins[drops - pack.steps.begin()].location, draft);
}

}  // namespace

Section match_section() {
  Section section{
      "match", "The rules of a match.", {match_form, read_match_rules}, declare_match_actor};
  section.finish = finish_match;
  return section;
}

}  // namespace gasworks::content
