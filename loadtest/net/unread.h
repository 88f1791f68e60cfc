// Bytes that have arrived, and are taken from the front.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gasworks::loadtest {

// Keeps a buffer's memory for the next message, unless it held one as large as a Welcome.
inline void recycle(std::string& buffer) {
  constexpr std::size_t kKeptBytes = 2048;
  buffer.clear();
  if (buffer.capacity() > kKeptBytes) buffer.shrink_to_fit();
}

class Unread {
 public:
  std::string_view view() const { return std::string_view(bytes_).substr(taken_); }
  // What was viewed stays valid until the next `tail`.
  void take(std::size_t count) { taken_ += count; }

  // To append to.
  std::string& tail() {
    bytes_.erase(0, taken_);
    if (bytes_.empty()) recycle(bytes_);
    taken_ = 0;
    return bytes_;
  }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

inline std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace gasworks::loadtest
