// Bytes that wait to be sent or parsed, in one buffer that is reused.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace gasworks::net {

inline std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

// A stream that has carried one large message should not keep the room for it.
inline void drop_front(std::string& buffer, std::size_t count = std::string::npos) {
  constexpr std::size_t kKeptCapacity = 8192;
  buffer.erase(0, count);
  if (buffer.capacity() > kKeptCapacity) buffer.shrink_to_fit();
}

class ByteQueue {
 public:
  bool empty() const { return bytes_.empty(); }
  std::size_t size() const { return bytes_.size() - taken_; }
  std::string_view front(std::size_t most = std::string::npos) const {
    return std::string_view(bytes_).substr(taken_, most);
  }

  void push(std::string_view bytes) { bytes_ += bytes; }

  void pop(std::size_t count) {
    taken_ += count;
    if (taken_ < size()) return;
    drop_front(bytes_, taken_);
    taken_ = 0;
  }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

}  // namespace gasworks::net
