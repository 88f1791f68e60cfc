// Bytes that have arrived, and are taken from the front.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gasworks::loadtest {

class Unread {
 public:
  std::string_view view() const { return std::string_view(bytes_).substr(taken_); }
  // What was viewed stays valid until the next `tail`.
  void take(std::size_t count) { taken_ += count; }

  // To append to.
  std::string& tail() {
    constexpr std::size_t kKeptCapacity = 4096;
    bytes_.erase(0, taken_);
    if (taken_ != 0 && bytes_.capacity() > kKeptCapacity) bytes_.shrink_to_fit();
    taken_ = 0;
    return bytes_;
  }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

// Messages are queued as gRPC frames them: each after its length, in five bytes, the highest first.
// The highest is gRPC's mark of compression, which is never asked for.
inline constexpr std::size_t kPrefixBytes = 5;

inline void append_message(std::string& queue, std::string_view message) {
  const std::uint64_t size = message.size();
  for (std::size_t i = kPrefixBytes; i-- > 0;) queue.push_back(static_cast<char>(size >> (8 * i)));
  queue.append(message);
}

// Of as much of its prefix as has come.
inline std::uint64_t next_message_size(const Unread& queue) {
  std::uint64_t size = 0;
  for (const char byte : queue.view().substr(0, kPrefixBytes)) {
    size = size << 8U | static_cast<std::uint8_t>(byte);
  }
  return size;
}

inline bool take_message(Unread& queue, std::string& message) {
  const std::uint64_t size = next_message_size(queue);
  if (queue.view().size() < kPrefixBytes + size) return false;
  message.assign(queue.view().substr(kPrefixBytes, size));
  queue.take(kPrefixBytes + size);
  return true;
}

inline std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace gasworks::loadtest
