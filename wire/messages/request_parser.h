// Parses one PlayRequest after another in the same memory.
#pragma once

#include <cstddef>
#include <string_view>

#include "wire/messages/game.h"

namespace gasworks::wire {

class RequestParser {
 public:
  // It lasts until the next call. Null if the bytes are not one.
  const msg::PlayRequest* parse(std::string_view bytes) {
    // A client can have each list grow to its longest in turn. This holds the sum to a megabyte or
    // two.
    if (last_size_ > kLargestKept) request_ = {};
    last_size_ = bytes.size();
    return request_.ParseFromString(bytes) ? &request_ : nullptr;
  }

 private:
  static constexpr std::size_t kLargestKept = 256;

  msg::PlayRequest request_;
  std::size_t last_size_ = 0;
};

}  // namespace gasworks::wire
