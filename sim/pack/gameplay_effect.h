// An effect as a pack defines it (rules E1 to E16).
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/pack/modifier.h"
#include "sim/pack/tag_query.h"

namespace gasworks::sim {

enum class DurationPolicy : std::uint8_t { kInstant, kTimed, kInfinite };
enum class ResumePolicy : std::uint8_t { kKeep, kReset, kExecute };
// `survives_respawn` left out, true and false (rules B13 and B17).
enum class RespawnPolicy : std::uint8_t { kRemoveUnlessStored, kKeep, kRemove };

struct Execution {
  std::vector<NamedFormula> let;
  Formula when = formula_default(1);
  std::vector<Modifier> modifiers;
  std::vector<EffectId> effects;
};

struct Stacking {
  enum class By : std::uint8_t { kNone, kTarget, kSource };
  enum class DurationOnApply : std::uint8_t { kRefresh, kKeep, kExtend };
  enum class PeriodOnApply : std::uint8_t { kReset, kKeep };
  enum class Expiry : std::uint8_t { kClear, kRemoveOne, kRefresh };

  By by = By::kNone;
  // Zero is no limit.
  std::int32_t limit = 0;
  DurationOnApply duration = DurationOnApply::kRefresh;
  PeriodOnApply period = PeriodOnApply::kReset;
  Expiry expiry = Expiry::kClear;
  std::vector<EffectId> overflow;
  bool deny_overflow = false;
  bool clear_on_overflow = false;
  // `granted_tags` are held only from this many stacks on. A cooldown with n charges is an effect
  // with {by: target, limit: n, duration: keep, expiry: remove_one, grant_tags_at: n}.
  std::int32_t grant_tags_at = 1;
};

// What becomes of a lent ability when its effect goes (rule E15).
enum class RemovalPolicy : std::uint8_t { kCancel, kAfterEnd, kKeep };

// An ability that a pawn, an item, an effect or a profile gives.
struct GrantedAbility {
  AbilityId ability;
  // An effect's formula sees its spec. Elsewhere this is a number.
  Formula level = formula_default(1);
  TagId input;
  RemovalPolicy removal = RemovalPolicy::kCancel;
};

struct GameplayEffect {
  std::string name;
  DurationPolicy duration_policy = DurationPolicy::kInstant;
  Formula duration;
  // Periodic if given.
  Formula period;
  bool execute_on_application = true;
  ResumePolicy on_resume = ResumePolicy::kKeep;
  std::vector<Modifier> modifiers;
  std::vector<Execution> executions;
  TagList tags;
  TagList granted_tags;
  TagList blocks;
  TagList cues;
  TagQuery apply_if;
  TagQuery active_if;
  TagQuery remove_if;
  TagQuery immunity;
  TagQuery immunity_from;
  TagQuery removes_effects;
  Formula chance = formula_default(1);
  RespawnPolicy on_respawn = RespawnPolicy::kRemoveUnlessStored;
  Stacking stacking;
  std::vector<EffectId> on_apply;
  std::vector<EffectId> on_expire;
  std::vector<EffectId> on_removed_early;
  std::vector<GrantedAbility> grants;

  // Set by link_pack.
  struct Linked {
    // What its specs keep: every read of the source, and snapshots of the target.
    std::vector<Capture> captures;
    TagList required_callers;
    // The attributes whose current value its formulas read, and those whose base (rule A10).
    std::vector<AttributeId> reads_current;
    std::vector<AttributeId> reads_base;
    // Whether it has a duration, and formulas that read this side live.
    bool follows_source = false;
    bool follows_target = false;
    // Or the source's summoner, or the match.
    bool follows_others = false;
    // Whether any effect's `immunity` could turn it away.
    bool may_meet_immunity = false;
    // Whether the pack has an `immunity_from`.
    bool keeps_source_tags = false;
    // Whether anything follows its `stack_count`.
    bool read_live = false;
    // How many of its captures search a list, for their price.
    std::uint32_t searches = 0;
  } linked;

  bool is_instant() const { return duration_policy == DurationPolicy::kInstant; }
  bool holds_modifiers() const { return !is_instant() && !period.given; }
};

// Rule E5. An empty query selects nothing.
bool query_selects_effect(TagTable table, const TagQuery& query, const GameplayEffect& effect);
// Whether it wants one of the effect's tags. A query may also select one for the tags that it
// lacks.
bool query_names_effect(TagTable table, const TagQuery& query, const GameplayEffect& effect);
// Whether it is timed, and grants a tag of some ability's cooldown (rule B3).
bool is_cooldown(TagTable table, const GameplayEffect& effect);

}  // namespace gasworks::sim
