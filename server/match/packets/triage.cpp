#include "server/match/packets/triage.h"

#include <algorithm>

#include "sim/core/aim.h"
#include "sim/state/actor.h"
#include "wire/entity_id.h"

namespace gasworks::match {
namespace {

// The most that each baseline adds to a packet, and each element of ServerPacket.teleports.
constexpr std::size_t kBaselineBytes = 14;
constexpr std::size_t kTeleportBytes = 10;

// An entity this far away waits twice as long as one at hand.
constexpr float kNearCm = 1000;
// Within 30 degrees of where the player looks, an entity may be aimed at.
constexpr float kCosineOfView = 0.866F;
constexpr float kInViewWeight = 3;
// One this close to the line of the aim, and a little more with distance, is being aimed at. A
// claim on it holds only if it is shown where it is.
constexpr float kLineOfAimCm = 150;
constexpr float kSineOfAim = 0.1F;
constexpr float kAimedAtWeight = 20;
// For one that the client lacks, or of which more has changed than its pose.
constexpr float kChangeWeight = 2;
constexpr float kOwnWeight = 100;

class Tally {
 public:
  explicit Tally(const Interest& interest) : known_(interest.known()) {}

  std::size_t add(const Mention& mention) {
    bytes_ += mention.bytes.size;
    if (known_[mention.known].placed_at > mention.baseline) bytes_ += kTeleportBytes;
    if (!sim::contains(baselines_, mention.baseline)) {
      baselines_.push_back(mention.baseline);
      bytes_ += kBaselineBytes;
    }
    return bytes_;
  }

 private:
  std::span<const Interest::Known> known_;
  sim::List<sim::Tick, wire::kUpdatesInMemory + 1> baselines_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::size_t bytes_for(std::span<const Mention> mentions, const Interest& interest) {
  Tally tally(interest);
  std::size_t bytes = 0;
  for (const Mention& mention : mentions) bytes = tally.add(mention);
  return bytes;
}

void rank(std::span<Mention> mentions, const Interest& interest, const Draft& draft) {
  const Replicas& replicas = draft.broadcast.replicas;
  const std::uint32_t self = wire::entity_of(draft.own->id);
  const sim::Vec2 facing(sim::forward_of({draft.own->aim.yaw, 0}));
  for (Mention& mention : mentions) {
    const Interest::Known& known = interest.known()[mention.known];
    const Replicas::Summary& entity = replicas[known.slot];
    const sim::Vec2 offset = entity.ground_position - draft.viewpoint.position;
    const float distance = glm::length(offset);

    float weight = kNearCm / (kNearCm + distance);
    const float ahead = glm::dot(offset, facing);
    if (ahead > 0 && glm::length(offset - ahead * facing) < kLineOfAimCm + kSineOfAim * ahead) {
      weight *= kAimedAtWeight;
    } else if (ahead >= kCosineOfView * distance) {
      weight *= kInViewWeight;
    }
    if (known.current_in == 0 || entity.restated_at > known.current_at) weight *= kChangeWeight;
    if (known.id == self) weight = kOwnWeight;
    if (known.slot == replicas.everywhere) weight = kChangeWeight;
    const sim::Tick waiting_since = std::max(known.current_at, known.arrived_at - 1);
    const auto waited = static_cast<float>(std::max(replicas.tick() - waiting_since, 1U));
    // However little it matters, it gains on the others as its baseline nears being forgotten.
    mention.urgency = std::max(weight, waited / static_cast<float>(replicas.depth())) * waited;
  }
  std::ranges::sort(mentions, std::greater{}, &Mention::urgency);
}

std::size_t count_fitting(std::span<const Mention> mentions, const Interest& interest,
                          std::size_t room) {
  Tally tally(interest);
  std::size_t count = 0;
  while (count < mentions.size() && tally.add(mentions[count]) <= room) ++count;
  return count;
}

}  // namespace gasworks::match
