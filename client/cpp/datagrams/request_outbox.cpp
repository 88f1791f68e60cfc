#include "client/cpp/datagrams/request_outbox.h"

#include <algorithm>

#include "wire/messages/game.h"
#include "wire/messages/proto_reader.h"
#include "wire/packets/route.h"

namespace gasworks::client {
namespace {

constexpr std::ptrdiff_t kMostPlainFrames = 4;
// The most that a ClientPacket's own fields take, and that a NumberedRequest adds to its request.
constexpr std::size_t kClientPacketBytes = 26;
constexpr std::size_t kNumberingBytes = 12;

bool is_plain_frame(const RequestOutbox::Entry& entry) {
  return entry.is_frame && !entry.must_arrive;
}

}  // namespace

void RequestOutbox::Entry::write(wire::ProtoWriter out) const {
  out.nested(msg::ClientPacket::kRequestsFieldNumber, [&] {
    out.varint(msg::NumberedRequest::kNumberFieldNumber, number);
    out.bytes(msg::NumberedRequest::kRequestFieldNumber, request);
  });
}

const RequestOutbox::Entry& RequestOutbox::add(std::string_view request) {
  Entry added{++newest_, std::string(request)};
  for (wire::ProtoReader field(request); field.next();) {
    if (field.number() == msg::PlayRequest::kInputFieldNumber) {
      added.is_frame = true;
      added.must_arrive |=
          wire::count_fields(field.bytes(), msg::InputFrame::kCommandsFieldNumber) > 0;
    } else if (field.number() != msg::PlayRequest::kAckTickFieldNumber) {
      added.must_arrive = true;
    }
  }

  // Any request says all that a bare acknowledgement did.
  std::erase_if(entries_, [](const Entry& entry) { return !entry.is_frame && !entry.must_arrive; });
  if (is_plain_frame(added) &&
      std::ranges::count_if(entries_, is_plain_frame) == kMostPlainFrames) {
    entries_.erase(std::ranges::find_if(entries_, is_plain_frame));
  }
  return entries_.emplace_back(std::move(added));
}

std::size_t RequestOutbox::count_for_datagram() const {
  std::size_t bytes = kClientPacketBytes;
  std::size_t count = 0;
  for (; count < std::min(entries_.size(), wire::kMaxRequestsInPacket); ++count) {
    bytes += kNumberingBytes + entries_[count].request.size();
    if (bytes > wire::kMaxPacketBytes) break;
  }
  return count;
}

void RequestOutbox::forget_until(std::uint32_t number) {
  while (!entries_.empty() && entries_.front().number <= number) entries_.pop_front();
}

}  // namespace gasworks::client
