#include "client/cpp/datagrams/reassembler.h"

#include <utility>

#include "wire/packets/route.h"
#include "wire/update_check.h"

namespace gasworks::client {
namespace {

constexpr const char* kUnknownBaseline =
    "packet.baseline_age: it is older than an earlier packet's";

}  // namespace

wire::Problem Reassembler::apply(const msg::ServerPacket& packet, std::string& response) {
  const msg::Update& update = packet.update();
  const sim::Tick baseline = wire::baseline_of(update.tick(), packet.baseline_age());
  wire::Problem problem = news_.read(packet, told_);
  if (told_.has_loss_percent()) loss_percent_ = told_.loss_percent();
  told_.set_tick(update.tick());
  told_.set_entities_pending(update.entities_pending());
  if (update.has_input_lead_ticks()) told_.set_input_lead_ticks(update.input_lead_ticks());

  response.clear();
  wire::ProtoWriter out(response);
  out.nested(msg::PlayResponse::kUpdateFieldNumber, [&] {
    told_.AppendToString(&response);
    if (!problem) problem = entities_.apply(packet, out);
    if (!problem) problem = apply_own(update, baseline, out);
    if (!problem) problem = apply_slice(update, baseline, out);
  });

  const sim::Tick gap = update.tick() - std::exchange(tick_, update.tick());
  earlier_ = gap > wire::kAckBits
                 ? 0
                 : static_cast<std::uint32_t>((std::uint64_t{earlier_} << 1U | 1U) << (gap - 1));
  return problem;
}

wire::Problem Reassembler::apply_own(const msg::Update& update, sim::Tick baseline,
                                     wire::ProtoWriter out) {
  static const wire::OwnView kNothing;
  owns_.forget_before(baseline);
  if (owns_.at(baseline) == nullptr) return kUnknownBaseline;
  std::shared_ptr<const wire::OwnView> own = *owns_.at(baseline);
  if (update.has_own()) {
    auto changed = std::make_shared<wire::OwnView>(own ? *own : kNothing);
    wire::apply_own(*changed, update.own());
    if (changed->effects.size() > wire::kMaxViewEntries)
      return "packet: there are too many effects";
    own = std::move(changed);
  }
  if (own == owns_.newest()) return std::nullopt;

  wire::read_own_state(owns_.newest() ? *owns_.newest() : kNothing, own_before_);
  wire::read_own_state(own ? *own : kNothing, own_after_);
  wire::write_own_change(out, own_before_, own_after_);
  owns_.keep_at_most(wire::kUpdatesInMemory);
  owns_.add(update.tick()) = std::move(own);
  return std::nullopt;
}

wire::Problem Reassembler::apply_slice(const msg::Update& update, sim::Tick baseline,
                                       wire::ProtoWriter out) {
  slices_.forget_before(baseline);
  if (slices_.at(baseline) == nullptr) return kUnknownBaseline;
  slice_ = *slices_.at(baseline);
  if (wire::Problem problem = wire::apply_delta(slice_, update.slice_delta())) return problem;
  wire::make_delta(slices_.newest(), slice_, delta_);
  if (delta_.empty()) return std::nullopt;

  out.bytes(msg::Update::kSliceDeltaFieldNumber, delta_);
  slices_.keep_at_most(wire::kUpdatesInMemory);
  std::swap(slices_.add(update.tick()), slice_);
  return std::nullopt;
}

}  // namespace gasworks::client
