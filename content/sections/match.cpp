// The key `match`.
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

Slot as_match_rules(sim::MatchRules& match) {
  return as_record({
      {"pawn", as_pawn(match.pawn), "What a player controls. Default: the first pawn."},
      {"level", as_level(match.level), "Default: the first level, or else a bare floor."},
      {"max_players", as_whole_number(match.max_players, {1, kMostPlayers}), "Default: 10."},
      {"teams", as_team(match.teams), "How many teams there are. Default: 0, which is none."},
      {"time_limit", as_seconds(match.time_limit), "In seconds. Default: 0, which is none."},
      {"score_limit", as_whole_number(match.score_limit, kNotNegative),
       "The score that wins. Default: 0, which is none."},
      {"fog", as_fog(match.fog),
       "Which enemies a player is told of. Default: those that its team could see."},
  });
}

void read_match_rules(const Node& node, Draft& draft) {
  const Diagnostics::OwnerScope owner(draft.diagnostics, "match");
  for (const Entry& entry : node.entries) {
    draft.match_keys.define({entry.key.text, entry.key.location}, draft.diagnostics);
  }
  as_match_rules(draft.pack.match).read(node, draft);
}

void fill_match_defaults(Draft& draft) {
  sim::MatchRules& match = draft.pack.match;
  if (!match.pawn && !draft.pack.pawns.empty()) match.pawn = sim::PawnId::at(0);
  if (!match.level && !draft.pack.levels.empty()) match.level = sim::LevelId::at(0);
}

}  // namespace

Section match_section() {
  Section section{"match",
                  "The rules of a match.",
                  {form_of<sim::MatchRules>(as_match_rules), read_match_rules}};
  section.finish = fill_match_defaults;
  return section;
}

}  // namespace gasworks::content
