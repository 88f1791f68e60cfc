// `line`: one trace or a spread of pellets, from the eyes along the aim.

#include <algorithm>
#include <array>

#include "sim/builtins/common/argument_checks.h"
#include "sim/pack/registry.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/pellets.h"
#include "sim/rules/targeting/trace.h"

namespace gasworks::sim {
namespace {

class LineTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("range", &range_, "How far it reaches, in centimetres.").required();
    parameters.add("radius", &radius_, "The radius of the sphere that is swept; 0 is a ray.");
    parameters.add("max_hits", &max_hits_, "How many actors one trace can hit.");
    parameters.add("count", &count_, "How many pellets there are, each a trace of its own.");
    parameters.add("spread", &spread_, "The full angle of the pellets' cone, in degrees.");
    static constexpr std::array<std::string_view, 2> kPatterns{"random", "fixed"};
    parameters.add_choice("pattern", &pattern_, kPatterns,
                          "Whether the server rolls the spread, or it is the same for every shot.");
    Targeting::describe(parameters);
  }

  std::string check(const Pack& /*pack*/) const override {
    return first_of({check_length("range", range_), check_length("radius", radius_),
                     check_between("max_hits", max_hits_, 1, kMaxTargets),
                     check_between("count", count_, 1, kMaxPellets),
                     check_between("spread", spread_, 0, 360)});
  }

  TargetDataKind gives() const override { return TargetDataKind::kHits; }

  bool rolls(const TargetQuery& query) const override {
    return Targeting::rolls(query) || (pattern_ == Pattern::kRandom && query.length(spread_) > 0);
  }

  TargetingTraits traits() const override {
    return {.traces = true,
            .scatters = pattern_ == Pattern::kRandom && (spread_.program || spread_.constant != 0),
            .range = range_};
  }

  TargetData find(const TargetQuery& query) const override {
    TargetData data{.kind = gives()};
    for (const Trace& trace : traces(query)) {
      for (const Hit& hit : run_trace(query, trace)) {
        if (data.hits.size() < kMaxTargets) data.hits.push_back(hit);
      }
    }
    return data;
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    const Traces pellets = traces(query);
    Judgement judgement{.data = {.kind = gives()}};
    List<ClaimedHit, 12> hits;
    List<Examined, 2> targets;
    for (const Hit& claimed : claim.hits) {
      const Examined* target = find_by(targets, &Examined::actor, claimed.actor);
      if (target == nullptr) target = &targets.emplace_back(examine(query, pellets, claimed.actor));
      judgement.result = first_failure(judgement.result, target->result);
      // An actor that one trace names twice counts once (rule D2).
      if (std::ranges::count(hits, claimed.actor, &ClaimedHit::actor) < std::ssize(pellets)) {
        hits.push_back({claimed.actor, target->possible, target->certain});
      }
    }
    if (judgement.result != TargetDataResult::kValid) return judgement;
    if (!assign_pellets({hits.data(), hits.size()}, pellets.front().max_hits)) {
      return {TargetDataResult::kMissed};
    }
    for (const ClaimedHit& hit : hits) {
      judgement.data.hits.push_back(
          find_by(targets, &Examined::actor, hit.actor)->hits[hit.pellet]);
    }
    if (pellets.size() == 1) keep_nearest(judgement.data.hits);
    return judgement;
  }

 private:
  enum class Pattern : std::uint8_t { kRandom, kFixed };

  using Traces = List<Trace, 12>;

  // One claimed actor, against every pellet.
  struct Examined {
    ActorId actor;
    TargetDataResult result = TargetDataResult::kFiltered;
    PelletSet possible = 0;
    PelletSet certain = 0;
    // By pellet.
    HitList hits;
  };

  static Examined examine(const TargetQuery& query, const Traces& pellets, ActorId actor) {
    Examined examined{actor};
    const std::optional<Sighting> target = query.scene().sight(actor);
    if (!target) return examined;
    examined.result = TargetDataResult::kValid;
    for (const Trace& trace : pellets) {
      const TraceFinding finding = examine_trace(query, trace, *target);
      const PelletSet pellet = PelletSet{1} << examined.hits.size();
      examined.hits.push_back(finding.hit);
      examined.result = first_failure(examined.result, finding.result);
      if (finding.found()) examined.possible |= pellet;
      if (finding.found() && !finding.grazed) examined.certain |= pellet;
    }
    if (examined.possible != 0) examined.result = TargetDataResult::kValid;
    return examined;
  }

  Traces traces(const TargetQuery& query) const {
    const std::size_t max_hits = to_whole(query.evaluate(max_hits_), 1, kMaxTargets);
    Traces pellets(to_whole(query.evaluate(count_), 1, kMaxPellets),
                   Trace{query.viewpoint(),
                         {},
                         query.range_from_viewpoint(range_),
                         query.length(radius_),
                         max_hits});
    const float spread = query.length(spread_);
    // A client shows the fixed pattern for any spread, as it is the best guess at how many will
    // hit.
    if (spread > 0 && pattern_ == Pattern::kRandom && query.sim().is_authority()) {
      RandomStream random = query.secret_random();
      for (Trace& pellet : pellets) pellet.direction = scatter(query.aim(), spread, random);
    } else {
      const double turn = query.shared_random().next_fraction();
      for (std::size_t i = 0; i < pellets.size(); ++i) {
        pellets[i].direction = place_in_pattern(query.aim(), spread, i, pellets.size(), turn);
      }
    }
    return pellets;
  }

  Formula range_;
  Formula radius_;
  Formula max_hits_ = formula_default(1);
  Formula count_ = formula_default(1);
  Formula spread_;
  Pattern pattern_ = Pattern::kRandom;
};

}  // namespace

void register_line_targeting(Registry& registry) {
  registry.add_targeting<LineTargeting>(
      "line", "Hits along the aim, from the eyes, until the level stops it.");
}

}  // namespace gasworks::sim
