// Filling a list anew each frame without giving up the memory that its elements hold.
#pragma once

#include <cstddef>
#include <vector>

namespace gasworks::client {

template <class T>
class Refill {
 public:
  explicit Refill(std::vector<T>& list) : list_(list) {}
  Refill(const Refill&) = delete;
  Refill& operator=(const Refill&) = delete;
  ~Refill() { list_.resize(used_); }

  // It holds whatever was last in its place, so set every field.
  T& next() {
    if (used_ == list_.size()) list_.emplace_back();
    return list_[used_++];
  }

 private:
  std::vector<T>& list_;
  std::size_t used_ = 0;
};

}  // namespace gasworks::client
