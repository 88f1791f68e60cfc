// Finds the frames in a client's bytes. nghttp2 tells of none that it ignores, such as those for a
// stream that was reset, and they too must be paid for.
#pragma once

#include <nghttp2/nghttp2.h>

#include <algorithm>
#include <array>
#include <boost/endian/conversion.hpp>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gasworks::net {

class FrameScanner {
 public:
  // Calls `on_frame(stream_id, payload_bytes)` for each frame whose head ends within `bytes`.
  template <typename OnFrame>
  void scan(std::string_view bytes, const OnFrame& on_frame) {
    while (!bytes.empty()) {
      const std::size_t skipped = std::min(to_skip_, bytes.size());
      to_skip_ -= skipped;
      const std::size_t copied =
          bytes.copy(head_.data() + filled_, head_.size() - filled_, skipped);
      bytes.remove_prefix(skipped + copied);
      filled_ += copied;
      if (filled_ < head_.size()) return;

      const auto* head = reinterpret_cast<const unsigned char*>(head_.data());
      filled_ = 0;
      to_skip_ = boost::endian::load_big_u24(head);
      on_frame(static_cast<std::int32_t>(boost::endian::load_big_u32(head + 5) & INT32_MAX),
               to_skip_);
    }
  }

 private:
  std::size_t to_skip_ = NGHTTP2_CLIENT_MAGIC_LEN;
  // Three bytes of length, a type, flags, and four bytes of stream id.
  std::array<char, 9> head_{};
  std::size_t filled_ = 0;
};

}  // namespace gasworks::net
