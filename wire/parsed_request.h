// A PlayRequest parsed on the stack. On the heap, each of its nested messages is an allocation.
#pragma once

#include <google/protobuf/arena.h>

#include <array>
#include <cstddef>
#include <string_view>

#include "gasworks/v1/game.pb.h"

namespace gasworks::wire {

class ParsedRequest {
 public:
  explicit ParsedRequest(std::string_view bytes)
      : request_(google::protobuf::Arena::CreateMessage<v1::PlayRequest>(&arena_)) {
    if (!request_->ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) request_ = nullptr;
  }

  // Null if the bytes are not one.
  const v1::PlayRequest* get() const { return request_; }

 private:
  // Enough for a frame with several commands. More comes from the heap.
  alignas(std::max_align_t) std::array<char, 2048> block_;
  google::protobuf::Arena arena_{block_.data(), block_.size()};
  v1::PlayRequest* request_;
};

}  // namespace gasworks::wire
