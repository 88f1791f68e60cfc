#include "server/match/link.h"

#include "gasworks/v1/game.pb.h"
#include "wire/enum_word.h"

namespace gasworks::match {
namespace {

bool is_retryable(v1::CloseReason reason) {
  switch (reason) {
    case v1::CLOSE_REASON_TOO_SLOW:
    case v1::CLOSE_REASON_TIMEOUT:
    case v1::CLOSE_REASON_SERVER_FULL:
    case v1::CLOSE_REASON_SHUTTING_DOWN:
    case v1::CLOSE_REASON_UNAVAILABLE:
      return true;
    default:
      return false;
  }
}

}  // namespace

std::string encode_close(v1::CloseReason reason, std::string_view message) {
  v1::PlayResponse response;
  v1::Close& close = *response.mutable_close();
  close.set_reason(reason);
  close.set_message(std::string(message));
  close.set_retryable(is_retryable(reason));
  return response.SerializeAsString();
}

std::string close_reason_name(v1::CloseReason reason) { return wire::word_for(reason); }

}  // namespace gasworks::match
