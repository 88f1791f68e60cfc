// How a match reaches one player, whatever the transport.
#pragma once

#include <string>
#include <string_view>

namespace gasworks::msg {
enum CloseReason : int;
class DatagramOffer;
}  // namespace gasworks::msg

namespace gasworks::match {

// Called on the match's thread. No call may block, or call back into the match.
class Link {
 public:
  virtual ~Link() = default;

  // One encoded PlayResponse, valid during the call only. The match paces itself by the client's
  // acknowledgements, so the transport queues whatever it is given.
  virtual void send(std::string_view response) = 0;
  // The last call. The transport delivers what is queued, then encode_close's bytes, and hangs up.
  virtual void close(msg::CloseReason reason, std::string_view message) = 0;

  // Opens a path for datagrams, if the transport has any, and says how the client is to use it.
  virtual bool offer_datagrams(msg::DatagramOffer& /*offer*/) { return false; }
  // One encoded ServerPacket, which may be lost.
  virtual void send_datagram(std::string_view /*packet*/) {}
};

// An encoded PlayResponse that holds a Close.
std::string encode_close(msg::CloseReason reason, std::string_view message);

// "too_slow" for CLOSE_REASON_TOO_SLOW: for logs and metric labels.
std::string close_reason_name(msg::CloseReason reason);

}  // namespace gasworks::match
