#include "server/match/link.h"

#include "wire/messages/game.h"

namespace gasworks::match {
namespace {

bool is_retryable(msg::CloseReason reason) {
  switch (reason) {
    case msg::CLOSE_REASON_TOO_SLOW:
    case msg::CLOSE_REASON_TIMEOUT:
    case msg::CLOSE_REASON_SERVER_FULL:
    case msg::CLOSE_REASON_SHUTTING_DOWN:
    case msg::CLOSE_REASON_UNAVAILABLE:
      return true;
    default:
      return false;
  }
}

}  // namespace

std::string encode_close(msg::CloseReason reason, std::string_view message) {
  msg::PlayResponse response;
  msg::Close& close = *response.mutable_close();
  close.set_reason(reason);
  close.set_message(std::string(message));
  close.set_retryable(is_retryable(reason));
  return response.SerializeAsString();
}

std::string close_reason_name(msg::CloseReason reason) {
  return std::string(msg::word_for(reason));
}

}  // namespace gasworks::match
