// Bytes that wait to be sent, in one buffer that is reused.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gasworks::net {

class ByteQueue {
 public:
  bool empty() const { return bytes_.empty(); }
  std::size_t size() const { return bytes_.size() - taken_; }
  std::string_view front(std::size_t most) const {
    return std::string_view(bytes_).substr(taken_, most);
  }

  void push(std::string_view bytes) { bytes_ += bytes; }

  void pop(std::size_t count) {
    taken_ += count;
    if (taken_ < size()) return;
    bytes_.erase(0, taken_);
    taken_ = 0;
    // A player is sent one large message, the pack, and should not keep the room for it.
    if (bytes_.capacity() > kKeptCapacity) bytes_.shrink_to_fit();
  }

 private:
  static constexpr std::size_t kKeptCapacity = 8192;

  std::string bytes_;
  std::size_t taken_ = 0;
};

}  // namespace gasworks::net
