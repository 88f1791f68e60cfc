// A share of the process's file descriptors, on which one or more ports draw.
#pragma once

#include <atomic>
#include <cstddef>

namespace gasworks::net {

// Any thread may call. Ports that ask at the same moment may overdraw it by one each.
class DescriptorPool {
 public:
  explicit DescriptorPool(std::size_t size) : size_(size) {}

  std::size_t size() const { return size_; }
  bool is_empty() const { return taken_ >= size_; }
  bool is_low() const { return taken_ >= size_ - size_ / 8; }

  void take() { ++taken_; }
  void give_back() { --taken_; }

 private:
  const std::size_t size_;
  std::atomic<std::size_t> taken_ = 0;
};

}  // namespace gasworks::net
