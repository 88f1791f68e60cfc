#include "wire/packets/steps.h"

#include <array>

#include "wire/messages/proto_reader.h"
#include "wire/messages/proto_writer.h"

namespace gasworks::wire {
namespace {

constexpr std::array kStepFields{&Pose::x, &Pose::y, &Pose::z, &Pose::yaw, &Pose::pitch};

struct StepLayout {
  std::size_t bytes = 0;
  std::array<unsigned, kStepFields.size()> widths{};
};

constexpr unsigned kLayoutBits = 2;
// A tick's run on the flat; a few ticks', or a quick turn; the same off the flat; and the rest.
constexpr std::array<StepLayout, 1U << kLayoutBits> kStepLayouts{
    {{3, {6, 6, 0, 6, 4}}, {4, {8, 8, 0, 8, 6}}, {5, {8, 8, 7, 9, 6}}, {7, {11, 11, 10, 12, 10}}}};

std::optional<std::uint64_t> pack_step(const Pose& change, std::size_t layout) {
  std::uint64_t bits = layout;
  unsigned used = kLayoutBits;
  for (std::size_t i = 0; i < kStepFields.size(); ++i) {
    const unsigned width = kStepLayouts[layout].widths[i];
    const std::int64_t span = std::int64_t{1} << width;
    const std::int64_t raised = change.*kStepFields[i] + span / 2;
    if (raised < 0 || raised >= span) return std::nullopt;
    bits |= static_cast<std::uint64_t>(raised) << used;
    used += width;
  }
  return bits;
}

}  // namespace

void append_step(std::string& out, const Step& step) {
  for (std::size_t layout = 0; layout < kStepLayouts.size(); ++layout) {
    const std::optional<std::uint64_t> bits = pack_step(step.change, layout);
    if (!bits) continue;
    append_varint(out, step.entity);
    for (std::size_t i = 0; i < kStepLayouts[layout].bytes; ++i)
      out.push_back(static_cast<char>(*bits >> (8 * i)));
    return;
  }
}

std::optional<Step> take_step(std::string_view& steps) {
  const std::optional<std::uint64_t> entity = take_varint(steps);
  if (!entity || steps.empty()) return std::nullopt;
  const StepLayout& layout =
      kStepLayouts[static_cast<std::uint8_t>(steps.front()) % kStepLayouts.size()];
  if (steps.size() < layout.bytes) return std::nullopt;
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < layout.bytes; ++i)
    bits |= std::uint64_t{static_cast<std::uint8_t>(steps[i])} << (8 * i);
  steps.remove_prefix(layout.bytes);

  Step step{static_cast<std::uint32_t>(*entity)};
  bits >>= kLayoutBits;
  for (std::size_t i = 0; i < kStepFields.size(); ++i) {
    const std::uint32_t span = 1U << layout.widths[i];
    step.change.*kStepFields[i] =
        static_cast<std::int32_t>(bits % span) - static_cast<std::int32_t>(span / 2);
    bits /= span;
  }
  return step;
}

}  // namespace gasworks::wire
