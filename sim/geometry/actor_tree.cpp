#include "sim/geometry/actor_tree.h"

#include <algorithm>
#include <array>
#include <bit>
#include <glm/common.hpp>
#include <numeric>

namespace gasworks::sim {
namespace {

// Moves each of the low sixteen bits to twice its place.
std::uint32_t spread_bits(std::uint32_t bits) {
  bits = (bits | bits << 8U) & 0x00FF00FFU;
  bits = (bits | bits << 4U) & 0x0F0F0F0FU;
  bits = (bits | bits << 2U) & 0x33333333U;
  return (bits | bits << 1U) & 0x55555555U;
}

ActorTree::Node node_around(const ActorTree::Entry& entry) {
  return {entry.position, entry.position, entry.slot, entry.team, entry.team};
}

ActorTree::Node node_around(const ActorTree::Node& a, const ActorTree::Node& b) {
  return {glm::min(a.low, b.low), glm::max(a.high, b.high), std::min(a.lowest_slot, b.lowest_slot),
          std::min(a.lowest_team, b.lowest_team), std::max(a.highest_team, b.highest_team)};
}

// How many come before the line that halves the smallest cell around them all. Those on one spot
// are halved by slot.
std::size_t count_in_lower_half(std::span<const ActorTree::Entry> entries) {
  const std::uint32_t bit = std::bit_floor(entries.front().code ^ entries.back().code);
  if (bit == 0) return entries.size() / 2;
  const auto is_lower = [bit](const ActorTree::Entry& entry) { return (entry.code & bit) == 0; };
  return static_cast<std::size_t>(std::ranges::partition_point(entries, is_lower) -
                                  entries.begin());
}

}  // namespace

void ActorTree::reserve(std::size_t count) {
  entries_.reserve(count);
  scratch_.reserve(count);
  nodes_.reserve(2 * count);
}

void ActorTree::index() {
  if (entries_.empty()) return;
  // A single leaf needs no order.
  if (entries_.size() > kLeafSize) {
    assign_codes();
    sort_by_code();
  }
  nodes_.resize(1);
  const Node root = build(entries_);
  nodes_.front() = root;
}

void ActorTree::assign_codes() {
  constexpr float kLastCell = 65'535;
  Vec2 low(entries_.front().position);
  Vec2 high = low;
  for (const Entry& entry : entries_) {
    low = glm::min(low, Vec2(entry.position));
    high = glm::max(high, Vec2(entry.position));
  }
  const float scale = kLastCell / std::max({high.x - low.x, high.y - low.y, 1.0F});
  for (Entry& entry : entries_) {
    const Vec2 cell = (Vec2(entry.position) - low) * scale;
    entry.code = spread_bits(static_cast<std::uint32_t>(cell.x)) |
                 spread_bits(static_cast<std::uint32_t>(cell.y)) << 1U;
  }
}

// A radix sort, which keeps equal codes in order of slot.
void ActorTree::sort_by_code() {
  scratch_.resize(entries_.size());
  for (std::uint32_t shift = 0; shift < 32; shift += 8) {
    const auto digit_of = [shift](const Entry& entry) { return entry.code >> shift & 0xFFU; };
    std::array<std::uint32_t, 256> places{};
    for (const Entry& entry : entries_) ++places[digit_of(entry)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Entry& entry : entries_) scratch_[places[digit_of(entry)]++] = entry;
    entries_.swap(scratch_);
  }
}

ActorTree::Node ActorTree::build(std::span<const Entry> entries) {
  if (entries.size() <= kLeafSize) {
    Node leaf = node_around(entries.front());
    for (const Entry& entry : entries) leaf = node_around(leaf, node_around(entry));
    leaf.count = static_cast<std::uint16_t>(entries.size());
    leaf.first = static_cast<std::uint16_t>(entries.data() - entries_.data());
    return leaf;
  }
  const std::size_t children = nodes_.size();
  nodes_.resize(children + 2);
  const std::size_t half = count_in_lower_half(entries);
  const Node lower = build(entries.first(half));
  const Node upper = build(entries.subspan(half));
  nodes_[children] = lower;
  nodes_[children + 1] = upper;
  Node parent = node_around(lower, upper);
  parent.first = static_cast<std::uint16_t>(children);
  return parent;
}

}  // namespace gasworks::sim
