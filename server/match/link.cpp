#include "server/match/link.h"

#include "gasworks/v1/game.pb.h"
#include "sim/core/name_index.h"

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

std::string close_reason_name(v1::CloseReason reason) {
  constexpr std::string_view kPrefix = "CLOSE_REASON_";
  const std::string_view name = v1::CloseReason_Name(reason);
  return name.starts_with(kPrefix) ? sim::fold_case(name.substr(kPrefix.size())) : "unknown";
}

}  // namespace gasworks::match
